package dev.clipspace.browser;

import org.teavm.jso.JSObject;

/** The {@code ANGLE_instanced_arrays} extension. */
public interface InstancedArrays extends JSObject {
    String NAME = "ANGLE_instanced_arrays";

    void vertexAttribDivisorANGLE(int attribute, int divisor);

    void drawArraysInstancedANGLE(int mode, int first, int count, int instances);

    void drawElementsInstancedANGLE(int mode, int count, int type, int offset, int instances);
}
