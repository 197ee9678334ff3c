package dev.clipspace.gl;

/** Argument checks. Messages in this package are joined by {@code concat}: a {@code +} brings in StringBuilder. */
final class Check {
    private Check() {}

    static void that(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
