package dev.clipspace.lessons.textures;

import org.teavm.jso.webgl.WebGLRenderingContext;

/** What a texture shows outside 0 to 1. */
public enum Wrap {
    REPEAT(WebGLRenderingContext.REPEAT),
    MIRRORED_REPEAT(WebGLRenderingContext.MIRRORED_REPEAT),
    CLAMP_TO_EDGE(WebGLRenderingContext.CLAMP_TO_EDGE);

    public final int code;

    Wrap(int code) {
        this.code = code;
    }
}
