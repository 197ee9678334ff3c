package dev.clipspace.lessons.shared;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import dev.clipspace.gl.VertexBuffer;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The triangle that the transform lessons move. */
public final class StandardTriangle {
    private static final float[] CORNERS = {
        0.0f, 0.5f, -0.5f, -0.5f, 0.5f, -0.5f,
    };

    private StandardTriangle() {}

    public static void feed(WebGLRenderingContext gl, int attribute) {
        VertexBuffer.of(gl, CORNERS).feed(attribute, 2);
    }

    public static void clearAndDraw(WebGLRenderingContext gl) {
        gl.clear(COLOR_BUFFER_BIT);
        gl.drawArrays(TRIANGLES, 0, 3);
    }
}
