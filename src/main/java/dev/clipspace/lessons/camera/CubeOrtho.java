package dev.clipspace.lessons.camera;

import static dev.clipspace.lessons.Factor.Role.PROJECTION;
import static dev.clipspace.lessons.Factor.Role.VIEW;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.Vec3Param;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A view matrix moves the world in front of the camera; a box of it becomes the clip cube. */
public final class CubeOrtho extends Lesson {
    private final Vec3Param eye = Vec3Param.eye(params);
    private final NumberParam left = params.number("left", -1, -3, 3);
    private final NumberParam right = params.number("right", 1, -3, 3);
    private final NumberParam bottom = params.number("bottom", -1, -3, 3);
    private final NumberParam top = params.number("top", 1, -3, 3);
    private final NumberParam near = params.number("near", 0, 0, 10);
    private final NumberParam far = params.number("far", 100, 1, 100);

    public CubeOrtho() {
        super("cube.vert", "vertex-color.frag");
        params.requireDifferent(left, right);
        params.requireDifferent(bottom, top);
        params.requireDifferent(near, far);
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        Cube.feed(gl, program);
        WebGLUniformLocation projectionMatrix = program.location("u_projMatrix");
        WebGLUniformLocation viewMatrix = program.location("u_viewMatrix");
        gl.enable(DEPTH_TEST); // the nearest face wins, whichever is drawn last
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            Mat4 view = Mat4.lookAt(eye.get(), Vec3.ZERO, Vec3.Y);
            Mat4 projection = Mat4.ortho(left.get(), right.get(), bottom.get(), top.get(), near.get(), far.get());
            gl.uniformMatrix4fv(viewMatrix, false, view.toFloats());
            gl.uniformMatrix4fv(projectionMatrix, false, projection.toFloats());
            stage.showProduct(PROJECTION.is(projection), VIEW.is(view));
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            Cube.drawFaces(gl);
        };
    }
}
