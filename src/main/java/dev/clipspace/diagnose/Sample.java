package dev.clipspace.diagnose;

import java.util.ArrayList;
import java.util.List;

/**
 * The part of a draw that is measured: all of a small one, and evenly spread stretches of a big one.
 *
 * @param starts where each stretch begins, counted from the draw's first vertex
 */
public record Sample(List<Integer> starts, int length, int instances, boolean partial) {
    /** The most vertices that are measured in one draw, over all its instances. */
    public static final int LIMIT = 12_000;

    /** The most draws of a blank frame that are replayed, to the canvas and to framebuffers each. */
    public static final int DRAWS = 6;

    private static final int STRETCHES = 20;

    /** A start that is a multiple of this splits no line or triangle, and keeps a strip's winding. */
    private static final int ALIGNMENT = 6;

    public static Sample of(Mode mode, int count, int instances) {
        if (count <= LIMIT) {
            int measured = Math.min(instances, LIMIT / Math.max(count, 1));
            return new Sample(List.of(0), count, measured, measured < instances);
        }
        if (mode == Mode.TRIANGLE_FAN) {
            return new Sample(List.of(0), LIMIT, 1, true);
        }
        int length = LIMIT / STRETCHES;
        List<Integer> starts = new ArrayList<>();
        for (int i = 0; i < STRETCHES; i++) {
            starts.add((int) ((double) (count - length) * i / (STRETCHES - 1)) / ALIGNMENT * ALIGNMENT);
        }
        return new Sample(starts, length, 1, true);
    }
}
