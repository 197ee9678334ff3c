package dev.clipspace.mesh;

/** Shapes with normals and UVs, centred on the origin and one unit across, with y up. Each call makes a new mesh. */
public final class Shapes {
    private static final int AROUND = 32;

    private Shapes() {}

    /** Four vertices a face, in the order front (+z), back, left (−x), right, top (+y), bottom. */
    public static Mesh cube() {
        // For each face, the direction of its u and then of its v.
        int[] axes = {
            1, 0, 0, 0, 1, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, -1, 0, 1, 0, 1, 0, 0, 0, 0, -1, 1, 0, 0, 0, 0,
            1
        };
        Mesh cube = grids(6, 1, 1);
        float[] uvs = cube.uvs();
        for (int vertex = 0; vertex < 24; vertex++) {
            int u = vertex / 4 * 6;
            int v = u + 3;
            for (int axis = 0; axis < 3; axis++) {
                int next = (axis + 1) % 3;
                int last = (axis + 2) % 3;
                int normal = axes[u + next] * axes[v + last] - axes[u + last] * axes[v + next];
                cube.normals()[3 * vertex + axis] = normal;
                cube.positions()[3 * vertex + axis] = normal * 0.5f
                        + axes[u + axis] * (uvs[2 * vertex] - 0.5f)
                        + axes[v + axis] * (uvs[2 * vertex + 1] - 0.5f);
            }
        }
        return cube;
    }

    /** A square in the plane z = 0, facing +z. */
    public static Mesh square() {
        Mesh square = grids(1, 1, 1);
        for (int vertex = 0; vertex < 4; vertex++) {
            square.positions()[3 * vertex] = square.uvs()[2 * vertex] - 0.5f;
            square.positions()[3 * vertex + 1] = square.uvs()[2 * vertex + 1] - 0.5f;
            square.normals()[3 * vertex + 2] = 1;
        }
        return square;
    }

    public static Mesh sphere() {
        int rings = AROUND / 2;
        Mesh sphere = grids(1, AROUND, rings);
        for (int ring = 0; ring <= rings; ring++) {
            double latitude = Math.PI * ((double) ring / rings - 0.5);
            double out = Math.cos(latitude);
            double up = Math.sin(latitude);
            setRing(sphere, ring, out / 2, up / 2, out, up);
        }
        return sphere;
    }

    /** A ring around the y axis, whose tube is 0.3 thick. */
    public static Mesh torus() {
        int rings = AROUND / 2;
        Mesh torus = grids(1, AROUND, rings);
        for (int ring = 0; ring <= rings; ring++) {
            double angle = 2 * Math.PI * ring / rings;
            double out = Math.cos(angle);
            double up = Math.sin(angle);
            setRing(torus, ring, 0.35 + 0.15 * out, 0.15 * up, out, up);
        }
        return torus;
    }

    /** Closed at both ends. */
    public static Mesh cylinder() {
        Mesh cylinder = onDisc(3);
        setRing(cylinder, 2, 0.5, -0.5, 1, 0);
        setRing(cylinder, 3, 0.5, 0.5, 1, 0);
        setRing(cylinder, 4, 0.5, 0.5, 0, 1);
        setRing(cylinder, 5, 0, 0.5, 0, 1);
        return cylinder;
    }

    /** Closed at the base, with its tip at +y. */
    public static Mesh cone() {
        Mesh cone = onDisc(2);
        double up = Math.sqrt(0.2);
        setRing(cone, 2, 0.5, -0.5, 2 * up, up);
        setRing(cone, 3, 0, 0.5, 2 * up, up);
        return cone;
    }

    /** Bands of two rings each, of which the first is laid out as a base. */
    private static Mesh onDisc(int bands) {
        Mesh mesh = grids(bands, AROUND, 1);
        setRing(mesh, 0, 0, -0.5, 0, -1);
        setRing(mesh, 1, 0.5, -0.5, 0, -1);
        return mesh;
    }

    /** Sweeps one point of a profile, and its normal, around the y axis. The seam is at the back. */
    private static void setRing(Mesh mesh, int ring, double radius, double y, double normalOut, double normalUp) {
        for (int column = 0; column <= AROUND; column++) {
            double angle = 2 * Math.PI * column / AROUND;
            double x = -Math.sin(angle);
            double z = -Math.cos(angle);
            int at = 3 * (ring * (AROUND + 1) + column);
            mesh.positions()[at] = (float) (radius * x);
            mesh.positions()[at + 1] = (float) y;
            mesh.positions()[at + 2] = (float) (radius * z);
            mesh.normals()[at] = (float) (normalOut * x);
            mesh.normals()[at + 1] = (float) normalUp;
            mesh.normals()[at + 2] = (float) (normalOut * z);
        }
    }

    /** Separate grids of quads with their UVs and indices; the caller places the vertices. */
    private static Mesh grids(int count, int columns, int rows) {
        int stride = columns + 1;
        int vertices = count * stride * (rows + 1);
        float[] uvs = new float[2 * vertices];
        int[] indices = new int[6 * count * columns * rows];
        int at = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            int column = vertex % stride;
            int row = vertex / stride % (rows + 1);
            uvs[2 * vertex] = (float) column / columns;
            uvs[2 * vertex + 1] = (float) row / rows;
            if (column < columns && row < rows) {
                indices[at++] = vertex;
                indices[at++] = vertex + 1;
                indices[at++] = vertex + stride + 1;
                indices[at++] = vertex;
                indices[at++] = vertex + stride + 1;
                indices[at++] = vertex + stride;
            }
        }
        return new Mesh(new float[3 * vertices], new float[3 * vertices], uvs, new float[0], indices);
    }
}
