package dev.clipspace.gl;

/** Draws one picture. */
@FunctionalInterface
public interface Frame {
    /** Draws the picture for the time that has been played, which stands still while the player is paused or the page hidden */
    void draw(double millis);
}
