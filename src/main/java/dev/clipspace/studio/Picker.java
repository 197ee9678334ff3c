package dev.clipspace.studio;

import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec2;
import dev.clipspace.math.Viewport;
import dev.clipspace.mesh.Model;
import java.util.OptionalInt;

/** Finds the vertex that a click means. */
public final class Picker {
    private static final double REACH = 48;

    /** Among vertices at most this many pixels farther from the click than the nearest, the frontmost wins. */
    private static final double SLACK = 6;

    private Picker() {}

    /** The click is in pixels of the viewport, from its lower left corner */
    public static OptionalInt pick(Model model, Mat4 toClip, Viewport viewport, Vec2 click) {
        // Device coordinates become pixels from the click.
        double halfWidth = viewport.width() / 2;
        double halfHeight = viewport.height() / 2;
        double[] m = Mat4.translation(halfWidth - click.x(), halfHeight - click.y(), 0)
                .scaled(halfWidth, halfHeight, 1)
                .times(toClip)
                .toColumnMajor();
        double[] p = model.coordinates();
        int best = -1;
        double reach = REACH;
        double bestDepth = Double.POSITIVE_INFINITY;
        double nearest = REACH;
        for (int pass = 0; pass < 2; pass++) {
            for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
                double x = p[3 * vertex];
                double y = p[3 * vertex + 1];
                double z = p[3 * vertex + 2];
                double w = m[3] * x + m[7] * y + m[11] * z + m[15];
                double across = m[0] * x + m[4] * y + m[8] * z + m[12];
                if (w <= 0 || across > reach * w || across < -reach * w) {
                    continue;
                }
                double up = m[1] * x + m[5] * y + m[9] * z + m[13];
                double distance = Math.sqrt(across * across + up * up) / w;
                double depth = (m[2] * x + m[6] * y + m[10] * z + m[14]) / w;
                nearest = Math.min(nearest, distance);
                if (pass == 1 && distance <= reach && depth < bestDepth) {
                    best = vertex;
                    bestDepth = depth;
                }
            }
            reach = Math.min(REACH, nearest + SLACK);
        }
        return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
    }
}
