package dev.clipspace.lessons.camera;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLE_FAN;

import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.math.Mat4;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A unit cube with one colour a face, and the camera's two uniforms. */
final class Cube {
    private static final float[] CORNERS = {
        -0.5f, 0.5f, 0.5f, -0.5f, -0.5f, 0.5f, 0.5f, -0.5f, 0.5f, 0.5f, 0.5f, 0.5f, -0.5f, 0.5f, -0.5f, -0.5f, -0.5f,
        -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, 0.5f, -0.5f,
    };
    private static final int[] FACES = {
        0, 1, 2, 3, // front
        4, 5, 6, 7, // back
        4, 5, 1, 0, // left
        3, 2, 6, 7, // right
        4, 0, 3, 7, // top
        5, 1, 2, 6, // bottom
    };
    private static final float[] FACE_COLORS = {
        1, 0, 0,
        0, 1, 0,
        0, 0, 1,
        0, 1, 1,
        1, 0, 1,
        1, 1, 0,
    };

    private final WebGLRenderingContext gl;
    private final Uniform projectionMatrix;
    private final Uniform viewMatrix;

    Cube(WebGLRenderingContext gl, Program program) {
        this.gl = gl;
        projectionMatrix = program.uniform("u_projMatrix");
        viewMatrix = program.uniform("u_viewMatrix");
        feed(gl, program);
        gl.enable(DEPTH_TEST);
        gl.clearColor(0, 0, 0, 1);
    }

    /** A corner belongs to three faces of three colours, so it is stored three times: 24 vertices. */
    static void feed(WebGLRenderingContext gl, Program program) {
        float[] positions = new float[FACES.length * 3];
        float[] colors = new float[FACES.length * 3];
        for (int vertex = 0; vertex < FACES.length; vertex++) {
            System.arraycopy(CORNERS, FACES[vertex] * 3, positions, vertex * 3, 3);
            System.arraycopy(FACE_COLORS, vertex / 4 * 3, colors, vertex * 3, 3);
        }
        VertexBuffer.of(gl, positions).feed(program.attribute("a_position"), 3);
        VertexBuffer.of(gl, colors).feed(program.attribute("a_color"), 3);
    }

    static void drawFaces(WebGLRenderingContext gl) {
        for (int face = 0; face < 6; face++) {
            gl.drawArrays(TRIANGLE_FAN, 4 * face, 4);
        }
    }

    void clearAndDraw(Mat4 projection, Mat4 view) {
        projectionMatrix.set(projection);
        viewMatrix.set(view);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        drawFaces(gl);
    }
}
