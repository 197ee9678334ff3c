package dev.clipspace.lessons.camera;

import static dev.clipspace.lessons.Factor.Role.PROJECTION;
import static dev.clipspace.lessons.Factor.Role.VIEW;

import dev.clipspace.gl.Frame;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.PerspectiveParams;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The cube stands still and the camera moves, by the clock rather than by the frame count. */
public final class CubeOrbit extends Lesson {
    private enum Lens {
        PERSPECTIVE,
        ORTHO
    }

    private final NumberParam speed = params.number("speed", 0.005, -0.01, 0.01);
    private final NumberParam eyeX = params.number("eyeX", 3, -8, 8);
    private final Choice<Boolean> swingX = params.flag("swingX", false);
    private final Choice<Lens> lens = params.choice("projection", Lens.PERSPECTIVE, Lens.values());
    private final NumberParam fovy = PerspectiveParams.fovy(params);

    public CubeOrbit() {
        super("cube.vert", "vertex-color.frag");
    }

    public Vec3 eye(double millis) {
        double a = millis * speed.get();
        return new Vec3(swingX.get() ? Math.sin(a) : eyeX.get(), Math.sin(a), Math.cos(a));
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Cube cube = new Cube(gl, stage.initShader());
        stage.requestAnimationFrames(5000);

        return millis -> {
            Mat4 view = Mat4.lookAt(eye(millis), Vec3.ZERO, Vec3.Y);
            Mat4 projection = switch (lens.get()) {
                case PERSPECTIVE -> Mat4.perspective(fovy.radians(), 1, 0.1, 100);
                case ORTHO -> Mat4.ortho(-1, 1, -1, 1, 0, 100);
            };
            stage.showProduct(PROJECTION.is(projection), VIEW.is(view));
            cube.clearAndDraw(projection, view);
        };
    }
}
