package dev.clipspace.math;

/** Arithmetic on loose numbers, for the methods that may not allocate a vector. */
final class Scalars {
    /** Between these bounds a sum of squares has neither overflowed nor lost digits to underflow. */
    private static final double SMALLEST_SQUARE = 1e-280;

    private static final double LARGEST_SQUARE = 1e280;

    private Scalars() {}

    /** Zero times a number is zero unless it is infinite or NaN. This costs less than a call in the browser. */
    static boolean finite(double x) {
        return x * 0 == 0;
    }

    static boolean finite(double x, double y, double z) {
        return x * 0 + y * 0 + z * 0 == 0;
    }

    static double length(double x, double y, double z) {
        double square = x * x + y * y + z * z;
        return isSafeSquare(square) ? Math.sqrt(square) : extremeLength(x, y, z, 0);
    }

    static double length(double x, double y, double z, double w) {
        double square = x * x + y * y + z * z + w * w;
        return isSafeSquare(square) ? Math.sqrt(square) : extremeLength(x, y, z, w);
    }

    static boolean isSafeSquare(double square) {
        return square > SMALLEST_SQUARE && square < LARGEST_SQUARE;
    }

    private static double extremeLength(double x, double y, double z, double w) {
        // A power of two scales without rounding.
        double scale = x * x + y * y + z * z + w * w > 1 ? 0x1p-600 : 0x1p600;
        double a = x * scale;
        double b = y * scale;
        double c = z * scale;
        double d = w * scale;
        return Math.sqrt(a * a + b * b + c * c + d * d) / scale;
    }
}
