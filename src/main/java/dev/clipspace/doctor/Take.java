package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_BOX;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_CLEAR_VALUE;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.diagnose.Box;
import dev.clipspace.diagnose.Code;
import dev.clipspace.diagnose.Color;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Frame;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Surface;
import dev.clipspace.diagnose.Suspicions;
import dev.clipspace.diagnose.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * One frame while it is being drawn. Every frame is counted. In an examined one the first draws get a snapshot and
 * the canvas is looked at; only if it is blank are they replayed.
 */
final class Take {
    /** The most snapshots of draws to the canvas in one frame, and as many again of draws to framebuffers. */
    static final int SNAPSHOTS = 24;

    /** The uniforms after which no more snapshots are taken: each is a round trip to read. */
    private static final int UNIFORM_READS = 400;

    /** The most draws of a blank frame that are replayed, to the canvas and to framebuffers each. */
    private static final int REPLAYS = 6;

    /** The most times that one frame's canvas is looked at before the frame's end. */
    private static final int LOOKS = 8;

    /** The largest framebuffer side that is replayed. */
    private static final int SIDE = 4096;

    final List<Snapshot> snapshots = new ArrayList<>();

    boolean examined;

    /** Whether the vertices of its draws are wanted. */
    boolean probed;

    int draws;
    boolean drewOnCanvas;
    boolean clearedColor;

    /** Whether the last thing done to the canvas was to clear all of it. */
    boolean wiped;

    private final Ledger ledger;
    private final Context context;
    private final Clears clears;

    private DrawMethod lastMethod = DrawMethod.OTHER;
    private @Nullable JSObject lastArguments;
    private boolean clearedDepth;
    private boolean depthWritten;
    private int uniformReads;
    private int looks;
    private boolean unlooked;
    private boolean clearedInPart;
    private boolean clearedSinceLook;
    private Picture picture = Picture.UNSEEN;
    private @Nullable Color background;
    private int width;
    private int height;

    Take(Ledger ledger, Clears clears, boolean examined, boolean probed) {
        this.ledger = ledger;
        this.clears = clears;
        this.examined = examined;
        this.probed = probed;
        context = ledger.context;
        depthWritten = context.preserves;
        if (!context.preserves) {
            clears.depth = 1;
            clears.stencil = 0;
        }
    }

    /** All that is done for a draw of a frame that nobody looks at. */
    void count(DrawMethod method, JSObject arguments) {
        draws++;
        lastMethod = method;
        lastArguments = arguments;
        wiped = false;
    }

    /** Whether a draw that is about to be made will get a snapshot. */
    boolean beforeDraw() {
        boolean offscreen = context.drawsOffscreen();
        if (!offscreen && wiped && drewOnCanvas) {
            draws -= count(false);
            snapshots.removeIf(snapshot -> !snapshot.draw.offscreen());
        }
        if (!offscreen && background == null && examined) {
            // Unless this frame cleared it, the corner may be a part of the last frame's picture.
            Color corner = looks > LOOKS ? clearColor() : Pixels.corner(context);
            background = clearedColor || corner.pack() == clears.color.pack() ? corner : Clears.fresh(context);
            clears.color = clearedColor ? corner : clears.color;
        }
        int taken = count(offscreen);
        return looks <= LOOKS && taken < SNAPSHOTS && (taken == 0 || uniformReads < UNIFORM_READS);
    }

    void afterDraw(DrawMethod method, JSObject arguments, boolean snapshotted, boolean failed) {
        boolean offscreen = context.drawsOffscreen();
        boolean wasWiped = wiped;
        count(method, arguments);
        Snapshot snapshot = snapshotted ? snapshot() : null;
        if (snapshot != null) {
            snapshot.failed = failed;
            snapshot.afterOthers = depthWritten;
        }
        wiped = offscreen && wasWiped;
        if (!offscreen) {
            touchCanvas();
            depthWritten = true;
        }
    }

    /** Something has put pixels on the canvas. */
    void touchCanvas() {
        drewOnCanvas = true;
        wiped = false;
        unlooked = true;
        width = context.width();
        height = context.height();
    }

    /** Before a clear of the canvas, with the bits of {@code clear}. */
    void beforeClear(int mask, boolean toClearValues) {
        PlainGl gl = context.gl;
        boolean watched = examined || probed;
        if ((mask & COLOR_BUFFER_BIT) != 0) {
            boolean wipes = !watched || wipesAll();
            if (wipes && watched && drewOnCanvas) {
                settleEarly();
            }
            wiped |= wipes;
            clearedInPart = !wipes;
            clearedSinceLook |= wipes;
            clearedColor = true;
            unlooked = true;
            background = wipes ? null : background;
        }
        if ((mask & DEPTH_BUFFER_BIT) != 0
                && (!watched || Setting.DEPTH_MASK.read(gl).isOn())) {
            clearedDepth = true;
            depthWritten = !toClearValues;
            clears.depth = watched && toClearValues ? context.numbers(DEPTH_CLEAR_VALUE)[0] : clears.depth;
        }
        if ((mask & STENCIL_BUFFER_BIT) != 0 && watched && toClearValues) {
            clears.stencil = gl.getParameteri(STENCIL_CLEAR_VALUE);
        }
    }

    private boolean wipesAll() {
        double[] mask = context.numbers(COLOR_WRITEMASK);
        double[] box = context.gl.isEnabled(SCISSOR_TEST) ? context.numbers(SCISSOR_BOX) : null;
        return mask[0] + mask[1] + mask[2] == 3
                && (box == null
                        || (box[0] <= 0
                                && box[1] <= 0
                                && box[0] + box[2] >= context.width()
                                && box[1] + box[3] >= context.height()));
    }

    /** Before a buffer, texture or program is changed or deleted: the last chance to replay the draws that read it. */
    void beforeChange(@Nullable JSObject object) {
        for (Snapshot snapshot : snapshots) {
            if (object != null && !snapshot.stale && snapshot.uses(object)) {
                if (!snapshot.draw.offscreen()) {
                    settleEarly();
                }
                snapshot.stale = true;
            }
        }
    }

    /** An object has changed, so the draws that read it can no longer be replayed. */
    void outdate(@Nullable JSObject object) {
        for (Snapshot snapshot : snapshots) {
            snapshot.stale |= object != null && snapshot.uses(object);
        }
    }

    /** Measures the vertices of a frame that was drawn before they were wanted. */
    void probe() {
        probed = true;
        if (snapshots.isEmpty() && draws > 0) {
            recallLastDraw();
        }
        snapshots.forEach(snapshot -> measure(snapshot, false));
    }

    private void settleEarly() {
        // A canvas that shows something goes on doing so until it is cleared.
        boolean shown = picture == Picture.SHOWN && !clearedSinceLook;
        if (shown || ++looks <= LOOKS) {
            settle(!shown);
        } else {
            picture = Picture.UNSEEN;
        }
    }

    /** At the end of a script's turn, while the canvas still holds the frame. */
    void settle() {
        if (examined && lastArguments != null && (snapshots.isEmpty() || looks > LOOKS) && !wiped) {
            recallLastDraw();
        }
        settle(true);
    }

    private void settle(boolean look) {
        if (examined && look && unlooked) {
            unlooked = false;
            picture = look();
            picture = picture == Picture.SHOWN && clearedInPart && isOnlyClears() ? Picture.BLANK : picture;
            clearedSinceLook = false;
        }
        int onCanvas = 0;
        int offscreen = 0;
        for (Snapshot snapshot : snapshots) {
            boolean blank = examined
                    && picture == Picture.BLANK
                    && (snapshot.draw.offscreen() ? offscreen++ : onCanvas++) < REPLAYS;
            measure(snapshot, blank);
        }
    }

    /** A scissored clear makes a picture of its own, so whether the draws added to it has to be measured. */
    private boolean isOnlyClears() {
        if (draws > REPLAYS || draws != count(false)) {
            return false;
        }
        for (Snapshot snapshot : snapshots) {
            measure(snapshot, true);
            if (snapshot.verdict == null
                    || snapshot.verdict.isEmpty()
                    || !snapshot.verdict.get(0).code().isUncovered()) {
                snapshots.forEach(other -> other.verdict = null);
                return false;
            }
        }
        return draws > 0;
    }

    private Picture look() {
        if (drewOnCanvas && (width != context.width() || height != context.height())) {
            return Picture.RESIZED;
        }
        Color corner = Pixels.corner(context);
        if (Pixels.otherOnCanvas(context, corner) != null) {
            return Picture.SHOWN;
        }
        if (wiped || !drewOnCanvas) {
            clears.color = corner;
            return drewOnCanvas ? Picture.WIPED : Picture.UNDRAWN;
        }
        if (corner.pack() == surface().background().pack()) {
            return Picture.BLANK;
        }
        return corner.pack() == Color.BLACK.pack() ? Picture.BLACK : Picture.SHOWN;
    }

    private void measure(Snapshot snapshot, boolean blank) {
        if (snapshot.stale || snapshot.failed) {
            return;
        }
        Draw draw = snapshot.draw;
        Box box = draw.pipeline().viewport();
        Surface surface = draw.offscreen()
                ? new Surface(
                        Math.max(1, box.x() + box.width()), Math.max(1, box.y() + box.height()), Color.CLEAR, true)
                : surface();
        if (draw.offscreen() && Math.max(surface.width(), surface.height()) > SIDE) {
            return;
        }
        try (Replay replay = new Replay(ledger, snapshot, blank ? surface : new Surface(1, 1, Color.CLEAR, true))) {
            if (blank && snapshot.verdict == null) {
                snapshot.verdict = Verdict.of(draw, surface, snapshot.afterOthers, replay);
            }
            if (examined && snapshot.suspicions == null) {
                snapshot.suspicions = Suspicions.of(draw, replay);
            }
            if (probed && snapshot.vertices == null && !draw.offscreen()) {
                snapshot.vertices = replay.vertices(List.of());
            }
        } catch (Unmeasurable e) {
            snapshot.stale = true;
        }
    }

    /**
     * For a frame that is long over: examines its last draw with the context's present state, which is evidence only
     * while the page has not tidied that state away.
     */
    void recall() {
        boolean single = draws == 1;
        examined = true;
        if (wiped || draws == 0) {
            picture = draws > 0 && single ? Picture.WIPED : Picture.UNSEEN;
            return;
        }
        Snapshot snapshot = recallLastDraw();
        picture = Picture.UNSEEN;
        if (snapshot != null) {
            measure(snapshot, !snapshot.draw.offscreen());
            List<Finding> verdict = snapshot.verdict == null ? new ArrayList<>() : new ArrayList<>(snapshot.verdict);
            boolean tidied = verdict.removeIf(
                    cause -> cause.code() == Code.ATTRIBUTE_DISABLED || cause.code() == Code.TEXTURE_INCOMPLETE);
            snapshot.verdict = tidied ? List.of() : verdict;
            picture = single && !tidied && !verdict.isEmpty() ? Picture.BLANK : Picture.UNSEEN;
        }
    }

    /** Makes up for a snapshot that was not taken in time. */
    private @Nullable Snapshot recallLastDraw() {
        if (!drewOnCanvas && !context.drawsOffscreen()) {
            touchCanvas();
        }
        background = background != null ? background : clearedColor ? clearColor() : Clears.fresh(context);
        clears.depth = clearedDepth ? context.numbers(DEPTH_CLEAR_VALUE)[0] : clears.depth;
        snapshots.clear();
        return snapshot();
    }

    private @Nullable Snapshot snapshot() {
        Snapshot snapshot = lastArguments == null ? null : Camera.take(ledger, lastMethod, lastArguments, clears);
        if (snapshot != null) {
            snapshots.add(snapshot);
            for (Linked.Variable variable : snapshot.linked.variables()) {
                uniformReads += variable.elements().size();
            }
        }
        return snapshot;
    }

    private Color clearColor() {
        double[] value = context.numbers(COLOR_CLEAR_VALUE);
        return new Color(
                channel(value[0]), channel(value[1]), channel(value[2]), context.hasAlpha ? channel(value[3]) : 255);
    }

    private static int channel(double value) {
        return (int) Math.rint(255 * Math.max(0, Math.min(1, value)));
    }

    private int count(boolean offscreen) {
        int count = 0;
        for (Snapshot snapshot : snapshots) {
            count += snapshot.draw.offscreen() == offscreen ? 1 : 0;
        }
        return count;
    }

    private Surface surface() {
        boolean empty = context.side("width") == 0 || context.side("height") == 0;
        return new Surface(
                empty ? context.side("width") : context.width(),
                empty ? context.side("height") : context.height(),
                background != null ? background : clears.color,
                context.hasAlpha);
    }

    /** What the canvas held when it was last looked at. */
    Picture picture() {
        if (drewOnCanvas && (width != context.width() || height != context.height())) {
            return Picture.RESIZED;
        }
        return drewOnCanvas || clearedColor ? picture : Picture.UNDRAWN;
    }

    Frame frame(Picture seen, List<Finding> notes, boolean viewportStale) {
        List<Frame.Examined> examinedDraws = new ArrayList<>();
        for (Snapshot snapshot : snapshots) {
            examinedDraws.add(new Frame.Examined(
                    snapshot.draw,
                    snapshot.verdict == null ? List.of() : snapshot.verdict,
                    snapshot.suspicions == null ? List.of() : snapshot.suspicions));
        }
        return new Frame(
                seen,
                surface(),
                examinedDraws,
                draws,
                ledger.faults.findings(),
                notes,
                clearedDepth || !(clearedColor || context.preserves),
                viewportStale);
    }
}
