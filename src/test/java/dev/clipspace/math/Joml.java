package dev.clipspace.math;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Conversions to JOML, the oracle, and comparisons with its answers. */
final class Joml {
    static final double TOLERANCE = 1e-8;

    private Joml() {}

    static Vector3d of(Vec3 v) {
        return new Vector3d(v.x(), v.y(), v.z());
    }

    static Quaterniond of(Quat q) {
        return new Quaterniond(q.x(), q.y(), q.z(), q.w());
    }

    static Matrix3d of(Mat3 m) {
        return new Matrix3d().set(m.toColumnMajor());
    }

    static Matrix4d of(Mat4 m) {
        return new Matrix4d().set(m.toColumnMajor());
    }

    static Matrix4d of(Trs parts) {
        return new Matrix4d()
                .translate(of(parts.translation()))
                .rotate(of(parts.rotation()))
                .scale(of(parts.scale()));
    }

    static void agrees(Vector3d expected, Vec3 actual) {
        assertArrayEquals(
                new double[] {expected.x, expected.y, expected.z},
                new double[] {actual.x(), actual.y(), actual.z()},
                TOLERANCE * Math.max(1, expected.length()));
    }

    static void agrees(Quaterniond expected, Quat actual) {
        agrees(new Matrix4d().rotation(expected), Mat4.of(actual));
        assertEquals(1, actual.length(), TOLERANCE);
    }

    static void agrees(Matrix3d expected, Mat3 actual) {
        assertArrayEquals(expected.get(new double[9]), actual.toColumnMajor(), TOLERANCE);
    }

    static void agrees(Matrix4d expected, Mat4 actual) {
        assertArrayEquals(expected.get(new double[16]), actual.toColumnMajor(), TOLERANCE);
        assertEquals(actual.transposed().column(3).equals(new Vec4(0, 0, 0, 1)), actual.isAffine());
    }
}
