package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** How a canvas meets the screen. */
public final class Display {
    private Display() {}

    /** Fires {@code change} when the pixel ratio stops being what it is now. */
    @JSBody(script = "return matchMedia('(resolution:' + devicePixelRatio + 'dppx)');")
    public static native EventTarget currentRatio();

    /** Lays the canvas out as if its {@code width} and {@code height} kept their present values. */
    @JSBody(
            params = "canvas",
            script =
                    "Object.assign(canvas.style, {contain: 'size', containIntrinsicSize: canvas.width + 'px '"
                            + " + canvas.height + 'px', aspectRatio: getComputedStyle(canvas).aspectRatio.replace('auto', '')});")
    public static native void pinNaturalSize(HTMLCanvasElement canvas);
}
