package dev.clipspace.lessons.camera;

import static dev.clipspace.lessons.Factor.Role.PROJECTION;
import static dev.clipspace.lessons.Factor.Role.VIEW;

import dev.clipspace.gl.Frame;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.shared.PerspectiveParams;
import dev.clipspace.lessons.shared.Vec3Param;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A perspective matrix copies the distance into w, so the division by w shrinks what is far. */
public final class CubePerspective extends Lesson {
    private final Vec3Param eye = Vec3Param.eye(params);
    private final PerspectiveParams lens = new PerspectiveParams(params);

    public CubePerspective() {
        super("cube.vert", "vertex-color.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Cube cube = new Cube(gl, stage.initShader());

        return millis -> {
            Mat4 view = Mat4.lookAt(eye.get(), Vec3.ZERO, Vec3.Y);
            Mat4 projection = lens.projection();
            stage.showProduct(PROJECTION.is(projection), VIEW.is(view));
            cube.clearAndDraw(projection, view);
        };
    }
}
