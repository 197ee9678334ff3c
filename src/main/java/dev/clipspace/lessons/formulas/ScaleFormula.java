package dev.clipspace.lessons.formulas;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.StandardTriangle;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Scaling is multiplication, with one factor for each axis. */
public final class ScaleFormula extends Lesson {
    private final NumberParam sx = params.number("sx", 1, -2, 2);
    private final NumberParam sy = params.number("sy", 1.5, -2, 2);
    private final NumberParam sz = params.number("sz", 1, -2, 2);

    public ScaleFormula() {
        super("scale-formula.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_Position"));
        WebGLUniformLocation scaleX = program.location("u_Sx");
        WebGLUniformLocation scaleY = program.location("u_Sy");
        WebGLUniformLocation scaleZ = program.location("u_Sz");

        return millis -> {
            gl.uniform1f(scaleX, sx.asFloat());
            gl.uniform1f(scaleY, sy.asFloat());
            gl.uniform1f(scaleZ, sz.asFloat());
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
