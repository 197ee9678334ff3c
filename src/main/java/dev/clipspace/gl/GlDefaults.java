package dev.clipspace.gl;

import dev.clipspace.browser.Gl;
import dev.clipspace.browser.InstancedArrays;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Puts a context back in the state that the WebGL 1 specification gives a new one. */
final class GlDefaults {
    private static final int ALL_BITS = -1;

    private GlDefaults() {}

    /** Bindings are not listed: deleting an object unbinds it. */
    static void restore(WebGLRenderingContext gl) {
        Instancing.forget(gl);
        if (gl.isContextLost()) {
            return;
        }
        gl.useProgram(null);
        InstancedArrays instancing = Gl.instancing(gl);
        for (int i = gl.getParameteri(WebGLRenderingContext.MAX_VERTEX_ATTRIBS) - 1; i >= 0; i--) {
            gl.disableVertexAttribArray(i);
            gl.vertexAttrib1f(i, 0);
            if (instancing != null) {
                instancing.vertexAttribDivisorANGLE(i, 0);
            }
        }
        int[] capabilities = {
            WebGLRenderingContext.BLEND,
            WebGLRenderingContext.CULL_FACE,
            WebGLRenderingContext.DEPTH_TEST,
            WebGLRenderingContext.POLYGON_OFFSET_FILL,
            WebGLRenderingContext.SAMPLE_ALPHA_TO_COVERAGE,
            WebGLRenderingContext.SAMPLE_COVERAGE,
            WebGLRenderingContext.SCISSOR_TEST,
            WebGLRenderingContext.STENCIL_TEST
        };
        for (int capability : capabilities) {
            gl.disable(capability);
        }
        gl.enable(WebGLRenderingContext.DITHER);
        gl.activeTexture(WebGLRenderingContext.TEXTURE0);
        gl.blendColor(0, 0, 0, 0);
        gl.blendEquation(WebGLRenderingContext.FUNC_ADD);
        gl.blendFunc(WebGLRenderingContext.ONE, WebGLRenderingContext.ZERO);
        gl.clearColor(0, 0, 0, 0);
        gl.clearDepth(1);
        gl.clearStencil(0);
        gl.colorMask(true, true, true, true);
        gl.cullFace(WebGLRenderingContext.BACK);
        gl.depthFunc(WebGLRenderingContext.LESS);
        gl.depthMask(true);
        gl.depthRange(0, 1);
        gl.frontFace(WebGLRenderingContext.CCW);
        gl.hint(WebGLRenderingContext.GENERATE_MIPMAP_HINT, WebGLRenderingContext.DONT_CARE);
        gl.lineWidth(1);
        gl.pixelStorei(WebGLRenderingContext.PACK_ALIGNMENT, 4);
        gl.pixelStorei(
                WebGLRenderingContext.UNPACK_COLORSPACE_CONVERSION_WEBGL, WebGLRenderingContext.BROWSER_DEFAULT_WEBGL);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_ALIGNMENT, 4);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_FLIP_Y_WEBGL, 0);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
        gl.polygonOffset(0, 0);
        gl.sampleCoverage(1, false);
        gl.scissor(0, 0, gl.getDrawingBufferWidth(), gl.getDrawingBufferHeight());
        gl.stencilFunc(WebGLRenderingContext.ALWAYS, 0, ALL_BITS);
        gl.stencilMask(ALL_BITS);
        gl.stencilOp(WebGLRenderingContext.KEEP, WebGLRenderingContext.KEEP, WebGLRenderingContext.KEEP);
        fillViewport(gl);
    }

    static void fillViewport(WebGLRenderingContext gl) {
        gl.viewport(0, 0, gl.getDrawingBufferWidth(), gl.getDrawingBufferHeight());
    }
}
