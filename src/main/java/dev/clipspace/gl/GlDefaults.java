package dev.clipspace.gl;

import org.teavm.jso.webgl.WebGLRenderingContext;

/** Puts a context back in the state that the WebGL 1 specification gives a new one. */
final class GlDefaults {
    private GlDefaults() {}

    /** Bindings are not listed: deleting an object unbinds it. */
    static void restore(WebGLRenderingContext gl) {
        if (gl.isContextLost()) {
            return;
        }
        gl.useProgram(null);
        for (int i = gl.getParameteri(WebGLRenderingContext.MAX_VERTEX_ATTRIBS) - 1; i >= 0; i--) {
            gl.disableVertexAttribArray(i);
            gl.vertexAttrib1f(i, 0);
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
        gl.activeTexture(WebGLRenderingContext.TEXTURE0);
        gl.blendEquation(WebGLRenderingContext.FUNC_ADD);
        gl.blendFunc(WebGLRenderingContext.ONE, WebGLRenderingContext.ZERO);
        gl.clearColor(0, 0, 0, 0);
        gl.clearDepth(1);
        gl.colorMask(true, true, true, true);
        gl.cullFace(WebGLRenderingContext.BACK);
        gl.depthFunc(WebGLRenderingContext.LESS);
        gl.depthMask(true);
        gl.frontFace(WebGLRenderingContext.CCW);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_ALIGNMENT, 4);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_FLIP_Y_WEBGL, 0);
        gl.pixelStorei(WebGLRenderingContext.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
        gl.viewport(0, 0, gl.getDrawingBufferWidth(), gl.getDrawingBufferHeight());
    }
}
