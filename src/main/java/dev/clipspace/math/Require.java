package dev.clipspace.math;

/** Argument checks. A message gives the rule and not the value: printing a double would add 12 KB to a script. */
final class Require {
    private Require() {}

    static void that(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }

    static void finite(double value, String name) {
        if (!Scalars.finite(value)) {
            throw notFinite(name);
        }
    }

    static void finite(Vec3 value, String name) {
        if (!Scalars.finite(value.x(), value.y(), value.z())) {
            throw notFinite(name);
        }
    }

    static void finiteXyz(double x, double y, double z) {
        if (!Scalars.finite(x, y, z)) {
            throw notFinite(!Scalars.finite(x) ? "x" : !Scalars.finite(y) ? "y" : "z");
        }
    }

    static void positive(double value, String name) {
        if (!(value > 0 && value <= Double.MAX_VALUE)) {
            throw new IllegalArgumentException(name.concat(" must be finite and greater than 0"));
        }
    }

    /** Checks the length of a vector or quaternion that stands for a direction or a rotation. */
    static void direction(double length, String name) {
        if (!(length > 0 && length <= Double.MAX_VALUE)) {
            throw new IllegalArgumentException(name.concat(" must be finite and not zero"));
        }
    }

    static void entries(double[] values, int count) {
        that(values.length == count, "values must number 9 for a Mat3 and 16 for a Mat4");
        for (double value : values) {
            finite(value, "values");
        }
    }

    static void index(int index, int size, String rule) {
        that(index >= 0 && index < size, rule);
    }

    static void room(float[] array, int offset, int length) {
        that(offset >= 0 && offset <= array.length - length, "offset must leave room for the whole matrix");
    }

    private static IllegalArgumentException notFinite(String name) {
        return new IllegalArgumentException(name.concat(" must be finite"));
    }
}
