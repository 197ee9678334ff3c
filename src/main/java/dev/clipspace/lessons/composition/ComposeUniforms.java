package dev.clipspace.lessons.composition;

import static dev.clipspace.lessons.Factor.Role.ROTATION;
import static dev.clipspace.lessons.Factor.Role.SCALE;
import static dev.clipspace.lessons.Factor.Role.TRANSLATION;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.shared.StandardTriangle;
import dev.clipspace.lessons.shared.TrsParams;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Three matrices, multiplied in the shader. The one nearest the vertex acts first. */
public final class ComposeUniforms extends Lesson {
    private final TrsParams trs = new TrsParams(params, 30);

    public ComposeUniforms() {
        super("compose-uniforms.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_position"));
        WebGLUniformLocation tMatrix = program.location("u_tMatrix");
        WebGLUniformLocation rMatrix = program.location("u_rMatrix");
        WebGLUniformLocation sMatrix = program.location("u_sMatrix");

        return millis -> {
            Mat4 t = trs.translation();
            Mat4 r = trs.rotation(Vec3.Z);
            Mat4 s = trs.scaling();
            gl.uniformMatrix4fv(tMatrix, false, t.toFloats());
            gl.uniformMatrix4fv(rMatrix, false, r.toFloats());
            gl.uniformMatrix4fv(sMatrix, false, s.toFloats());
            stage.showProduct(TRANSLATION.is(t), ROTATION.is(r), SCALE.is(s));
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
