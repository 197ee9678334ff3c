package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** GLSL has its own cosine and sine, so the angle alone is sent. */
public final class RotateInShader extends Lesson {
    private final NumberParam angle = params.degrees("angle", 45);

    public RotateInShader() {
        super("rotate-in-shader.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("aPosition"));
        WebGLUniformLocation deg = program.location("deg");

        return millis -> {
            // Despite its name, the uniform must get radians.
            gl.uniform1f(deg, (float) angle.radians());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
