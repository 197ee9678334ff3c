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

/** A translation as a matrix: the offset stands in the last column. */
public final class TranslateMatrix extends Lesson {
    private final NumberParam tx = params.number("tx", 0.5, -1.5, 1.5);
    private final NumberParam ty = params.number("ty", 0.5, -1.5, 1.5);
    private final NumberParam tz = params.number("tz", 0.5, -1.5, 1.5);

    public TranslateMatrix() {
        super("translate-matrix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation matrix = program.location("u_Translation");

        return millis -> {
            Mat4 translation = Mat4.translation(tx.get(), ty.get(), tz.get());
            // Sixteen floats, column after column. The second argument must be false.
            gl.uniformMatrix4fv(matrix, false, translation.toFloats());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
