package dev.clipspace.doctor;

import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Code;
import dev.clipspace.diagnose.Diagnosis;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Vertices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.Registration;
import org.teavm.jso.webgl.WebGLRenderingContext;

/**
 * Says why a canvas is blank.
 *
 * <pre>{@code
 * Doctor.report(gl);                                    // to the console and a panel
 * Doctor.watch(gl).onFindings(findings -> show(findings));   // or silently, to you
 * }</pre>
 *
 * <p>Call either before the context is used. The doctor changes no pixel and no GL state, makes no context of its own,
 * and leaves every error for the page's own {@code getError}.
 */
public final class Doctor implements AutoCloseable {
    /** How long an examination waits for a frame, beyond two of the browser's, from a page that has none coming. */
    private static final int PATIENCE_MS = 60;

    private static final int LONGEST_WAIT_MS = 1500;
    private static final int FIRST_RECHECK_MS = 100;

    /** How long a new context may go unused before that is worth a note. */
    private static final int GRACE_MS = 1000;

    private final Context context;
    private final Tap tap;
    private final boolean eager;
    private final Registration lost;
    private final List<Consumer<List<Finding>>> listeners = new ArrayList<>();
    private final List<Consumer<List<Finding>>> waiting = new ArrayList<>();
    private Frames frames;
    private List<Finding> findings = List.of();
    private String published = "";
    private double recheckMs = FIRST_RECHECK_MS;
    private int recheckTimer;
    private int answerAt;
    private int waitTimer;
    private int waitFrame;
    private boolean closed;

    private Doctor(WebGLRenderingContext gl, boolean eager) {
        this.eager = eager;
        context = new Context(gl);
        frames = newFrames();
        tap = new Tap(context, frames);
        tap.examine(eager);
        EventTarget canvas = (EventTarget) context.canvas;
        lost = canvas.onEvent("webglcontextlost", event -> startAfresh());
        recheckTimer = eager ? Window.setTimeout(this::publish, GRACE_MS) : 0;
    }

    /** Watches a context in silence. */
    public static Doctor watch(WebGLRenderingContext gl) {
        return new Doctor(gl, true);
    }

    /**
     * As {@link #watch}, but reads pixels only after {@link #examine()}, and while a finding stands. Reading waits for
     * the GPU, so a page that can draw again at a quiet moment may prefer to choose that moment.
     */
    public static Doctor standBy(WebGLRenderingContext gl) {
        return new Doctor(gl, false);
    }

    /** Watches a context, and reports to the console and in a panel that can be dismissed. */
    public static Doctor report(WebGLRenderingContext gl) {
        Doctor doctor = watch(gl);
        doctor.onFindings(new Reporter(doctor.context.canvas, true)::report);
        return doctor;
    }

    /** The current findings, root cause first; empty while all is well. */
    public List<Finding> findings() {
        return findings;
    }

    /** Tells the listener of the findings whenever they change. */
    public void onFindings(Consumer<List<Finding>> listener) {
        listeners.add(listener);
    }

    /** Has the next frame examined, or one drawn earlier in this same turn. Listeners hear of any change. */
    public void examine() {
        if (!closed) {
            frames.examineNext(eager ? 2 : 1);
        }
    }

    /** Examines the next frame if one comes soon, and otherwise the last one drawn. */
    public void examine(Consumer<List<Finding>> answer) {
        if (closed) {
            answer.accept(List.of());
            return;
        }
        examine();
        // A frame that is already drawn is not the next one, but those who asked before it need not wait again.
        if (waiting.isEmpty()) {
            answerAt = frames.count + (frames.take != null && frames.take.draws > 0 ? 2 : 1);
            awaitFrame();
        }
        waiting.add(answer);
    }

    /**
     * Tells the listener where the vertices of each draw to the canvas really are: at once for the last frame, then
     * before each frame is shown. That costs a replay a frame, until the listener is replaced by null.
     */
    public void onVertices(@Nullable Consumer<List<Vertices>> listener) {
        if (!closed) {
            frames.follow(listener);
        }
    }

    /** Stops watching, and frees the doctor's own GL objects. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        tap.close();
        frames.stop();
        frames.ledger.programs.deleteVariants();
        lost.dispose();
        Window.clearTimeout(recheckTimer);
        announce(List.of());
        listeners.clear();
        answer(List.of());
    }

    private Frames newFrames() {
        return new Frames(context, () -> tap, eager, this::heard);
    }

    private void heard() {
        publish();
        if (!waiting.isEmpty() && frames.count >= answerAt) {
            if (frames.ledger.leaks.isUndecided()) {
                answerAt = frames.count + 1;
                examine();
                awaitFrame();
            } else {
                answerNow();
            }
        }
    }

    private void startAfresh() {
        Frames old = frames;
        old.stop();
        context.forgive();
        context.extensions.clear();
        frames = newFrames();
        frames.follower = old.follower;
        tap.frames = frames;
        tap.wake();
        tap.collectDraws();
        tap.endFrame();
        answerAt = 1;
        tap.examine(eager);
        Window.clearTimeout(recheckTimer);
        announce(List.of());
    }

    /** Gives an animation the time to draw again: two of the browser's frames, and its own last interval. */
    private void awaitFrame() {
        stopWaiting();
        double since = Performance.now() - frames.lastEnd;
        double patience = Math.min(LONGEST_WAIT_MS, PATIENCE_MS + Math.max(0, 1.5 * frames.interval - since));
        // A hidden page gets no animation frames.
        waitTimer = Window.setTimeout(this::giveUpWaiting, LONGEST_WAIT_MS);
        waitFrame = Window.requestAnimationFrame(first -> waitFrame = Window.requestAnimationFrame(second -> {
            Window.clearTimeout(waitTimer);
            waitTimer = Window.setTimeout(this::giveUpWaiting, patience);
        }));
    }

    private void giveUpWaiting() {
        frames.end();
        if (!waiting.isEmpty()) {
            frames.recall();
            publish();
            answerNow();
        }
    }

    private void stopWaiting() {
        Window.clearTimeout(waitTimer);
        Window.cancelAnimationFrame(waitFrame);
    }

    private void answerNow() {
        answer(context.gl.isContextLost() ? List.of(Cause.CONTEXT_LOST.note()) : Diagnosis.of(frames.frame(), true));
    }

    private void answer(List<Finding> result) {
        stopWaiting();
        List<Consumer<List<Finding>>> askers = new ArrayList<>(waiting);
        waiting.clear();
        askers.forEach(asker -> asker.accept(result));
    }

    private void publish() {
        if (closed || context.gl.isContextLost()) {
            return;
        }
        List<Finding> current = Diagnosis.of(frames.frame(), false);
        if (frames.count == 0
                && current.size() == 1
                && current.get(0).code() == Code.NO_DRAW
                && Performance.now() < frames.start + GRACE_MS - 1) {
            return;
        }
        boolean errors = !current.isEmpty() && current.get(0).isError();
        recheckMs = current.isEmpty() ? FIRST_RECHECK_MS : Math.min(recheckMs * 1.25, errors ? 500 : 2000);
        Window.clearTimeout(recheckTimer);
        if (!current.isEmpty()) {
            recheckTimer = Window.setTimeout(() -> frames.examineNext(1), recheckMs);
        }
        announce(current);
    }

    private void announce(List<Finding> current) {
        StringBuilder text = new StringBuilder();
        current.forEach(finding -> text.append(finding.severity().id()).append(finding.message("en")));
        findings = current;
        if (!published.equals(text.toString())) {
            published = text.toString();
            new ArrayList<>(listeners).forEach(listener -> listener.accept(current));
        }
    }
}
