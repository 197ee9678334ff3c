package dev.clipspace.math;

/** Transforms packed points. */
final class Points {
    private Points() {}

    static void transform(Mat4 m, float[] source, float[] target, int count) {
        Require.that(
                count >= 0 && count <= source.length / 3, "count must be from 0 to the number of points in source");
        Require.that(count <= target.length / 3, "target must have room for count points");
        double m00 = m.m00;
        double m01 = m.m01;
        double m02 = m.m02;
        double m03 = m.m03;
        double m10 = m.m10;
        double m11 = m.m11;
        double m12 = m.m12;
        double m13 = m.m13;
        double m20 = m.m20;
        double m21 = m.m21;
        double m22 = m.m22;
        double m23 = m.m23;
        double m30 = m.m30;
        double m31 = m.m31;
        double m32 = m.m32;
        double m33 = m.m33;
        boolean affine = m.affine;
        for (int i = 0; i < 3 * count; i += 3) {
            double x = source[i];
            double y = source[i + 1];
            double z = source[i + 2];
            double perW = affine ? 1 : 1 / (m30 * x + m31 * y + m32 * z + m33);
            target[i] = (float) ((m00 * x + m01 * y + m02 * z + m03) * perW);
            target[i + 1] = (float) ((m10 * x + m11 * y + m12 * z + m13) * perW);
            target[i + 2] = (float) ((m20 * x + m21 * y + m22 * z + m23) * perW);
        }
    }
}
