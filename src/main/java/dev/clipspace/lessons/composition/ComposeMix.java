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
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Three matrices, multiplied once in Java. Another order is another transform. */
public final class ComposeMix extends Lesson {
    private enum Order {
        TRS,
        TSR,
        RTS,
        RST,
        STR,
        SRT
    }

    private final TrsParams trs = new TrsParams(params, 30);
    private final Choice<Order> order = params.constant("order", Order.TRS, Order.values());

    public ComposeMix() {
        super("compose-mix.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        StandardTriangle.feed(gl, program.attribute("aPosition"));
        WebGLUniformLocation matrix = program.location("mat");

        return millis -> {
            Factor left = factor(0);
            Factor middle = factor(1);
            Factor right = factor(2);
            Mat4 product = left.matrix().times(middle.matrix()).times(right.matrix());
            gl.uniformMatrix4fv(matrix, false, product.toFloats());
            stage.showProduct(left, middle, right);
            StandardTriangle.clearAndDraw(gl);
        };
    }

    private Factor factor(int place) {
        return switch (order.get().name().charAt(place)) {
            case 'T' -> TRANSLATION.is(trs.translation());
            case 'R' -> ROTATION.is(trs.rotation(Vec3.Z));
            default -> SCALE.is(trs.scaling());
        };
    }
}
