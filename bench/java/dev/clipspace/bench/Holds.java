package dev.clipspace.bench;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** Finds, in Chromium's own trace, the longest that the site's scripts hold the main thread in one task. */
final class Holds {
    /** Marks the waits that are the browser's own: making a context, and compiling and linking shaders. */
    static final String MARK_BROWSERS_WORK = """
            for (const [owner, name] of [
              [HTMLCanvasElement.prototype, 'getContext'],
              [WebGLRenderingContext.prototype, 'getShaderParameter'],
              [WebGLRenderingContext.prototype, 'getProgramParameter'],
            ]) {
              const original = owner[name];
              owner[name] = function (...given) {
                console.time('browser');
                try { return original.apply(this, given); } finally { console.timeEnd('browser'); }
              };
            }""";

    private static final Set<String> SCRIPTS = Set.of("FunctionCall", "EvaluateScript");

    private record Data(String url) {}

    private record Args(Data data) {}

    private record Event(String name, String ph, int pid, int tid, double ts, double dur, Args args) {
        boolean contains(Event other) {
            return other != this && pid == other.pid && tid == other.tid && ts <= other.ts && other.ts < ts + dur;
        }

        boolean isOurs() {
            return SCRIPTS.contains(name)
                    && args.data() != null
                    && String.valueOf(args.data().url()).contains("/web/");
        }
    }

    private record Trace(List<Event> traceEvents) {}

    private Holds() {}

    /** In milliseconds. Layout that a script forces counts, and so do the editor and the highlighter. */
    static double longestDuring(Page page, Runnable work) {
        Browser browser = page.context().browser();
        browser.startTracing(
                page,
                new Browser.StartTracingOptions()
                        .setCategories(List.of(
                                "devtools.timeline", "disabled-by-default-devtools.timeline", "blink.console")));
        work.run();
        List<Event> events = new Gson()
                .fromJson(new String(browser.stopTracing(), StandardCharsets.UTF_8), Trace.class)
                .traceEvents();
        List<Event> ours = events.stream().filter(Event::isOurs).toList();
        List<Event> marks =
                events.stream().filter(event -> event.name().equals("browser")).toList();
        return events.stream()
                        .filter(event -> event.name().equals("RunTask") && event.dur() > 1000)
                        .mapToDouble(task ->
                                held(ours.stream().filter(task::contains).toList(), marks))
                        .max()
                        .orElse(0)
                / 1000;
    }

    private static double held(List<Event> scripts, List<Event> marks) {
        double micros = 0;
        for (Event script : scripts) {
            if (scripts.stream().noneMatch(outer -> outer.contains(script) && outer.dur() > script.dur())) {
                micros += script.dur()
                        + marks.stream()
                                .filter(script::contains)
                                .mapToDouble(mark -> mark.ph().equals("b") ? mark.ts() : -mark.ts())
                                .sum();
            }
        }
        return micros;
    }
}
