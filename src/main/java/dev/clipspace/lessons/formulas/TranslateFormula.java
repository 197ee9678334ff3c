package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.Palette;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Translation is addition: the shader adds one offset to every vertex. */
public final class TranslateFormula extends Lesson {
    private final NumberParam tx = params.number("tx", 0.5, -1.5, 1.5);
    private final NumberParam ty = params.number("ty", 0.5, -1.5, 1.5);
    private final NumberParam tz = params.number("tz", 0.5, -1.5, 1.5);
    private final Choice<Palette> palette = params.choice("palette", Palette.RED, Palette.values());

    public TranslateFormula() {
        super("translate-formula.vert", "palette.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation translation = gl.getUniformLocation(program.handle(), "u_Translation");
        Uniform color = program.uniform("u_Color");

        return millis -> {
            // An offset ends in 0, so that the sum keeps w = 1.
            gl.uniform4f(translation, tx.asFloat(), ty.asFloat(), tz.asFloat(), 0);
            palette.get().apply(gl, color);
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
