package dev.clipspace.lessons;

import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.clipspace.testing.DrawingBuffer;
import dev.clipspace.testing.SiteTest;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** The lessons that have no reference picture, against values worked out independently. */
class ScenesIT extends SiteTest {
    private final Matrix4d stretched = new Matrix4d().scale(1.4, 1, 0.6).rotateY(toRadians(35));

    @Test
    void cullingAloneShowsTheNearSideOfAnIndexedCube() {
        for (int angle : new int[] {30, 140, -125}) {
            assertShows("indexed-cube?angle=" + angle, colorCube(angle, false));
        }
        assertTrue(spy.calls().contains("drawElements"));
        assertShows("indexed-cube?cull=NONE&depthTest=true", colorCube(30, false));
    }

    @Test
    void theOtherWindingOrTheOtherCullShowsTheInside() {
        assertShows("indexed-cube?frontFace=CW", colorCube(30, true));
        assertShows("indexed-cube?cull=FRONT", colorCube(30, true));
        assertTrue(picture("#/embed/indexed-cube?cull=NONE").differences(colorCube(30, false)) > 1000);
    }

    @Test
    void theNormalMatrixLightsEachFaceAsItReallyLies() {
        // The true normal is at right angles to two edges of the face, wherever the model matrix has put them.
        DrawingBuffer truth = litCube(normal -> {
            Vector3d u = new Vector3d(normal.z, normal.x, normal.y);
            Vector3d v = normal.cross(u, new Vector3d());
            return stretched.transformDirection(u).cross(stretched.transformDirection(v));
        });
        assertShows("lit-cube", truth);
        assertShows("lit-cube?normals=modelMatrix", litCube(stretched::transformDirection));
        assertTrue(DrawingBuffer.of(page).differences(truth) > 5000);
        assertEquals(List.of(), spy.glErrors());
    }

    @Test
    void blendingMixesInTheOrderDrawn() {
        // In the middle all three squares overlap, on a grey of 51. Each layer keeps 0.4 of what was there.
        double grey = 51 * 0.064;
        assertMiddle("", grey + 153 * 0.16, grey + 153 * 0.4, grey + 153);
        assertMiddle("blend=premultiplied&premultiply=true", grey + 153 * 0.16, grey + 153 * 0.4, grey + 153);
        assertMiddle("drawOrder=frontToBack&depthTest=false", grey + 153, grey + 153 * 0.4, grey + 153 * 0.16);
        assertMiddle("drawOrder=frontToBack", 51 * 0.4, 51 * 0.4, 51 * 0.4 + 153);
        assertMiddle("premultiply=true", grey + 91.8 * 0.16, grey + 91.8 * 0.4, grey + 91.8);
        assertMiddle("blend=additive", 51 + 153, 51 + 153, 51 + 153);
        picture("#/embed/blending?blend=off").assertPixel(200, 200, 0, 0, 255, 153);
    }

    private void assertMiddle(String query, double red, double green, double blue) {
        picture("#/embed/blending?" + query).assertPixel(200, 200, red, green, blue, 255);
    }

    private DrawingBuffer litCube(UnaryOperator<Vector3d> toWorld) {
        return Expected.cube(camera().mul(stretched), false, (point, normal) -> {
            double facing = Math.max(0, toWorld.apply(normal).normalize().dot(2.0 / 3, 2.0 / 3, 1.0 / 3));
            return new Vector4d(new Vector3d(1, 0.6, 0.2).mul(0.2 + 0.8 * facing), 1);
        });
    }

    private static DrawingBuffer colorCube(double degrees, boolean farSide) {
        return Expected.cube(
                camera().rotateY(toRadians(degrees)),
                farSide,
                (point, normal) -> new Vector4d(point.add(0.5, 0.5, 0.5), 1));
    }

    private static Matrix4d camera() {
        return new Matrix4d().perspective(toRadians(40), 1, 0.1, 100).lookAt(0, 1.5, 3, 0, 0, 0, 0, 1, 0);
    }

    private void assertShows(String route, DrawingBuffer expected) {
        picture("#/embed/" + route).assertMatches(expected, route.split("\\?")[0], 1);
    }
}
