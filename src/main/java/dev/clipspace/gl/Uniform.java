package dev.clipspace.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.BOOL;
import static org.teavm.jso.webgl.WebGLRenderingContext.BOOL_VEC2;
import static org.teavm.jso.webgl.WebGLRenderingContext.BOOL_VEC3;
import static org.teavm.jso.webgl.WebGLRenderingContext.BOOL_VEC4;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_MAT2;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_MAT3;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_MAT4;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_VEC2;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_VEC3;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT_VEC4;
import static org.teavm.jso.webgl.WebGLRenderingContext.INT;
import static org.teavm.jso.webgl.WebGLRenderingContext.INT_VEC2;
import static org.teavm.jso.webgl.WebGLRenderingContext.INT_VEC3;
import static org.teavm.jso.webgl.WebGLRenderingContext.INT_VEC4;
import static org.teavm.jso.webgl.WebGLRenderingContext.SAMPLER_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.SAMPLER_CUBE;

import dev.clipspace.math.Mat3;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec2;
import dev.clipspace.math.Vec3;
import dev.clipspace.math.Vec4;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/**
 * Sends values to one uniform, without allocating. Its program must be current. A value that does not fit the type in
 * the shader throws {@link IllegalArgumentException}, where GL would ignore it.
 */
public final class Uniform {
    /** The type of a uniform that the compiler dropped, which takes any value. */
    static final int UNUSED = 0;

    private final WebGLRenderingContext gl;
    private final String name;
    private final @Nullable WebGLUniformLocation location;
    private final int type;
    private final boolean array;
    private final float[] matrix;

    Uniform(WebGLRenderingContext gl, String name, @Nullable WebGLUniformLocation location, int type, boolean array) {
        this.gl = gl;
        this.name = name;
        this.location = location;
        this.type = type;
        this.array = array;
        matrix = new float[type == FLOAT_MAT3 ? 9 : 16];
    }

    /** Sets a {@code float}, a {@code bool}, or, to a whole number, an {@code int} or a sampler's unit. */
    public void set(double value) {
        if (type == FLOAT || type == BOOL) {
            gl.uniform1f(location, (float) value);
        } else if (takes(isOneInt() && value == (int) value, "this number")) {
            gl.uniform1i(location, (int) value);
        }
    }

    /** Sets a {@code bool}. */
    public void set(boolean value) {
        if (takes(type == BOOL, "a bool")) {
            gl.uniform1i(location, value ? 1 : 0);
        }
    }

    /** Sets a {@code vec2}. */
    public void set(double x, double y) {
        if (takes(type == FLOAT_VEC2, "a vec2")) {
            gl.uniform2f(location, (float) x, (float) y);
        }
    }

    /** Sets a {@code vec3}. */
    public void set(double x, double y, double z) {
        if (takes(type == FLOAT_VEC3, "a vec3")) {
            gl.uniform3f(location, (float) x, (float) y, (float) z);
        }
    }

    /** Sets a {@code vec4}. */
    public void set(double x, double y, double z, double w) {
        if (takes(type == FLOAT_VEC4, "a vec4")) {
            gl.uniform4f(location, (float) x, (float) y, (float) z, (float) w);
        }
    }

    /** Sets a {@code vec2}. */
    public void set(Vec2 value) {
        set(value.x(), value.y());
    }

    /** Sets a {@code vec3}. */
    public void set(Vec3 value) {
        set(value.x(), value.y(), value.z());
    }

    /** Sets a {@code vec4}. */
    public void set(Vec4 value) {
        set(value.x(), value.y(), value.z(), value.w());
    }

    /** Sets a {@code mat3}. */
    public void set(Mat3 value) {
        if (takes(type == FLOAT_MAT3, "a mat3")) {
            value.writeTo(matrix, 0);
            gl.uniformMatrix3fv(location, false, matrix);
        }
    }

    /** Sets a {@code mat4}. */
    public void set(Mat4 value) {
        if (takes(type == FLOAT_MAT4, "a mat4")) {
            value.writeTo(matrix, 0);
            gl.uniformMatrix4fv(location, false, matrix);
        }
    }

    /** Binds the texture to a unit, counted from 0, and points a {@code sampler2D} at that unit. */
    public void set(Texture texture, int unit) {
        if (takes(type == SAMPLER_2D, "a sampler2D")) {
            texture.bind(unit);
            gl.uniform1i(location, unit);
        }
    }

    /** Sets a {@code float}, a vector or a matrix, or an array of them, from packed floats. Matrices go by columns. */
    public void set(float[] values) {
        switch (type) {
            case FLOAT -> gl.uniform1fv(location, inGroups(values, 1));
            case FLOAT_VEC2 -> gl.uniform2fv(location, inGroups(values, 2));
            case FLOAT_VEC3 -> gl.uniform3fv(location, inGroups(values, 3));
            case FLOAT_VEC4 -> gl.uniform4fv(location, inGroups(values, 4));
            case FLOAT_MAT2 -> gl.uniformMatrix2fv(location, false, inGroups(values, 4));
            case FLOAT_MAT3 -> gl.uniformMatrix3fv(location, false, inGroups(values, 9));
            case FLOAT_MAT4 -> gl.uniformMatrix4fv(location, false, inGroups(values, 16));
            default -> takes(false, "floats");
        }
    }

    /** Sets an {@code int}, a {@code bool}, a sampler, an {@code ivec} or a {@code bvec}, or an array of them. */
    public void set(int[] values) {
        switch (type) {
            case INT, BOOL, SAMPLER_2D, SAMPLER_CUBE -> gl.uniform1iv(location, inGroups(values, 1));
            case INT_VEC2, BOOL_VEC2 -> gl.uniform2iv(location, inGroups(values, 2));
            case INT_VEC3, BOOL_VEC3 -> gl.uniform3iv(location, inGroups(values, 3));
            case INT_VEC4, BOOL_VEC4 -> gl.uniform4iv(location, inGroups(values, 4));
            default -> takes(false, "ints");
        }
    }

    private boolean isOneInt() {
        return type == INT || type == SAMPLER_2D || type == SAMPLER_CUBE;
    }

    private float[] inGroups(float[] values, int size) {
        requireGroups(values.length, size);
        return values;
    }

    private int[] inGroups(int[] values, int size) {
        requireGroups(values.length, size);
        return values;
    }

    private void requireGroups(int length, int size) {
        takes(length > 0 && length % size == 0 && (array || length == size), "that many values");
    }

    /** False only for an unused uniform. */
    private boolean takes(boolean fits, String value) {
        if (!fits && type != UNUSED) {
            throw new IllegalArgumentException("The uniform "
                    .concat(name)
                    .concat(" is declared with a type that cannot take ")
                    .concat(value));
        }
        return fits;
    }
}
