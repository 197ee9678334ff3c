package dev.clipspace.browser;

import org.teavm.jso.JSBody;

/** Rounding by the browser. A cast to {@code float} changes nothing in compiled code. */
public final class Floats {
    private Floats() {}

    /** The nearest 32-bit float. */
    @JSBody(params = "value", script = "return Math.fround(value);")
    public static native double narrow(double value);

    /** Rounded to so many significant digits. */
    @JSBody(
            params = {"value", "digits"},
            script = "return Number(value.toPrecision(digits));")
    public static native double toDigits(double value, int digits);

    /** With two significant digits, such as {@code 1.5e+7}. */
    @JSBody(params = "value", script = "return value.toExponential(1);")
    public static native String exponential(double value);
}
