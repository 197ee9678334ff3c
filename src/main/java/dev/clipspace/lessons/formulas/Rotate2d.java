package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** The shader takes a 2D position and supplies z and w itself. */
public final class Rotate2d extends Lesson {
    private final NumberParam angle = params.degrees("angle", 30);

    public Rotate2d() {
        super("rotate-2d.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_position"));
        WebGLUniformLocation cos = program.location("cosB");
        WebGLUniformLocation sin = program.location("sinB");

        return millis -> {
            gl.uniform1f(cos, (float) Math.cos(angle.radians()));
            gl.uniform1f(sin, (float) Math.sin(angle.radians()));
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
