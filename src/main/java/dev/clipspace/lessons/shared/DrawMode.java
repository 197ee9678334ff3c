package dev.clipspace.lessons.shared;

import org.teavm.jso.webgl.WebGLRenderingContext;

/** The seven ways in which {@code drawArrays} can join vertices. */
public enum DrawMode {
    POINTS(WebGLRenderingContext.POINTS),
    LINES(WebGLRenderingContext.LINES),
    LINE_STRIP(WebGLRenderingContext.LINE_STRIP),
    LINE_LOOP(WebGLRenderingContext.LINE_LOOP),
    TRIANGLES(WebGLRenderingContext.TRIANGLES),
    TRIANGLE_STRIP(WebGLRenderingContext.TRIANGLE_STRIP),
    TRIANGLE_FAN(WebGLRenderingContext.TRIANGLE_FAN);

    public final int code;

    DrawMode(int code) {
        this.code = code;
    }
}
