package dev.clipspace.doctor;

import dev.clipspace.browser.Console;

/** Keeps the doctor's own failures from the page. */
final class Guard {
    private Guard() {}

    static void run(Context context, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            report(context, e);
        }
    }

    /** A context that is lost midway answers every question with null, which is nobody's fault. */
    static void report(Context context, RuntimeException e) {
        if (!context.gl.isContextLost()) {
            Console.warn("Clipspace doctor: a check could not be made: " + e.getMessage());
        }
    }
}
