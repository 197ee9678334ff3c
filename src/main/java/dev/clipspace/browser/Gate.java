package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * Decides whether {@linkplain Hook hooks} report. A call that meets a shut gate never enters Java, and the wrapper is
 * small enough for the browser to inline, so it costs next to nothing. Putting the bare function back would cost
 * more: a call site that has seen two functions is no longer optimised for either.
 */
public abstract class Gate implements JSObject {
    @JSBody(script = "return {open: true, count: 0, tag: 0, a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0};")
    public static native Gate create();

    @JSProperty
    public abstract void setOpen(boolean open);

    /** The tallied calls that have met it shut. */
    @JSProperty
    public abstract int getCount();

    @JSProperty
    public abstract void setCount(int count);

    /** The tag of the last of them. */
    @JSProperty
    public abstract int getTag();

    /** The first six arguments of the last of them. */
    @JSBody(
            script =
                    "return [this.a0, this.a1, this.a2, this.a3, this.a4, this.a5].filter(function(value) { return value !== undefined; });")
    public native JSObject lastArguments();

    @JSBody(
            params = {"gate", "bare", "hooked"},
            script =
                    "return function() { return gate.open ? hooked.apply(this, arguments) : bare.apply(this, arguments); };")
    static native JSObject guard(Gate gate, JSObject bare, JSObject hooked);

    @JSBody(
            params = {"gate", "key", "bare", "hooked"},
            script =
                    "return function(first) { return gate.open || first === key ? hooked.apply(this, arguments) : bare.apply(this, arguments); };")
    static native JSObject guardExcept(Gate gate, int key, JSObject bare, JSObject hooked);

    @JSBody(
            params = {"gate", "tag", "bare", "hooked"},
            script =
                    "return function(a0, a1, a2, a3, a4, a5) { if (gate.open) return hooked.apply(this, arguments); gate.count++; gate.tag = tag; gate.a0 = a0; gate.a1 = a1; gate.a2 = a2; gate.a3 = a3; gate.a4 = a4; gate.a5 = a5; return bare.apply(this, arguments); };")
    static native JSObject tally(Gate gate, int tag, JSObject bare, JSObject hooked);
}
