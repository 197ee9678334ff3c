package dev.clipspace.gl;

import dev.clipspace.browser.Gl;
import dev.clipspace.browser.InstancedArrays;
import dev.clipspace.browser.ObjectSet;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Drawing many copies of a shape in one call. */
public final class Instancing {
    /** The contexts on which an attribute may have a divisor. The others are spared the calls that reset one. */
    private static final ObjectSet IN_USE = new ObjectSet();

    private Instancing() {}

    /**
     * The extension itself, for raw calls.
     *
     * @throws MissingExtensionException if the browser lacks it
     */
    public static InstancedArrays of(WebGLRenderingContext gl) {
        InstancedArrays extension = Gl.instancing(gl);
        if (extension == null) {
            throw new MissingExtensionException(InstancedArrays.NAME, "Instanced drawing");
        }
        IN_USE.add(gl);
        return extension;
    }

    /** Makes the attribute advance with each vertex, whatever it did before. */
    static void perVertex(WebGLRenderingContext gl, int attribute) {
        InstancedArrays extension = IN_USE.has(gl) ? Gl.instancing(gl) : null;
        if (extension != null) {
            extension.vertexAttribDivisorANGLE(attribute, 0);
        }
    }

    static void forget(WebGLRenderingContext gl) {
        IN_USE.delete(gl);
    }
}
