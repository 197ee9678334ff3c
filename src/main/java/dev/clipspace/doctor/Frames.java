package dev.clipspace.doctor;

import dev.clipspace.browser.Host;
import dev.clipspace.diagnose.Diagnosis;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Frame;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Cuts the page's calls into frames, and decides which of them to examine: the first few, the first few after a
 * pause, the last of an animation, and those that are asked for. Unless it is eager, only those that are asked for.
 */
final class Frames {
    private static final int FIRST_FRAMES = 3;
    private static final int PAUSE_MS = 300;

    /** The draws in a frame beyond which a page is heavy: its frames are not even told apart unless asked for. */
    private static final int HEAVY = 100;

    final Ledger ledger;
    final double start = Performance.now();

    /** The frame being drawn. */
    @Nullable
    Take take;

    /** Hears of the vertices of every frame. */
    @Nullable
    Consumer<List<Vertices>> follower;

    /** The frames that have drawn or cleared. */
    int count;

    /** The milliseconds between the last two of them. */
    double interval;

    double lastEnd;

    private final Context context;
    private final Supplier<Tap> tap;
    private final Runnable onNews;
    private final boolean eager;
    private final Clears clears;

    private final Sizes sizes;
    private final Animation animation = new Animation();

    /** The last frame that did anything to the canvas, or else that drew at all. */
    private Take last;

    /** Stands for all the frames that go by while the tap sleeps. */
    private @Nullable Take slept;

    private boolean emptied;
    private int credit;

    /** Whether a program has been built and nothing drawn since. Such calls are checked, eager or not. */
    private boolean settingUp;

    private boolean turnOpen;
    private boolean stopped;
    private int endTimer;
    private int pauseTimer;

    /** {@code onNews} runs when there is something new to diagnose. */
    Frames(Context context, Supplier<Tap> tap, boolean eager, Runnable onNews) {
        this.eager = eager;
        credit = eager ? FIRST_FRAMES : 0;
        this.context = context;
        this.tap = tap;
        this.onNews = onNews;
        ledger = new Ledger(context);
        clears = new Clears(context);
        last = new Take(ledger, clears, true, false);
        sizes = new Sizes(context);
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

    /** Has at least so many frames examined, beginning with one that the canvas still holds. */
    void examineNext(int frames) {
        wake();
        if (take != null && !take.examined) {
            if (turnOpen) {
                take.examined = true;
                tap.get().collectDraws();
            } else {
                end();
            }
        }
        credit = Math.max(credit, frames);
        tap.get().examine(true);
    }

    /** Begins a frame if need be, and has it examined. */
    void examineNow() {
        examineNext(1);
        current();
    }

    /** A new program means a new picture, and its uniforms are about to be set. */
    void programBuilt() {
        settingUp = true;
        if (eager) {
            examineNow();
        } else {
            wake();
            tap.get().examine(true);
            current();
        }
    }

    /** Looks at the canvas now: the browser may clear it once the script's turn is over. */
    private void endTurn() {
        turnOpen = false;
        Take current = take;
        if (current == null || stopped || context.gl.isContextLost()) {
            return;
        }
        tap.get().collectDraws();
        tap.get().catchUp();
        if (eager && (current.draws > 0 || current.canvas.clearedColor)) {
            current.examined |= animation.hasJustEnded();
        }
        if (deservesGlance(current)) {
            Guard.run(context, current::glance);
        }
        if (current.examined || current.probed) {
            Guard.run(context, current::settle);
        }
        if (current.probed && (current.canvas.drawn || current.canvas.clearedColor)) {
            tellFollower(current);
        }
    }

    /** Any frame may be the last, and only one of a single draw can be judged once its pixels are gone. */
    private boolean deservesGlance(Take current) {
        return eager
                && !current.examined
                && current.draws > 1
                && (last.isBlank() || (!animation.isRunning() && current.draws <= HEAVY));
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
        if (ended.draws > 0 || ended.canvas.drawn || ended.canvas.clearedColor) {
            keep(ended);
            credit = Math.max(credit - 1, ledger.leaks.endFrame() && eager ? 1 : 0);
            settingUp = false;
        }
        // Unless it is eager, this is the first that anyone hears of the set-up's faults.
        if (eager && ended.examined && ended.canvas.drawn && Diagnosis.isHealthy(frame())) {
            ledger.faults.forgetDrawn();
        }
        tap.get().endFrame();
        tap.get().examine(credit > 0 || settingUp);
        if (credit == 0 && ended.draws > HEAVY && !last.isBlank() && follower == null && ledger.leaks.isQuiet()) {
            slept = new Take(ledger, clears, false, false);
            slept.goesOffscreen(!last.canvas.drawn);
            tap.get().sleep();
        }
        ledger.faults.endFrame(ended.draws > 0);
        if (ended.examined) {
            sizes.note();
            onNews.run();
        }
    }

    private void keep(Take ended) {
        // Work in framebuffers alone leaves the canvas showing what it did.
        if (ended.canvas.drawn || ended.canvas.clearedColor || !last.canvas.drawn) {
            emptied = ended.draws == 0 && last.draws > 0;
            last = ended;
        }
        double now = Performance.now();
        interval = count++ == 0 ? 0 : now - lastEnd;
        lastEnd = now;
        if (eager && pauseTimer == 0) {
            pauseTimer = Window.setTimeout(this::checkPause, PAUSE_MS);
        }
    }

    /** Has every frame counted again. */
    void wake() {
        if (slept != null) {
            collectSlept();
            slept = null;
            tap.get().wake();
        }
    }

    private void collectSlept() {
        if (slept != null && tap.get().collectInto(slept)) {
            last = slept;
            lastEnd = Performance.now();
        }
    }

    private void checkPause() {
        collectSlept();
        double left = lastEnd + PAUSE_MS + (last.draws > HEAVY ? Math.min(3 * interval, 3000) : 0) - Performance.now();
        pauseTimer = left > 0 || take != null ? Window.setTimeout(this::checkPause, Math.max(left, 50)) : 0;
        if (pauseTimer == 0) {
            if (last.draws <= 1 || last.isBlank()) {
                recall();
            }
            examineNext(FIRST_FRAMES);
            onNews.run();
        }
    }

    /** Examines the last frame after the fact, if it went by unexamined. */
    void recall() {
        if (!last.examined && !context.gl.isContextLost()) {
            Guard.run(context, last::recall);
            if (Diagnosis.isHealthy(frame())) {
                ledger.faults.forgetDrawn();
            }
        }
    }

    /** Sets the follower, and tells it of the last frame. */
    void follow(@Nullable Consumer<List<Vertices>> listener) {
        wake();
        follower = listener;
        if (take != null) {
            take.probed = listener != null;
            tap.get().collectDraws();
        }
        if (listener != null && !context.gl.isContextLost()) {
            Take latest = take != null && take.canvas.drawn ? take : last;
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

    boolean hasSnapshots() {
        return !last.snapshots.isEmpty() || (take != null && !take.snapshots.isEmpty());
    }

    /** Before an object is changed or deleted. */
    void beforeChange(@Nullable JSObject object) {
        if (object != null) {
            if (take != null) {
                take.beforeChange(object);
            }
            last.outdate(object);
        }
    }

    /** The last frame, with all that has gone wrong since. */
    Frame frame() {
        Canvas canvas = last.canvas;
        List<Finding> notes = ledger.leaks.notes();
        Linked missed = ledger.programs.lastMiss;
        if (missed != null && !missed.deleted) {
            notes.addAll(missed.unknownNames);
        }
        if (canvas.unseen != null) {
            notes.add(canvas.unseen);
        }
        Picture picture = canvas.outcome();
        List<Frame.Examined> draws = new ArrayList<>();
        boolean viewportStale = picture != Picture.RESIZED;
        for (Snapshot snapshot : last.snapshots) {
            draws.add(snapshot.examined());
            notes.addAll(snapshot.linked.unknownNames);
            viewportStale &= snapshot.draw.offscreen()
                    || sizes.isFormer(snapshot.draw.pipeline().viewport());
        }
        return new Frame(
                picture == Picture.UNDRAWN && emptied ? Picture.EMPTIED : picture,
                canvas.surface(),
                draws,
                last.draws,
                ledger.faults.findings(),
                notes,
                canvas.isDepthFresh(),
                viewportStale);
    }

    void stop() {
        stopped = true;
        Window.clearTimeout(endTimer);
        Window.clearTimeout(pauseTimer);
    }
}
