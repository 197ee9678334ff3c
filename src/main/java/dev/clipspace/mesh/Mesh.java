package dev.clipspace.mesh;

/**
 * Indexed geometry as packed arrays. They are shared, never copied. An attribute that the mesh lacks is an empty array.
 *
 * @param positions x, y, z for each vertex
 * @param normals a unit x, y, z for each vertex
 * @param uvs u, v for each vertex, with v = 0 at the bottom of the picture
 * @param colors red, green, blue from 0 to 1 for each vertex
 * @param indices three vertices for each triangle, anticlockwise seen from the front
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are the point: they go to the GPU without a copy.
public record Mesh(float[] positions, float[] normals, float[] uvs, float[] colors, int[] indices) {
    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }
}
