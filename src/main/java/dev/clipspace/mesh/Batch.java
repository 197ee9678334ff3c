package dev.clipspace.mesh;

import static dev.clipspace.mesh.Packed.put;

/** Faces, line segments or points as an OBJ file lists them, few enough to become one {@link Model.Part}. */
final class Batch {
    static final int MAX_CORNERS = 65_535;
    static final int NONE = -1;

    final Model.Primitive primitive;

    /** For each corner: its position, UV and normal, counted from 0; the last two may be {@link #NONE}. */
    final int[] corners = new int[3 * MAX_CORNERS];

    /** How many corners each face has. */
    final int[] sizes = new int[MAX_CORNERS / 3];

    int cornerCount;
    int faceCount;

    Batch(Model.Primitive primitive) {
        this.primitive = primitive;
    }

    void add(int position, int uv, int normal) {
        int at = 3 * cornerCount++;
        put(corners, at, position);
        put(corners, at + 1, uv);
        put(corners, at + 2, normal);
    }
}
