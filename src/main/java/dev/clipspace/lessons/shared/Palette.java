package dev.clipspace.lessons.shared;

import dev.clipspace.gl.Uniform;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A shape's colour and the colour behind it. */
public enum Palette {
    /** Red on transparent. */
    RED,
    /** Green on black. */
    GREEN;

    public void apply(WebGLRenderingContext gl, Uniform color) {
        if (this == RED) {
            gl.clearColor(0, 0, 0, 0);
            color.set(1, 0, 0, 1);
        } else {
            gl.clearColor(0, 0, 0, 1);
            color.set(0, 1, 0, 0.4);
        }
    }
}
