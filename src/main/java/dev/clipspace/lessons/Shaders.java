package dev.clipspace.lessons;

/** A vertex shader and a fragment shader: their sources, or the names of their files. */
public record Shaders(String vertex, String fragment) {}
