package dev.clipspace.mesh;

import static dev.clipspace.mesh.Packed.get;

import dev.clipspace.math.Vec3;
import java.util.List;

/**
 * Geometry of any size, in parts that 16-bit indices can draw.
 *
 * @param origin what to add to the parts' positions. It is zero unless the model lies so far out, as surveyed ones do,
 *     that floats would lose its detail.
 * @param bounds around all that is drawn
 * @param coordinates x, y, z of each vertex in the file's own order and precision; the array may be longer than needed
 */
@SuppressWarnings("ArrayRecordComponent") // Far too large to copy or to compare.
public record Model(List<Part> parts, Vec3 origin, Bounds bounds, double[] coordinates, int vertexCount) {
    public enum Primitive {
        POINTS,
        LINES,
        TRIANGLES;

        /** How many indices make one. */
        public int corners() {
            return this == POINTS ? 1 : this == LINES ? 2 : 3;
        }
    }

    /** At most 65,535 vertices. The indices of points come singly, and those of lines in pairs; neither has normals. */
    public record Part(Primitive primitive, Mesh mesh) {}

    /** Counted from 0. */
    public Vec3 vertex(int index) {
        return new Vec3(coordinate(index, 0), coordinate(index, 1), coordinate(index, 2));
    }

    /** A vertex's x (0), y (1) or z (2), without allocating. */
    public double coordinate(int index, int axis) {
        return get(coordinates, 3 * index + axis);
    }

    public int count(Primitive primitive) {
        int indices = 0;
        for (Part part : parts) {
            indices += part.primitive() == primitive ? part.mesh().indices().length : 0;
        }
        return indices / primitive.corners();
    }
}
