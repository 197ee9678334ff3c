package dev.clipspace.lessons.scenes;

import static dev.clipspace.lessons.Factor.Role.MODEL;
import static dev.clipspace.lessons.Factor.Role.PROJECTION;
import static dev.clipspace.lessons.Factor.Role.VIEW;

import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;

/** A fixed camera, a little above the origin, and the three matrices of the camera chapter. */
final class Camera {
    private final Mat4 projection = Mat4.perspective(Math.toRadians(40), 1, 0.1, 100);
    private final Mat4 view = Mat4.lookAt(new Vec3(0, 1.5, 3), Vec3.ZERO, Vec3.Y);
    private final Uniform modelMatrix;
    private final LessonStage stage;

    Camera(Program program, LessonStage stage) {
        this.stage = stage;
        modelMatrix = program.uniform("u_modelMatrix");
        program.uniform("u_projMatrix").set(projection);
        program.uniform("u_viewMatrix").set(view);
    }

    void place(Mat4 model) {
        modelMatrix.set(model);
        stage.showProduct(PROJECTION.is(projection), VIEW.is(view), MODEL.is(model));
    }
}
