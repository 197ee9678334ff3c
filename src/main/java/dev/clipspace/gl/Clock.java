package dev.clipspace.gl;

/** A source of time for a {@link Player}. */
@FunctionalInterface
public interface Clock {
    /** Milliseconds since any fixed moment. */
    double now();
}
