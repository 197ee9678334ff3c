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

/** A rotation needs one cosine and one sine, worked out once for all the vertices. */
public final class RotateFormula extends Lesson {
    private final NumberParam angle = params.degrees("angle", 45);
    private final Choice<Palette> palette = params.choice("palette", Palette.RED, Palette.values());

    public RotateFormula() {
        super("rotate-formula.vert", "palette.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation cos = program.location("u_CosB");
        WebGLUniformLocation sin = program.location("u_SinB");
        Uniform color = program.uniform("u_Color");

        return millis -> {
            gl.uniform1f(cos, (float) Math.cos(angle.radians()));
            gl.uniform1f(sin, (float) Math.sin(angle.radians()));
            palette.get().apply(gl, color);
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
