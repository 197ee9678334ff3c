package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** One factor scales x, y and z alike, and must leave w alone. */
public final class ScaleFactor extends Lesson {
    private final NumberParam k = params.number("k", 1.5, -2, 2);

    public ScaleFactor() {
        super("scale-factor.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("aPosition"));
        WebGLUniformLocation factor = program.location("k");

        return millis -> {
            gl.uniform1f(factor, k.asFloat());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
