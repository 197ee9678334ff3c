package dev.clipspace.browser;

import org.teavm.jso.JSBody;

/** Numbers as text, by the browser: Java's own formatting would add tens of kilobytes. */
public final class Numbers {
    private Numbers() {}

    /** Reads a decimal number; the site's build puts this in the place of {@code Double.parseDouble}. */
    public static double parse(String text) {
        double value = toNumber(text);
        if (Double.isNaN(value)) {
            throw new NumberFormatException(text);
        }
        return value;
    }

    @JSBody(params = "text", script = "return text.trim() ? Number(text) : NaN;")
    private static native double toNumber(String text);

    /** The shortest text that reads back as this very number. */
    @JSBody(params = "value", script = "return String(value);")
    public static native String exact(double value);

    /** Rounded to at most so many decimals, without trailing zeros. */
    @JSBody(
            params = {"value", "decimals"},
            script = "return String(Number(value.toFixed(decimals)));")
    public static native String rounded(double value, int decimals);

    @JSBody(
            params = {"value", "decimals"},
            script = "return value.toFixed(decimals);")
    public static native String fixed(double value, int decimals);
}
