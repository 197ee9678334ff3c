package dev.clipspace.app.inspect;

import dev.clipspace.diagnose.Vertices;
import dev.clipspace.diagnose.Vertices.Vertex;
import dev.clipspace.math.Vec4;
import java.util.ArrayList;
import java.util.List;

/** The numbers of the vertices, where the shader put them. Those that land together share a label. */
final class VertexLabels {
    /** In clip space: about two pixels. */
    private static final double TOGETHER = 0.01;

    /** The width of a digit in clip space, on the smallest canvas. */
    private static final double LETTER = 0.05;

    private static final int MOST_A_LABEL = 3;

    /** A place on the canvas, and the vertices at it. */
    record Spot(Vec4 at, List<String> numbers) {}

    private VertexLabels() {}

    static List<Spot> spots(List<Vertices> draws) {
        List<Spot> spots = new ArrayList<>();
        for (Vertices draw : draws) {
            for (Vertex vertex : draw.all()) {
                double x = vertex.x() / vertex.w();
                double y = vertex.y() / vertex.w();
                if (vertex.w() > 0 && Math.abs(x) <= 1 + TOGETHER && Math.abs(y) <= 1 + TOGETHER) {
                    List<String> numbers = spotAt(new Vec4(x, y, 0, 1), spots).numbers();
                    if (!numbers.contains(String.valueOf(vertex.index()))) {
                        numbers.add(String.valueOf(vertex.index()));
                    }
                }
            }
        }
        return spots;
    }

    /** Each label stands off from the middle of the shape, unless that is over the canvas's edge. */
    static void draw(Pen pen, List<Vertices> draws) {
        List<Spot> spots = spots(draws);
        Vec4 middle = Vec4.ZERO;
        for (Spot spot : spots) {
            middle = middle.plus(spot.at().times(1.0 / spots.size()));
        }
        for (Spot spot : spots) {
            Vec4 at = spot.at();
            List<String> numbers = spot.numbers();
            String text = numbers.size() > MOST_A_LABEL
                    ? numbers.get(0) + "," + numbers.get(1) + "…"
                    : String.join(",", numbers);
            boolean left =
                    Math.abs(at.x()) > 1 - LETTER * (text.length() + 1) ? at.x() > 0 : at.x() < middle.x() - TOGETHER;
            boolean below = Math.abs(at.y()) > 1 - 3 * LETTER ? at.y() > 0 : at.y() < middle.y() - TOGETHER;
            pen.line(at, at);
            pen.label(at.x(), at.y(), "vertex" + (left ? " west" : " east") + (below ? " south" : " north"), text);
        }
        pen.stroke("dots");
    }

    private static Spot spotAt(Vec4 at, List<Spot> spots) {
        for (Spot spot : spots) {
            if (spot.at().isNear(at, TOGETHER)) {
                return spot;
            }
        }
        spots.add(new Spot(at, new ArrayList<>()));
        return spots.get(spots.size() - 1);
    }
}
