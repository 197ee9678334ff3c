package dev.clipspace.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;

import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Floats on the GPU, for attributes to read. */
public final class VertexBuffer implements AutoCloseable {
    private final WebGLRenderingContext gl;
    private final WebGLBuffer handle;

    private VertexBuffer(WebGLRenderingContext gl, float[] data) {
        this.gl = gl;
        handle = gl.createBuffer();
        gl.bindBuffer(ARRAY_BUFFER, handle);
        gl.bufferData(ARRAY_BUFFER, Float32Array.fromJavaArray(data), STATIC_DRAW);
    }

    public static VertexBuffer of(WebGLRenderingContext gl, float[] data) {
        return new VertexBuffer(gl, data);
    }

    /** Feeds an attribute that has the buffer to itself, {@code size} floats a vertex. */
    public VertexBuffer feed(int attribute, int size) {
        return feed(attribute, size, 0, 0);
    }

    /** Feeds one of several interleaved attributes. Size, stride and offset all count floats, not bytes. */
    public VertexBuffer feed(int attribute, int size, int stride, int offset) {
        if (attribute >= 0) {
            gl.bindBuffer(ARRAY_BUFFER, handle);
            gl.vertexAttribPointer(attribute, size, FLOAT, false, stride * Float.BYTES, offset * Float.BYTES);
            gl.enableVertexAttribArray(attribute);
        }
        return this;
    }

    @Override
    public void close() {
        gl.deleteBuffer(handle);
    }
}
