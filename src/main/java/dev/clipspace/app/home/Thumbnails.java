package dev.clipspace.app.home;

import dev.clipspace.app.lesson.LessonPlayer;
import dev.clipspace.app.shell.Delay;
import dev.clipspace.app.shell.Notice;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import dev.clipspace.browser.Pictures;
import dev.clipspace.lessons.Catalog;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** Runs each lesson for one frame, one a task, on a single shared context, and keeps a copy of its picture. */
final class Thumbnails implements LessonPlayer.Watcher {
    /** Far enough in for every animation to have moved. */
    private static final double MOMENT_MILLIS = 1200;

    private static final Map<String, HTMLCanvasElement> DONE = new HashMap<>();

    private record Job(Catalog.Entry entry, HTMLElement frame) {}

    private final List<Job> jobs = new ArrayList<>();
    private final HTMLCanvasElement shared = canvas();
    private final Notice notice;
    private final Scope contextScope = new Scope();
    private final Delay nextTask;
    private Optional<LessonPlayer> lessons = Optional.empty();

    Thumbnails(Notice notice, Scope scope) {
        this.notice = notice;
        nextTask = new Delay(scope, this::runNext);
        scope.onClose(contextScope::close);
    }

    void add(Catalog.Entry entry, HTMLElement frame) {
        HTMLCanvasElement done = DONE.get(entry.id());
        if (done == null) {
            jobs.add(new Job(entry, frame));
            nextTask.start(0);
        } else {
            frame.appendChild(done);
        }
    }

    @Override
    public void drawn(LessonStage stage, double millis) {
        Job job = jobs.get(0);
        if (job.frame().getFirstChild() == null) {
            HTMLCanvasElement copy = canvas();
            Pictures.stretchOnto(copy, shared);
            // A copy from a lost context is blank. The player draws the lesson again when the context returns.
            if (!lessons.orElseThrow().player().gl().isContextLost()) {
                job.frame().appendChild(copy);
                DONE.put(job.entry().id(), copy);
            }
        }
        nextTask.start(0);
    }

    private void runNext() {
        jobs.removeIf(job -> job.frame().getFirstChild() != null);
        if (jobs.isEmpty()) {
            contextScope.close();
            return;
        }
        if (lessons.isEmpty()) {
            lessons = LessonPlayer.on(shared, notice, contextScope);
            lessons.ifPresent(this::prepare);
        }
        Lesson lesson = jobs.get(0).entry().lesson().get();
        lessons.ifPresent(player -> player.run(lesson, LessonPlayer.originalShaders(lesson)));
    }

    private void prepare(LessonPlayer player) {
        player.watch(this);
        player.player().setPaused(true);
        player.player().seek(MOMENT_MILLIS);
        // A lesson that this device cannot run says why on its own page; the others still get their pictures.
        player.recoverWith(error -> {
            jobs.get(0).frame().appendChild(canvas());
            nextTask.start(0);
            return true;
        });
    }

    private static HTMLCanvasElement canvas() {
        HTMLCanvasElement canvas = (HTMLCanvasElement) View.element("canvas", "");
        canvas.setWidth(LessonPlayer.SIZE);
        canvas.setHeight(LessonPlayer.SIZE);
        return canvas;
    }
}
