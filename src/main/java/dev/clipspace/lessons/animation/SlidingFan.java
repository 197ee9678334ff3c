package dev.clipspace.lessons.animation;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.shared.DrawMode;
import dev.clipspace.lessons.shared.Fan;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The browser asks for each frame, and each frame gets a new matrix. */
public final class SlidingFan extends Lesson {
    private enum Motion {
        TRANSLATE,
        SCALE,
        ROTATE
    }

    private final Choice<Motion> motion = params.choice("matrix", Motion.TRANSLATE, Motion.values());
    private final Choice<DrawMode> mode = params.constant("mode", DrawMode.TRIANGLE_FAN, DrawMode.values());

    public SlidingFan() {
        super("interleaved.vert", "cyan.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        VertexBuffer.of(gl, Fan.vertices())
                .feed(program.attribute("aPosition"), 2, 3, 0)
                .feed(program.attribute("aPointSize"), 1, 3, 2);
        program.uniform("uColor").set(0.1, 1, 1);
        Uniform matrix = program.uniform("mat");
        stage.requestAnimationFrames(200 * 1000.0 / 60);

        return millis -> {
            double x = -1 + 0.01 * ((LessonStage.frameAt(millis) + 1) % 200);
            Mat4 transform = switch (motion.get()) {
                case TRANSLATE -> Mat4.translation(x, x, 0);
                case SCALE -> Mat4.scaling(x, x, 1);
                case ROTATE -> Mat4.rotation(x, Vec3.Z);
            };
            matrix.set(transform);
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(mode.get().code, 0, 5);
        };
    }
}
