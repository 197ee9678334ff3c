package dev.clipspace.lessons.shared;

/** Five vertices that each carry a point size. */
public final class Fan {
    private Fan() {}

    /** Three floats a vertex: x, y, size. */
    public static float[] vertices() {
        return new float[] {
            -0.5f, -0.5f, 10, 0.5f, -0.5f, 20, 0.0f, 0.5f, 30, -0.8f, 0.6f, 30, -0.8f, 1.0f, 30,
        };
    }
}
