package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.READ_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.browser.Bytes;
import dev.clipspace.browser.PlainGl;
import dev.clipspace.diagnose.Color;
import org.jspecify.annotations.Nullable;

/** Reads pixels back, a little at a time, so that a picture is recognised early and a big one takes little memory. */
@SuppressWarnings("try") // A loan is held for what it sets.
final class Pixels {
    /** Masks of the channels that count. */
    static final int ALL = -1;

    static final int NO_ALPHA = 0xFFFFFF;
    static final int ALPHA_ONLY = ~NO_ALPHA;

    private static final int BAND = 1 << 18;

    private Pixels() {}

    /** The canvas's pixel in the lower left corner. */
    static Color corner(Context context) {
        try (Loan loan = onCanvas(context)) {
            return Color.unpack(read(context.gl, 0, 1, 1)[0]);
        }
    }

    /** A pixel of the canvas that has another colour, or null. */
    static @Nullable Color otherOnCanvas(Context context, Color color, int mask) {
        try (Loan loan = onCanvas(context)) {
            return other(context.gl, context.width(), context.height(), color, mask);
        }
    }

    /** A pixel of the bound framebuffer that has another colour, or null. */
    static @Nullable Color other(PlainGl gl, int width, int height, Color color, int mask) {
        Color found = other(read(gl, height / 2, width, 1), color.pack(), mask);
        int rows = Math.max(1, BAND / width);
        for (int y = 0; found == null && y < height; y += rows) {
            found = other(read(gl, y, width, Math.min(rows, height - y)), color.pack(), mask);
        }
        return found;
    }

    static int[] read(PlainGl gl, int y, int width, int height) {
        int[] pixels = new int[width * height];
        gl.readPixels(0, y, width, height, RGBA, UNSIGNED_BYTE, Bytes.of(pixels));
        return pixels;
    }

    private static @Nullable Color other(int[] pixels, int color, int mask) {
        for (int i = 0; i < pixels.length; i++) {
            if (((pixels[i] ^ color) & mask) != 0) {
                // The first is on an edge, where antialiasing has mixed it with the background.
                int inside = pixels[Math.min(i + 2, pixels.length - 1)];
                return Color.unpack(((inside ^ color) & mask) != 0 ? inside : pixels[i]);
            }
        }
        return null;
    }

    private static Loan onCanvas(Context context) {
        Loan loan = new Loan(context);
        loan.bindFramebuffer(null);
        loan.packTightly();
        if (context.webgl2) {
            loan.set(new Setting("readBuffer", 0, READ_BUFFER), BACK);
        }
        return loan;
    }
}
