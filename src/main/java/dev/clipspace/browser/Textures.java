package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLTexture;

/** Any kind of picture on its way into a texture. */
public final class Textures {
    private Textures() {}

    /** In the picture's own pixels, whatever size it is shown at. */
    @JSBody(params = "picture", script = "return picture.naturalWidth || picture.videoWidth || picture.width;")
    public static native int width(CanvasImageSource picture);

    @JSBody(params = "picture", script = "return picture.naturalHeight || picture.videoHeight || picture.height;")
    public static native int height(CanvasImageSource picture);

    /** True only for an image element. */
    @JSBody(params = "picture", script = "return picture.complete === false;")
    public static native boolean isLoading(CanvasImageSource picture);

    /** False for an {@code ImageBitmap}, which WebGL will not flip, and for an image that is shown at another size. */
    @JSBody(
            params = {"picture", "width", "height"},
            script = "return picture instanceof Element && picture.width === width && picture.height === height;")
    public static native boolean isElementOfSize(CanvasImageSource picture, int width, int height);

    @JSBody(
            params = {"gl", "picture"},
            script = "gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);")
    public static native void upload(WebGLRenderingContext gl, CanvasImageSource picture);

    /** Null if there is none. */
    @JSBody(params = "gl", script = "return gl.getParameter(gl.TEXTURE_BINDING_2D);")
    public static native WebGLTexture bound(WebGLRenderingContext gl);

    @JSBody(
            params = {"canvas", "rgba"},
            script = "canvas.getContext('2d', {willReadFrequently: true})"
                    + ".putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), canvas.width), 0, 0);")
    public static native void fill(HTMLCanvasElement canvas, @JSByRef byte[] rgba);
}
