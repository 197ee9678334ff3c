package dev.clipspace.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static Vector3d at(float[] packed, int vertex) {
        return new Vector3d(packed[3 * vertex], packed[3 * vertex + 1], packed[3 * vertex + 2]);
    }

    private static Vector3d corner(Mesh mesh, int index) {
        return at(mesh.positions(), mesh.indices()[index]);
    }

    /** Right only for a closed surface whose triangles all face outward. */
    private static double volume(Mesh mesh) {
        double sum = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            sum += corner(mesh, i).dot(corner(mesh, i + 1).cross(corner(mesh, i + 2))) / 6;
        }
        return sum;
    }

    @Test
    void solidsAreClosedAndFaceOutward() {
        assertEquals(1, volume(Shapes.cube()), 1e-9);
        assertEquals(Math.PI / 6, volume(Shapes.sphere()), 0.01);
        assertEquals(Math.PI / 4, volume(Shapes.cylinder()), 0.01);
        assertEquals(Math.PI / 12, volume(Shapes.cone()), 0.005);
        assertEquals(2 * Math.PI * Math.PI * 0.35 * 0.15 * 0.15, volume(Shapes.torus()), 0.006);
    }

    @Test
    void normalsAreUnitAndAgreeWithTheWinding() {
        for (Mesh mesh : List.of(
                Shapes.cube(), Shapes.square(), Shapes.sphere(), Shapes.torus(), Shapes.cylinder(), Shapes.cone())) {
            for (int i = 0; i < mesh.indices().length; i += 3) {
                Vector3d first = corner(mesh, i);
                Vector3d face =
                        corner(mesh, i + 1).sub(first).cross(corner(mesh, i + 2).sub(first));
                Vector3d normal = at(mesh.normals(), mesh.indices()[i]);
                assertEquals(1, normal.length(), 1e-6);
                assertTrue(face.length() < 1e-9 || face.normalize().dot(normal) > 0.95);
            }
        }
    }

    @Test
    void theCubesFacesComeInTheDocumentedOrder() {
        int[][] normals = {{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
        Mesh cube = Shapes.cube();
        assertEquals(24, cube.vertexCount());
        for (int vertex = 0; vertex < 24; vertex++) {
            int[] normal = normals[vertex / 4];
            assertEquals(0.5, at(cube.positions(), vertex).dot(normal[0], normal[1], normal[2]));
        }
    }
}
