package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.READ_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.browser.Bytes;
import dev.clipspace.browser.PlainGl;
import dev.clipspace.diagnose.Color;
import java.util.function.IntPredicate;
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

    /** Whether all of the canvas would vanish on a white page. */
    static boolean isCanvasWhite(Context context) {
        try (Loan loan = onCanvas(context)) {
            return find(context.gl, context.width(), context.height(), pixel -> !isWhite(pixel)) == null;
        }
    }

    /** White of any opacity, premultiplied. */
    static boolean isWhite(int pixel) {
        return (pixel & NO_ALPHA) == pixel >>> 8;
    }

    /** A pixel of the bound framebuffer that has another colour, or null. */
    static @Nullable Color other(PlainGl gl, int width, int height, Color color, int mask) {
        int packed = color.pack();
        return find(gl, width, height, pixel -> pixel != packed && differ(pixel & mask, packed & mask));
    }

    /** By more than one level: a clear and a shader may round the same colour differently, and no eye can tell. */
    static boolean differ(int a, int b) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if (Math.abs((a >>> shift & 0xFF) - (b >>> shift & 0xFF)) > 1) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Color find(PlainGl gl, int width, int height, IntPredicate wanted) {
        Color found = find(read(gl, height / 2, width, 1), wanted);
        int rows = Math.max(1, BAND / width);
        for (int y = 0; found == null && y < height; y += rows) {
            found = find(read(gl, y, width, Math.min(rows, height - y)), wanted);
        }
        return found;
    }

    static int[] read(PlainGl gl, int y, int width, int height) {
        int[] pixels = new int[width * height];
        gl.readPixels(0, y, width, height, RGBA, UNSIGNED_BYTE, Bytes.of(pixels));
        return pixels;
    }

    private static @Nullable Color find(int[] pixels, IntPredicate wanted) {
        for (int i = 0; i < pixels.length; i++) {
            if (wanted.test(pixels[i])) {
                // The first is on an edge, where antialiasing has mixed it with the background.
                int inside = pixels[Math.min(i + 2, pixels.length - 1)];
                return Color.unpack(wanted.test(inside) ? inside : pixels[i]);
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
