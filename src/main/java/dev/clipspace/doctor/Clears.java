package dev.clipspace.doctor;

import dev.clipspace.diagnose.Color;

/** What the canvas's buffers were last cleared to. */
final class Clears {
    Color color;
    double depth = 1;
    int stencil;

    Clears(Context context) {
        color = fresh(context);
    }

    /** What a new canvas holds, as does one that has been shown and is not preserved. */
    static Color fresh(Context context) {
        return context.hasAlpha ? Color.CLEAR : Color.BLACK;
    }
}
