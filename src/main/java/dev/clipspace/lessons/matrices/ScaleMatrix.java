package dev.clipspace.lessons.matrices;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import dev.clipspace.math.Mat4;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A scale as a matrix: the factors stand on the diagonal. */
public final class ScaleMatrix extends Lesson {
    private final NumberParam sx = params.number("sx", 1, -2, 2);
    private final NumberParam sy = params.number("sy", 1.5, -2, 2);
    private final NumberParam sz = params.number("sz", 1, -2, 2);

    public ScaleMatrix() {
        super("xform-matrix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation matrix = program.location("u_xformMatrix");

        return millis -> {
            Mat4 scaling = Mat4.scaling(sx.get(), sy.get(), sz.get());
            gl.uniformMatrix4fv(matrix, false, scaling.toFloats());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
