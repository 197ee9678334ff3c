package dev.clipspace.math;

import java.util.function.Consumer;

/** Seeded inputs that are the same on the JVM and in the browser. */
final class Samples {
    private static final int TRIES = 1000;

    private int state = 0x2545F491;

    /** A check of one kind of input, repeated on fresh samples. */
    static Runnable repeated(Consumer<Samples> check) {
        return () -> {
            Samples samples = new Samples();
            for (int i = 0; i < TRIES; i++) {
                check.accept(samples);
            }
        };
    }

    double between(double low, double high) {
        state ^= state << 13;
        state ^= state >>> 17;
        state ^= state << 5;
        return low + (high - low) * (state >>> 1) / 0x1p31;
    }

    int below(int bound) {
        return (int) between(0, bound);
    }

    /** A power of ten with an exponent in that range. */
    double magnitude(double low, double high) {
        return Math.pow(10, between(low, high));
    }

    double sign() {
        return below(2) * 2 - 1;
    }

    Vec3 vector() {
        return new Vec3(between(-1, 1), between(-1, 1), between(-1, 1));
    }

    /** A third of them lie along an axis. */
    Vec3 direction() {
        Vec3[] axes = {Vec3.X, Vec3.Y, Vec3.Z};
        return below(3) == 0 ? axes[below(3)].times(sign()) : vector().normalized();
    }

    /** A third of them are multiples of 45°, whose sines and cosines cancel. */
    double angle() {
        return below(3) == 0 ? (below(9) - 4) * Math.PI / 4 : between(-Math.PI, Math.PI);
    }

    Quat turn() {
        return Quat.rotation(angle(), direction());
    }

    Mat4 rotation() {
        return Mat4.rotation(angle(), direction());
    }

    /** Each factor has its own sign and magnitude. */
    Vec3 scale(double low, double high) {
        return new Vec3(sign() * magnitude(low, high), sign() * magnitude(low, high), sign() * magnitude(low, high));
    }
}
