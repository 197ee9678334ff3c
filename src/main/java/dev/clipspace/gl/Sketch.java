package dev.clipspace.gl;

import org.teavm.jso.webgl.WebGLRenderingContext;

/** A WebGL program as a {@link Player} runs it. */
@FunctionalInterface
public interface Sketch {
    /**
     * Makes the sketch's resources and returns how to draw. It runs again, from GL's default state, whenever they
     * are gone: after a lost context or a {@link Player#restart()}. So keep no GL object outside it.
     */
    Frame start(WebGLRenderingContext gl, Stage stage);
}
