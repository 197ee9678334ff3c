package dev.clipspace.lessons.textures;

import org.teavm.jso.webgl.WebGLRenderingContext;

/** How a texture is read between its texels. */
public enum Filter {
    NEAREST(WebGLRenderingContext.NEAREST),
    LINEAR(WebGLRenderingContext.LINEAR);

    public final int code;

    Filter(int code) {
        this.code = code;
    }
}
