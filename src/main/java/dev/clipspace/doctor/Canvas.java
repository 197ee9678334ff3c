package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_BOX;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_CLEAR_VALUE;

import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Color;
import dev.clipspace.diagnose.Diagnosis;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Surface;
import org.jspecify.annotations.Nullable;

/** What one frame does to the canvas, and what is seen there. */
final class Canvas {
    boolean drawn;
    boolean clearedColor;

    /** Whether the last thing done to it was to clear all of it. */
    boolean wiped;

    /** Whether the last clear was scissored or masked, and so made a picture of its own. */
    boolean clearedInPart;

    /** What was last seen. */
    Picture picture = Picture.UNSEEN;

    /** Why a picture that is in the canvas may not show on the page. */
    @Nullable
    Finding unseen;

    private final Context context;
    private final Clears clears;
    private boolean clearedDepth;
    private boolean depthWritten;
    private boolean changedSinceLook;
    private boolean wipedSinceLook;
    private @Nullable Color background;
    private int width;
    private int height;

    Canvas(Context context, Clears clears) {
        this.context = context;
        this.clears = clears;
        depthWritten = context.preserves;
        if (!context.preserves) {
            clears.depth = 1;
            clears.stencil = 0;
        }
    }

    /** Reads the background, unless it is known. */
    void beforeDraw() {
        if (background == null) {
            // Unless this frame cleared it, the corner may be a part of the last frame's picture.
            Color corner = Pixels.corner(context);
            background = clearedColor || corner.pack() == clears.color.pack() ? corner : Clears.fresh(context);
            clears.color = clearedColor ? corner : clears.color;
        }
    }

    void drawnOn() {
        drawn = true;
        wiped = false;
        depthWritten = true;
        changedSinceLook = true;
        width = context.width();
        height = context.height();
    }

    /** Whether a clear of the colour buffer would leave nothing of the picture. */
    boolean wouldWipe() {
        double[] mask = context.numbers(COLOR_WRITEMASK);
        double[] box = context.gl.isEnabled(SCISSOR_TEST) ? context.numbers(SCISSOR_BOX) : null;
        return mask[0] + mask[1] + mask[2] == 3
                && (box == null
                        || (box[0] <= 0
                                && box[1] <= 0
                                && box[0] + box[2] >= context.width()
                                && box[1] + box[3] >= context.height()));
    }

    void clearColor(boolean wipes) {
        clearedColor = true;
        changedSinceLook = true;
        clearedInPart = !wipes;
        wiped |= wipes;
        wipedSinceLook |= wipes;
        background = wipes ? null : background;
    }

    /** Before a clear with these bits; {@code readsValues} if it uses the context's clear values, and they matter. */
    void clearDepthAndStencil(int mask, boolean readsValues) {
        if ((mask & DEPTH_BUFFER_BIT) != 0
                && (!readsValues || Setting.DEPTH_MASK.read(context.gl).isOn())) {
            clearedDepth = true;
            depthWritten = !readsValues;
            clears.depth = readsValues ? context.numbers(DEPTH_CLEAR_VALUE)[0] : clears.depth;
        }
        if ((mask & STENCIL_BUFFER_BIT) != 0 && readsValues) {
            clears.stencil = context.gl.getParameteri(STENCIL_CLEAR_VALUE);
        }
    }

    /** Takes the context's present clear values for those that the frame used. */
    void recallClears() {
        double[] color = context.numbers(COLOR_CLEAR_VALUE);
        Color cleared = new Color(
                channel(color[0]), channel(color[1]), channel(color[2]), context.hasAlpha ? channel(color[3]) : 255);
        background = background != null ? background : clearedColor ? cleared : Clears.fresh(context);
        clears.depth = clearedDepth ? context.numbers(DEPTH_CLEAR_VALUE)[0] : clears.depth;
    }

    private static int channel(double value) {
        return (int) Math.rint(255 * Math.max(0, Math.min(1, value)));
    }

    /** A canvas that shows something goes on doing so until it is cleared. */
    boolean stillShows() {
        return picture == Picture.SHOWN && !wipedSinceLook;
    }

    /** Returns whether there was anything new to see. */
    boolean look() {
        if (!changedSinceLook) {
            return false;
        }
        changedSinceLook = false;
        wipedSinceLook = false;
        unseen = null;
        picture = isResized() ? Picture.RESIZED : context.isReadable() ? see() : Picture.UNSEEN;
        return true;
    }

    private Picture see() {
        Color corner = Pixels.corner(context);
        Color other = Pixels.otherOnCanvas(context, corner, Pixels.ALL);
        if (other != null) {
            unseen = corner.alpha() == 0 ? lostInPage(corner, other) : null;
            return Picture.SHOWN;
        }
        if (wiped || !drawn) {
            clears.color = corner;
            return drawn ? Picture.WIPED : Picture.UNDRAWN;
        }
        if (!Pixels.differ(corner.pack(), surface().background().pack())) {
            return Picture.BLANK;
        }
        return corner.pack() == Color.BLACK.pack() ? Picture.BLACK : Picture.SHOWN;
    }

    /** For a canvas that lets the page show through. */
    private @Nullable Finding lostInPage(Color corner, Color drawnIn) {
        if (drawnIn.alpha() == 0 && Pixels.otherOnCanvas(context, corner, Pixels.ALPHA_ONLY) == null) {
            return Diagnosis.allTransparent(drawnIn, context.premultiplies);
        }
        return Pixels.isWhite(drawnIn.pack()) && Backdrop.isWhite(context.canvas) && Pixels.isCanvasWhite(context)
                ? Cause.WHITE_ON_WHITE.note()
                : null;
    }

    /** For a frame whose clears went by unwatched. */
    boolean holdsOnlyBackground() {
        if (!drawn || wiped || !context.isReadable()) {
            return false;
        }
        recallClears();
        return Pixels.otherOnCanvas(context, surface().background(), Pixels.ALL) == null;
    }

    private boolean isResized() {
        return drawn && (width != context.width() || height != context.height());
    }

    /** What it holds now. */
    Picture outcome() {
        return isResized() ? Picture.RESIZED : drawn || clearedColor ? picture : Picture.UNDRAWN;
    }

    /** Whether its depth buffer may hold something other than the cleared value. */
    boolean mayHoldDepths() {
        return depthWritten || !isDepthFresh();
    }

    /** A frame that clears nothing leaves it to the browser to clear everything. */
    boolean isDepthFresh() {
        return clearedDepth || !(clearedColor || context.preserves);
    }

    Surface surface() {
        boolean empty = context.side("width") == 0 || context.side("height") == 0;
        return new Surface(
                empty ? context.side("width") : context.width(),
                empty ? context.side("height") : context.height(),
                background != null ? background : clears.color,
                context.hasAlpha);
    }
}
