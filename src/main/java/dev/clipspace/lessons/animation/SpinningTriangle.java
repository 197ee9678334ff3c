package dev.clipspace.lessons.animation;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A timer changes the matrix. The buffer is made once and never touched again. */
public final class SpinningTriangle extends Lesson {
    private static final float[] CORNERS = {
        0.0f, 0.3f, -0.1f, -0.1f, 0.7f, -0.7f,
    };

    private final NumberParam step = params.number("step", 0.1, -5, 5);

    public SpinningTriangle() {
        super("xform-matrix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        VertexBuffer.of(gl, CORNERS).feed(program.attribute("a_Position"), 2);
        Uniform matrix = program.uniform("u_xformMatrix");
        stage.setInterval(10, 36_000);

        return millis -> {
            // Each tick draws, then adds the step, so the angle is one tick behind.
            double steps = Math.max(0, Math.floor(millis / 10) - 1);
            double degrees = (step.get() * steps) % 360;
            gl.clear(COLOR_BUFFER_BIT);
            matrix.set(Mat4.rotation(Math.toRadians(degrees), Vec3.Z));
            gl.drawArrays(TRIANGLES, 0, 3);
        };
    }
}
