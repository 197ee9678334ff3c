package dev.clipspace.app.inspect;

import dev.clipspace.app.lesson.LessonPlayer;
import dev.clipspace.app.shell.Delay;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import dev.clipspace.doctor.Doctor;
import dev.clipspace.gl.Player;
import dev.clipspace.lessons.Factor;
import dev.clipspace.lessons.LessonStage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Records what a lesson sends to WebGL, and shows it as the numbers, the overlays and the list of calls. */
public final class Inspector implements LessonPlayer.Watcher {
    /** Digits that change faster than this cannot be read. */
    private static final int READABLE_MILLIS = 125;

    private final Player player;
    private final Recorder recorder;
    private final Delay nextReading;
    private final List<Panel> panels = new ArrayList<>();
    private @Nullable OverlayPanel overlays;
    private @Nullable Exporter exporter;
    private Trace trace = new Trace(false);
    private @Nullable LessonStage stage;
    private boolean complete;

    /** Whether the learner has touched a control since the last frame. */
    private boolean touched;

    private Inspector(Player player, Scope scope) {
        this.player = player;
        recorder = new Recorder(player.gl());
        nextReading = new Delay(scope, this::showFrame);
    }

    /** Call it before the lesson starts. The doctor measures where the vertices land. */
    public static void attach(View page, LessonPlayer lessons, Doctor doctor, Scope scope) {
        Inspector inspector = new Inspector(lessons.player(), scope);
        lessons.watch(inspector);
        scope.listenFirst(page.root(), "input", event -> inspector.touched = true);
        scope.listenFirst(page.root(), "change", event -> inspector.touched = true);
        scope.onClose(inspector.recorder::release);
        // The picture is painted first.
        Delay afterPaint = new Delay(scope, () -> inspector.build(page, doctor, scope));
        int frame = Window.requestAnimationFrame(time -> afterPaint.start(0));
        scope.onClose(() -> Window.cancelAnimationFrame(frame));
    }

    @Override
    public void starting() {
        trace = new Trace(exporter != null && exporter.isWanted());
        complete = false;
        recorder.recordInto(trace);
    }

    @Override
    public void drawing() {
        trace.beginFrame();
        complete = false;
        recorder.recordInto(trace);
    }

    @Override
    public void drawn(LessonStage stage, double millis) {
        recorder.recordInto(null);
        boolean playing = stage.pace().isPresent() && !player.isPaused() && stage.equals(this.stage);
        this.stage = stage;
        complete = true;
        if (exporter != null && trace.keepsEverything()) {
            exporter.save(trace);
            recorder.release();
        }
        if (overlays != null) {
            overlays.update();
        }
        if (playing && !touched) {
            nextReading.start(READABLE_MILLIS);
        } else {
            nextReading.cancel();
            showFrame();
        }
        touched = false;
    }

    /** False while a picture is loading or after a failure. What is on show then stays. */
    boolean hasFrame() {
        return complete;
    }

    Trace trace() {
        return trace;
    }

    List<Factor> product() {
        return stage == null ? List.of() : stage.product();
    }

    String vertexShader() {
        return stage == null ? "" : stage.shaders().vertex();
    }

    private void build(View page, Doctor doctor, Scope scope) {
        View calls = View.of("calls").appendTo(page.part("calls"));
        exporter = new Exporter(calls, player, scope);
        panels.add(new Panel(calls.part("listing"), this, scope, () -> CallsView.of(trace)));
        panels.add(new NumbersPanel(page.part("numbers"), this, scope).panel());
        overlays = new OverlayPanel(page, this, doctor, scope);
        overlays.update();
    }

    private void showFrame() {
        for (Panel panel : panels) {
            panel.show(true);
        }
    }
}
