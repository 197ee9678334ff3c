package dev.clipspace.doctor;

/** A draw cannot be replayed faithfully, or not without the page noticing. */
final class Unmeasurable extends RuntimeException {
    private static final long serialVersionUID = 1;
}
