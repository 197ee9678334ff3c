package dev.clipspace.studio;

import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec2;
import dev.clipspace.math.Vec4;
import dev.clipspace.math.Viewport;
import dev.clipspace.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Finds the vertex that a click means. */
public final class Picker {
    private static final double REACH = 48;

    /** Among vertices at most this many pixels farther from the click than the nearest, the frontmost wins. */
    private static final double SLACK = 6;

    private record Candidate(int vertex, double distance, double depth) {}

    private Picker() {}

    /** The click is in pixels of the viewport, from its lower left corner */
    public static OptionalInt pick(Model model, Mat4 toClip, Viewport viewport, Vec2 click) {
        // Device coordinates become pixels from the click.
        double halfWidth = viewport.width() / 2;
        double halfHeight = viewport.height() / 2;
        Mat4 rows = Mat4.translation(halfWidth - click.x(), halfHeight - click.y(), 0)
                .scaled(halfWidth, halfHeight, 1)
                .times(toClip)
                .transposed();
        Vec4 toX = rows.column(0);
        Vec4 toY = rows.column(1);
        Vec4 toZ = rows.column(2);
        Vec4 toW = rows.column(3);
        List<Candidate> candidates = new ArrayList<>();
        double reach = REACH;
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            double x = model.coordinate(vertex, 0);
            double y = model.coordinate(vertex, 1);
            double z = model.coordinate(vertex, 2);
            double w = apply(toW, x, y, z);
            double across = apply(toX, x, y, z);
            double up = apply(toY, x, y, z);
            double distance = Math.sqrt(across * across + up * up) / w;
            if (w > 0 && distance <= reach) {
                candidates.add(new Candidate(vertex, distance, apply(toZ, x, y, z) / w));
                reach = Math.min(reach, distance + SLACK);
            }
        }
        Candidate best = null;
        for (Candidate candidate : candidates) {
            if (candidate.distance() <= reach && (best == null || candidate.depth() < best.depth())) {
                best = candidate;
            }
        }
        return best == null ? OptionalInt.empty() : OptionalInt.of(best.vertex());
    }

    /** A vector for each of a million vertices would hold the page up. */
    private static double apply(Vec4 row, double x, double y, double z) {
        return row.x() * x + row.y() * y + row.z() * z + row.w();
    }
}
