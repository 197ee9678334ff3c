package dev.clipspace.gl;

import dev.clipspace.math.Mat4;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Sends values to one uniform of the current program, without allocating. */
public final class Uniform {
    private final WebGLRenderingContext gl;
    private final @Nullable WebGLUniformLocation location;
    private final float[] floats = new float[16];

    Uniform(WebGLRenderingContext gl, @Nullable WebGLUniformLocation location) {
        this.gl = gl;
        this.location = location;
    }

    public void set(double value) {
        gl.uniform1f(location, (float) value);
    }

    public void set(double x, double y, double z) {
        gl.uniform3f(location, (float) x, (float) y, (float) z);
    }

    public void set(double x, double y, double z, double w) {
        gl.uniform4f(location, (float) x, (float) y, (float) z, (float) w);
    }

    public void set(Mat4 matrix) {
        matrix.writeTo(floats, 0);
        gl.uniformMatrix4fv(location, false, floats);
    }
}
