package dev.clipspace.lessons.textures;

import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_FLIP_Y_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.Params;
import org.teavm.jso.dom.html.HTMLImageElement;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** How a picture is read: the parameters that all texture lessons share. */
final class Sampling {
    final Choice<Boolean> flipY;
    final Choice<Wrap> wrapS;
    final Choice<Wrap> wrapT;
    final Choice<Filter> minFilter;
    final Choice<Filter> magFilter;

    Sampling(Params params) {
        flipY = params.inSetUp(params.flag("flipY", true));
        wrapS = params.inSetUp(params.constant("wrapS", Wrap.REPEAT, Wrap.values()));
        wrapT = params.inSetUp(params.constant("wrapT", Wrap.CLAMP_TO_EDGE, Wrap.values()));
        minFilter = params.inSetUp(params.constant("minFilter", Filter.NEAREST, Filter.values()));
        magFilter = params.inSetUp(params.constant("magFilter", Filter.LINEAR, Filter.values()));
    }

    /** Copies the picture into a new texture, which stays bound to the unit. */
    void upload(WebGLRenderingContext gl, int unit, HTMLImageElement image) {
        gl.pixelStorei(UNPACK_FLIP_Y_WEBGL, flipY.get() ? 1 : 0);
        gl.activeTexture(TEXTURE0 + unit);
        gl.bindTexture(TEXTURE_2D, gl.createTexture());
        gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, image);
    }

    /** Gives the bound texture its filters and wraps. */
    void configure(WebGLRenderingContext gl) {
        gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, minFilter.get().code);
        gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, magFilter.get().code);
        gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, wrapS.get().code);
        gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, wrapT.get().code);
    }
}
