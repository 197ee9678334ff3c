package dev.clipspace.lessons.matrices;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A rotation as a matrix: each column is where an axis ends up. */
public final class RotateMatrix extends Lesson {
    private final NumberParam angle = params.degrees("angle", 45);

    public RotateMatrix() {
        super("xform-matrix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation matrix = program.location("u_xformMatrix");

        return millis -> {
            Mat4 rotation = Mat4.rotation(angle.radians(), Vec3.Z);
            gl.uniformMatrix4fv(matrix, false, rotation.toFloats());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
