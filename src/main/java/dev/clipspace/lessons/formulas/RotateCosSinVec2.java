package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Two numbers that belong together travel as one vector. */
public final class RotateCosSinVec2 extends Lesson {
    private final NumberParam angle = params.degrees("angle", 90);

    public RotateCosSinVec2() {
        super("rotate-cos-sin-vec2.vert", "green.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation cosSin = program.location("u_CosBSinB");
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            gl.uniform2f(cosSin, (float) Math.cos(angle.radians()), (float) Math.sin(angle.radians()));
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
