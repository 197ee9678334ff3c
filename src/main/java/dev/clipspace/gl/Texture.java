package dev.clipspace.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR_MIPMAP_LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.MAX_COMBINED_TEXTURE_IMAGE_UNITS;
import static org.teavm.jso.webgl.WebGLRenderingContext.MAX_TEXTURE_SIZE;
import static org.teavm.jso.webgl.WebGLRenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_FLIP_Y_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_PREMULTIPLY_ALPHA_WEBGL;

import dev.clipspace.browser.Pictures;
import dev.clipspace.browser.Textures;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLTexture;

/**
 * A picture on the GPU, which never samples as black by accident. One that is too large is shrunk, and one that is
 * still loading is grey until it arrives.
 *
 * <p>v = 0 is the bottom of the picture. Colours are premultiplied by alpha, as a canvas expects them: blend with
 * {@code ONE, ONE_MINUS_SRC_ALPHA}. Making or updating a texture changes no binding and no {@code pixelStorei} setting.
 */
public final class Texture implements AutoCloseable {
    private final WebGLRenderingContext gl;
    private final WebGLTexture handle;
    private final boolean smooth;
    private @Nullable CanvasImageSource awaited;

    Texture(WebGLRenderingContext gl, boolean smooth) {
        this.gl = gl;
        this.smooth = smooth;
        handle = gl.createTexture();
        WebGLTexture bound = Textures.bound(gl);
        gl.bindTexture(TEXTURE_2D, handle);
        gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, smooth ? LINEAR_MIPMAP_LINEAR : NEAREST);
        if (!smooth) {
            gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST);
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
        }
        gl.bindTexture(TEXTURE_2D, bound);
    }

    /**
     * A texture that repeats and is filtered through mipmaps, from an image, a canvas or a video's current frame.
     * WebGL 1 allows both only where each side is a power of two, so any other picture is stretched to the next.
     */
    public static Texture of(WebGLRenderingContext gl, CanvasImageSource picture) {
        return new Texture(gl, true).update(picture);
    }

    /** A texture that keeps the picture's own pixels: it shows the nearest one, and is clamped at its edges. */
    public static Texture exact(WebGLRenderingContext gl, CanvasImageSource picture) {
        return new Texture(gl, false).update(picture);
    }

    /** A picture for a texture, from red, green, blue and alpha bytes that are not premultiplied, top row first. */
    public static CanvasImageSource pixels(int width, int height, byte[] rgba) {
        Check.that(width > 0 && height > 0, "width and height must be positive");
        Check.that(rgba.length == 4.0 * width * height, "rgba must hold 4 bytes for each of width * height pixels");
        HTMLCanvasElement canvas = Pictures.canvas(width, height);
        Textures.fill(canvas, rgba);
        return canvas;
    }

    /** The texture itself, for raw calls. */
    public WebGLTexture handle() {
        return handle;
    }

    /** Binds the texture to a unit, counted from 0, and leaves that unit active. */
    public void bind(int unit) {
        Check.that(
                unit >= 0 && Check.isWithin(unit, gl, MAX_COMBINED_TEXTURE_IMAGE_UNITS),
                "unit must be one that the GPU has, from 0, not TEXTURE0");
        gl.activeTexture(TEXTURE0 + unit);
        gl.bindTexture(TEXTURE_2D, handle);
    }

    /** Replaces the picture with one of any size. Filters and wrapping that raw calls have set are kept. */
    public Texture update(CanvasImageSource picture) {
        awaited = null;
        if (Textures.isLoading(picture)) {
            upload(pixels(1, 1, new byte[] {-128, -128, -128, -1}));
            awaited = picture;
            ((EventTarget) picture).addEventListener("load", event -> {
                if (awaited == picture && gl.isTexture(handle)) {
                    update(picture);
                }
            });
        } else {
            upload(picture);
        }
        return this;
    }

    @Override
    public void close() {
        gl.deleteTexture(handle);
    }

    void upload(CanvasImageSource picture) {
        if (gl.isContextLost()) {
            return;
        }
        CanvasImageSource fitted = fit(picture);
        WebGLTexture bound = Textures.bound(gl);
        int flip = gl.getParameteri(UNPACK_FLIP_Y_WEBGL);
        int premultiply = gl.getParameteri(UNPACK_PREMULTIPLY_ALPHA_WEBGL);
        prepare(handle, 1, 1);
        try {
            Textures.upload(gl, fitted);
            if (smooth) {
                gl.generateMipmap(TEXTURE_2D);
            }
        } finally {
            prepare(bound, flip, premultiply);
        }
    }

    private void prepare(WebGLTexture texture, int flip, int premultiply) {
        gl.bindTexture(TEXTURE_2D, texture);
        gl.pixelStorei(UNPACK_FLIP_Y_WEBGL, flip);
        gl.pixelStorei(UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply);
    }

    private CanvasImageSource fit(CanvasImageSource picture) {
        int ownWidth = Textures.width(picture);
        int ownHeight = Textures.height(picture);
        Check.that(ownWidth > 0 && ownHeight > 0, "picture is empty, or failed to load");
        int width = fit(ownWidth);
        int height = fit(ownHeight);
        if (width == ownWidth && height == ownHeight && Textures.isElementOfSize(picture, width, height)) {
            return picture;
        }
        HTMLCanvasElement resampled = Pictures.canvas(width, height);
        Pictures.stretchOnto(resampled, picture);
        return resampled;
    }

    private int fit(int side) {
        int powerOfTwo = 1;
        while (powerOfTwo < side) {
            powerOfTwo *= 2;
        }
        return Math.min(smooth ? powerOfTwo : side, gl.getParameteri(MAX_TEXTURE_SIZE));
    }
}
