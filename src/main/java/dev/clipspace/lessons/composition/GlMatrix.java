package dev.clipspace.lessons.composition;

import static dev.clipspace.lessons.Factor.Role.ROTATION;
import static dev.clipspace.lessons.Factor.Role.SCALE;
import static dev.clipspace.lessons.Factor.Role.TRANSLATION;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Factor;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.shared.StandardTriangle;
import dev.clipspace.lessons.shared.TrsParams;
import dev.clipspace.lessons.shared.Vec3Param;
import dev.clipspace.math.Mat4;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A matrix library's two styles: overwrite a matrix, or multiply onto what it holds. */
public final class GlMatrix extends Lesson {
    private enum Op {
        FROM_ROTATION,
        FROM_TRANSLATION,
        FROM_SCALING,
        CHAIN
    }

    private final Choice<Op> op = params.choice("op", Op.FROM_ROTATION, Op.values());
    private final TrsParams trs = new TrsParams(params, 10);
    private final Vec3Param axis = Vec3Param.axis(params, 0, 0, 1);

    public GlMatrix() {
        super("gl-matrix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("a_position"));
        WebGLUniformLocation matrix = program.location("u_matrix");

        return millis -> {
            Factor t = TRANSLATION.is(trs.translation());
            Factor r = ROTATION.is(trs.rotation(axis.get()));
            Factor s = SCALE.is(trs.scaling());
            Factor[] steps = switch (op.get()) {
                case FROM_ROTATION -> new Factor[] {r};
                case FROM_TRANSLATION -> new Factor[] {t};
                case FROM_SCALING -> new Factor[] {s};
                case CHAIN -> new Factor[] {t, r, s};
            };
            // Each step multiplies on the right, so the last one called acts first.
            Mat4 out = Mat4.identity();
            for (Factor step : steps) {
                out.setProduct(out, step.matrix());
            }
            gl.uniformMatrix4fv(matrix, false, out.toFloats());
            stage.showProduct(steps);
            StandardTriangle.clearAndDraw(gl);
        };
    }
}
