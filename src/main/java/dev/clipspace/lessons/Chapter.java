package dev.clipspace.lessons;

/** The parts of the course, in order. */
public enum Chapter {
    POINTS,
    BUFFERS,
    FORMULAS,
    MATRICES,
    COMPOSITION,
    ANIMATION,
    CAMERA,
    TEXTURES,
    SCENES,
}
