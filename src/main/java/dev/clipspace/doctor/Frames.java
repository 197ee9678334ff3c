package dev.clipspace.doctor;

import dev.clipspace.browser.Host;
import dev.clipspace.diagnose.Box;
import dev.clipspace.diagnose.Diagnosis;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Frame;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Cuts the page's calls into frames, and decides which of them to examine: the first few, the first few after a
 * pause, those that are asked for, and one now and then while something is wrong.
 */
final class Frames {
    /** What {@link Frames} tells its owner. */
    interface Observer {
        /** Whether every call has to be checked from now on. */
        void examining(boolean examining);

        /** There is something new to diagnose; {@code drawn} if that is a whole frame. */
        void changed(boolean drawn);
    }

    private static final int FIRST_FRAMES = 3;
    private static final int PAUSE_MS = 300;

    final Ledger ledger;
    final double start = Performance.now();

    /** The frame being drawn. */
    @Nullable
    Take take;

    /** Hears of the vertices of every frame. */
    @Nullable
    Consumer<List<Vertices>> follower;

    /** The milliseconds between the last two frames. */
    double interval;

    double lastEnd;

    private final Context context;
    private final Observer observer;
    private final Clears clears;

    /** Sizes that the canvas has had, as width × 65536 + height. */
    private final List<Integer> sizes = new ArrayList<>();

    /** The last frame that did anything to the canvas, or else that drew at all. */
    private Take last;

    private boolean emptied;
    private int credit = FIRST_FRAMES;
    private boolean turnOpen;
    private boolean stopped;
    private int endTimer;
    private int pauseTimer;

    Frames(Context context, Observer observer) {
        this.context = context;
        this.observer = observer;
        ledger = new Ledger(context);
        clears = new Clears(context);
        last = new Take(ledger, clears, true, false);
        noteSize();
    }

    boolean isExamining() {
        return credit > 0;
    }

    /** The frame being drawn, begun if need be. */
    Take current() {
        Take current = take;
        if (current == null) {
            current = new Take(ledger, clears, credit > 0, follower != null);
            take = current;
            // A timer runs after all the animation callbacks of one frame, so their calls count as one.
            endTimer = Window.setTimeout(this::end, 0);
        }
        if (!turnOpen) {
            turnOpen = true;
            Host.microtask(this::endTurn);
        }
        return current;
    }

    /** Has at least so many of the next frames examined. */
    void examineNext(int frames) {
        Take current = take;
        if (current != null && !current.examined) {
            current.examined = turnOpen;
            if (!turnOpen) {
                end();
            }
        }
        credit = Math.max(credit, frames);
        observer.examining(true);
    }

    /** Looks at the canvas now: the browser may clear it once the script's turn is over. */
    void endTurn() {
        turnOpen = false;
        Take current = take;
        if (current == null || stopped || !(current.examined || current.probed) || context.gl.isContextLost()) {
            return;
        }
        Guard.run(context, current::settle);
        if (current.probed && (current.drewOnCanvas || current.clearedColor)) {
            tellFollower(current);
        }
    }

    /** Ends the frame being drawn, if there is one. */
    void end() {
        if (turnOpen) {
            endTurn();
        }
        Take ended = take;
        take = null;
        Window.clearTimeout(endTimer);
        if (ended == null || stopped || context.gl.isContextLost()) {
            return;
        }
        boolean drawn = ended.draws > 0 || ended.drewOnCanvas || ended.clearedColor;
        if (drawn) {
            keep(ended);
            double now = Performance.now();
            interval = lastEnd == 0 ? 0 : now - lastEnd;
            lastEnd = now;
            credit = Math.max(0, credit - 1);
            if (pauseTimer == 0) {
                pauseTimer = Window.setTimeout(this::checkPause, PAUSE_MS);
            }
        }
        if (ended.examined && ended.drewOnCanvas && Diagnosis.isHealthy(frame())) {
            ledger.faults.forgetDrawn();
        }
        if (drawn && ledger.leaks.endFrame()) {
            credit = Math.max(credit, 1);
        }
        observer.examining(credit > 0);
        ledger.faults.endFrame(ended.draws > 0);
        if (ended.examined) {
            noteSize();
            observer.changed(drawn);
        }
    }

    private void keep(Take ended) {
        // Work in framebuffers alone leaves the canvas showing what it did.
        if (!ended.examined || ended.drewOnCanvas || ended.clearedColor || !(last.drewOnCanvas || !last.examined)) {
            emptied = ended.draws == 0 && last.draws > 0;
            last = ended;
        }
    }

    private void checkPause() {
        double left = lastEnd + PAUSE_MS - Performance.now();
        pauseTimer = left > 0 ? Window.setTimeout(this::checkPause, left) : 0;
        if (left <= 0) {
            if (last.draws <= 1) {
                recall();
            }
            examineNext(FIRST_FRAMES);
            observer.changed(false);
        }
    }

    /** Examines the last frame after the fact, if it went by unexamined. */
    void recall() {
        if (!last.examined && !context.gl.isContextLost()) {
            ledger.faults.forgetDrawn();
            Guard.run(context, last::recall);
        }
    }

    /** Tells the follower of the last frame. */
    void follow(@Nullable Consumer<List<Vertices>> listener) {
        follower = listener;
        Take latest = take != null && take.draws > 0 ? take : last;
        if (listener != null && !context.gl.isContextLost()) {
            Guard.run(context, latest::probe);
            tellFollower(latest);
        }
    }

    private void tellFollower(Take drawn) {
        List<Vertices> vertices = new ArrayList<>();
        for (Snapshot snapshot : drawn.snapshots) {
            if (snapshot.vertices != null) {
                vertices.add(snapshot.vertices);
            }
        }
        if (follower != null) {
            follower.accept(vertices);
        }
    }

    /** Before an object is changed or deleted. */
    void beforeChange(@Nullable JSObject object) {
        if (take != null) {
            take.beforeChange(object);
        }
        last.outdate(object);
    }

    /** The last frame, with all that has gone wrong since. */
    Frame frame() {
        List<Finding> notes = ledger.leaks.notes();
        Linked missed = ledger.programs.lastMiss;
        if (missed != null && !missed.deleted) {
            notes.addAll(missed.unknownNames);
        }
        boolean viewportStale = true;
        for (Snapshot snapshot : last.snapshots) {
            notes.addAll(snapshot.linked.unknownNames);
            Box box = snapshot.draw.pipeline().viewport();
            int size = size(box.width(), box.height());
            viewportStale &= snapshot.draw.offscreen()
                    || (box.x() == 0
                            && box.y() == 0
                            && size != size(context.width(), context.height())
                            && sizes.contains(size));
        }
        Picture picture = last.examined ? last.picture() : Picture.UNSEEN;
        return last.frame(
                picture == Picture.UNDRAWN && emptied ? Picture.EMPTIED : picture,
                notes,
                viewportStale && picture != Picture.RESIZED);
    }

    private void noteSize() {
        int size = size(context.width(), context.height());
        if (!sizes.contains(size)) {
            sizes.add(size);
        }
        if (sizes.size() > 8) {
            sizes.remove(1);
        }
    }

    private static int size(int width, int height) {
        return (width << 16) + height;
    }

    void stop() {
        stopped = true;
        Window.clearTimeout(endTimer);
        Window.clearTimeout(pauseTimer);
    }
}
