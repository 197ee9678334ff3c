package dev.clipspace.math;

/** A named check, and assertions that need no JUnit, so that it can also be compiled for the browser. */
record Case(String name, Runnable check) {
    static void holds(boolean condition, String what) {
        if (!condition) {
            throw new AssertionError(what);
        }
    }

    static void same(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }

    static void near(double expected, double actual, double tolerance) {
        if (!(Math.abs(expected - actual) <= tolerance)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }

    static void near(Vec3 expected, Vec3 actual, double tolerance) {
        if (!expected.isNear(actual, tolerance)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }

    static void near(Mat4 expected, Mat4 actual, double tolerance) {
        if (!expected.isNear(actual, tolerance)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }

    /** The call throws, and the message begins with the argument's name. */
    static void refuses(String argument, Runnable call) {
        try {
            call.run();
        } catch (IllegalArgumentException e) {
            holds(
                    e.getMessage().startsWith(argument + " "),
                    "expected " + argument + " to be named: " + e.getMessage());
            return;
        }
        throw new AssertionError("a bad " + argument + " was accepted");
    }
}
