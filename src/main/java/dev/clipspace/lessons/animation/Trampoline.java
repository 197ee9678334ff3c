package dev.clipspace.lessons.animation;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A mistake worth keeping: the sine gets radians, and the cosine gets degrees. */
public final class Trampoline extends Lesson {
    private final NumberParam step = params.number("step", 0.1, 0, 2);
    private final Choice<Boolean> bounce = params.flag("bounce", true);

    public Trampoline() {
        super("rotate-formula.vert", "green.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation cos = program.location("u_CosB");
        WebGLUniformLocation sin = program.location("u_SinB");
        gl.clearColor(0, 0, 0, 1);
        stage.requestAnimationFrames(60_000);

        return millis -> {
            double degrees = (step.get() * LessonStage.frameAt(millis)) % 360;
            double radians = Math.toRadians(degrees);
            gl.uniform1f(sin, (float) Math.sin(radians));
            gl.uniform1f(cos, (float) Math.cos(bounce.get() ? degrees : radians));
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
