package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_TEST;

import dev.clipspace.diagnose.Diagnosis;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Sample;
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
    private static final int SNAPSHOTS = 16;

    /** The uniforms after which no more snapshots are taken: each is a round trip to read. */
    private static final int UNIFORM_READS = 300;

    /** The most times that one frame's canvas is looked at before the frame's end. */
    private static final int LOOKS = 8;

    final List<Snapshot> snapshots = new ArrayList<>();
    final Canvas canvas;

    boolean examined;

    /** Whether the vertices of its draws are wanted. */
    boolean probed;

    int draws;

    private final Ledger ledger;
    private final Context context;
    private final Clears clears;
    private DrawMethod lastMethod = DrawMethod.OTHER;
    private @Nullable JSObject lastArguments;
    private boolean lastOffscreen;
    private int canvasDraws;
    private int uniformReads;
    private int looks;

    /** Whether the draws that are on the canvas now went by without snapshots. */
    private boolean missed;

    /** Whether a glance found the canvas blank. */
    private boolean seemedBlank;

    Take(Ledger ledger, Clears clears, boolean examined, boolean probed) {
        this.ledger = ledger;
        this.clears = clears;
        this.examined = examined;
        this.probed = probed;
        context = ledger.context;
        canvas = new Canvas(context, clears);
    }

    boolean isWatched() {
        return (examined || probed) && looks <= LOOKS;
    }

    /** Returns whether the draw will get a snapshot. */
    boolean beforeDraw() {
        lastOffscreen = context.drawsOffscreen();
        if (!lastOffscreen && canvas.wiped) {
            draws -= canvasDraws;
            canvasDraws = 0;
            snapshots.removeIf(snapshot -> !snapshot.draw.offscreen());
        }
        if (!isWatched()) {
            missed |= !lastOffscreen;
            return false;
        }
        if (examined && !lastOffscreen && context.isReadable()) {
            canvas.beforeDraw();
        }
        int taken = count(lastOffscreen);
        return taken < SNAPSHOTS && (taken == 0 || uniformReads < UNIFORM_READS);
    }

    void afterDraw(DrawMethod method, JSObject arguments, boolean snapshotted, boolean failed) {
        boolean afterOthers = canvas.mayHoldDepths();
        tallied(1, method, arguments);
        Snapshot snapshot = snapshotted ? snapshot() : null;
        if (snapshot != null) {
            snapshot.failed = failed;
            snapshot.afterOthers = afterOthers;
        }
    }

    void goesOffscreen(boolean offscreen) {
        lastOffscreen = offscreen;
    }

    /** Counts draws that went where the one before them did. */
    void tallied(int count, DrawMethod method, JSObject arguments) {
        draws += count;
        lastMethod = method;
        lastArguments = arguments;
        if (!lastOffscreen) {
            canvasDraws += count;
            canvas.drawnOn();
        }
    }

    /** Before a clear of the canvas, with the bits of {@code clear}. */
    void beforeClear(int mask, boolean toClearValues) {
        if ((mask & COLOR_BUFFER_BIT) != 0) {
            boolean wipes = isWatched()
                    ? canvas.wouldWipe()
                    : !context.gl.isEnabled(SCISSOR_TEST) && (!canvas.drawn || canvas.wouldWipe());
            looks += wipes && canvas.drawn ? 1 : 0;
            canvas.clearColor(wipes);
        }
        canvas.clearDepthAndStencil(mask, isWatched() && toClearValues);
    }

    /** Before a buffer, texture or program is changed or deleted: the last chance to replay the draws that read it. */
    void beforeChange(JSObject object) {
        for (Snapshot snapshot : snapshots) {
            if (!snapshot.stale && !snapshot.draw.offscreen() && snapshot.uses(object) && isWatched()) {
                boolean look = !canvas.stillShows();
                looks += look && canvasDraws > Sample.DRAWS ? 1 : 0;
                settle(look);
                break;
            }
        }
        outdate(object);
    }

    /** An object has changed, so the draws that read it can no longer be replayed. */
    void outdate(JSObject object) {
        snapshots.forEach(snapshot -> snapshot.stale |= snapshot.uses(object));
    }

    /** At the end of a script's turn, while the canvas still holds the frame. */
    void settle() {
        if (missed && count(false) == 0 && !canvas.wiped) {
            Snapshot recalled = recallLastDraw();
            if (examined
                    && recalled != null
                    && Diagnosis.looksTidied(recalled.draw)
                    && canvas.look()
                    && canvas.picture != Picture.BLANK) {
                snapshots.clear();
            }
        }
        settle(true);
    }

    private void settle(boolean look) {
        if (examined
                && look
                && canvas.look()
                && canvas.picture == Picture.SHOWN
                && canvas.clearedInPart
                && showsOnlyClears()) {
            canvas.picture = Picture.BLANK;
        }
        int onCanvas = 0;
        int offscreen = 0;
        for (Snapshot snapshot : snapshots) {
            boolean blank = examined
                    && canvas.picture == Picture.BLANK
                    && (snapshot.draw.offscreen() ? offscreen++ : onCanvas++) < Sample.DRAWS;
            measure(snapshot, blank);
        }
    }

    /** A scissored clear makes a picture of its own, so whether the draws added to it has to be measured. */
    private boolean showsOnlyClears() {
        boolean uncovered = canvasDraws > 0
                && canvasDraws <= Sample.DRAWS
                && canvasDraws == snapshots.size()
                && draws == canvasDraws;
        for (int i = 0; uncovered && i < snapshots.size(); i++) {
            Snapshot snapshot = snapshots.get(i);
            measure(snapshot, true);
            uncovered = snapshot.verdict != null
                    && !snapshot.verdict.isEmpty()
                    && snapshot.verdict.get(0).code().isUncovered();
        }
        return uncovered;
    }

    private void measure(Snapshot snapshot, boolean blank) {
        snapshot.measure(ledger, blank ? canvas.surface() : null, examined, probed);
    }

    /** Sees whether an unexamined frame is blank, so that it can be recalled with certainty. */
    void glance() {
        seemedBlank = canvas.holdsOnlyBackground();
    }

    boolean isBlank() {
        return seemedBlank || canvas.picture == Picture.BLANK;
    }

    /** Measures the vertices of a frame that was drawn before they were wanted. */
    void probe() {
        probed = true;
        if (count(false) == 0) {
            recallLastDraw();
        }
        snapshots.forEach(snapshot -> measure(snapshot, false));
    }

    /**
     * For a frame that is long over: examines its last draw with the context's present state. That is certain only
     * for a frame of one draw or one that was seen to be blank, and no evidence at all where the page has tidied its state away.
     */
    void recall() {
        examined = true;
        if (!canvas.drawn || canvas.wiped) {
            canvas.picture = canvas.clearedInPart ? Picture.UNSEEN : canvas.drawn ? Picture.WIPED : Picture.UNDRAWN;
            return;
        }
        if (seemedBlank) {
            canvas.picture = Picture.BLANK;
        }
        Snapshot snapshot = recallLastDraw();
        if (snapshot == null || Diagnosis.looksTidied(snapshot.draw)) {
            snapshots.clear();
            return;
        }
        measure(snapshot, true);
        if (draws == 1 && canvas.clearedColor && snapshot.verdict != null && !snapshot.verdict.isEmpty()) {
            canvas.picture = Picture.BLANK;
        }
    }

    /** Makes up for a snapshot that was not taken in time. */
    private @Nullable Snapshot recallLastDraw() {
        missed = false;
        canvas.recallClears();
        if (lastOffscreen || context.drawsOffscreen()) {
            return null;
        }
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

    private int count(boolean offscreen) {
        int count = 0;
        for (Snapshot snapshot : snapshots) {
            count += snapshot.draw.offscreen() == offscreen ? 1 : 0;
        }
        return count;
    }
}
