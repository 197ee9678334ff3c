package dev.clipspace.gl;

/** Draws one picture. */
@FunctionalInterface
public interface Frame {
    /** Draws the picture for the time played so far, which stands still while paused or while the page is hidden. */
    void draw(double millis);
}
