package dev.clipspace.lessons.camera;

import static dev.clipspace.lessons.Factor.Role.MODEL;
import static dev.clipspace.lessons.Factor.Role.PROJECTION;
import static dev.clipspace.lessons.Factor.Role.VIEW;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.shared.PerspectiveParams;
import dev.clipspace.lessons.shared.TrsParams;
import dev.clipspace.lessons.shared.Vec3Param;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** The whole chain: the model matrix places the cube, the view looks at it, the projection flattens it. */
public final class CubeModel extends Lesson {
    private final Vec3Param eye = Vec3Param.eye(params);
    private final PerspectiveParams lens = new PerspectiveParams(params);
    private final TrsParams trs = new TrsParams(params, 30);
    private final Vec3Param axis = Vec3Param.axis(params, 0, 1, 0);

    public CubeModel() {
        super("cube-model.vert", "vertex-color.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        Cube cube = new Cube(gl, program);
        WebGLUniformLocation modelMatrix = program.location("u_modelMatrix");

        return millis -> {
            Mat4 model = trs.translation().times(trs.rotation(axis.get())).times(trs.scaling());
            Mat4 view = Mat4.lookAt(eye.get(), Vec3.ZERO, Vec3.Y);
            Mat4 projection = lens.projection();
            gl.uniformMatrix4fv(modelMatrix, false, model.toFloats());
            stage.showProduct(PROJECTION.is(projection), VIEW.is(view), MODEL.is(model));
            cube.clearAndDraw(projection, view);
        };
    }
}
