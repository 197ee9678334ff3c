package dev.clipspace.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import dev.clipspace.testing.BrowserTest;
import dev.clipspace.testing.Compiled;
import dev.clipspace.testing.Project;
import dev.clipspace.testing.StaticServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Runs Clipspace and its peers side by side in one page. The page's half is {@code bench/race.js}. */
public abstract class Bench extends BrowserTest {
    /** Isolation sharpens the page's clock from 100 µs to 5 µs. */
    private static final Map<String, String> ISOLATED =
            Map.of("Cross-Origin-Opener-Policy", "same-origin", "Cross-Origin-Embedder-Policy", "require-corp");

    /** Serves the whole checkout. */
    protected static StaticServer server;

    private record Lane(String library, List<Double> answer, double best) {}

    @BeforeAll
    static void serve() throws IOException {
        server = new StaticServer(Project.ROOT, ISOLATED);
    }

    @AfterAll
    static void stopServing() {
        server.close();
    }

    /** Slows the page's CPU by a factor; 1 is full speed. */
    static void slowDown(Page page, int rate) {
        JsonObject setting = new JsonObject();
        setting.addProperty("rate", rate);
        page.context().newCDPSession(page).send("Emulation.setCPUThrottlingRate", setting);
    }

    /** Opens a fresh page with our program, compiled as the site is, and a module from {@code bench/peers}. */
    protected void load(Class<?> ours, String peers) {
        page.navigate(server.url("bench/page.html"));
        page.addScriptTag(new Page.AddScriptTagOptions().setPath(Compiled.script(ours)));
        page.evaluate("async url => { await import(url); }", server.url("bench/peers/" + peers));
    }

    /**
     * Each library's best milliseconds a run. Fails unless every answer is within the tolerance of ours, taken
     * relatively for numbers above 1.
     */
    protected Map<String, Double> race(String work, int size, int rounds, double tolerance) {
        String json = (String) page.evaluate("given => race(...given)", List.of(work, size, rounds));
        List<Lane> lanes = List.of(new Gson().fromJson(json, Lane[].class));
        List<Double> ours = lanes.stream()
                .filter(lane -> lane.library().equals(Table.OURS))
                .findFirst()
                .orElseThrow()
                .answer();
        Map<String, Double> times = new TreeMap<>();
        for (Lane lane : lanes) {
            String who = work + " in " + lane.library();
            assertEquals(ours.size(), lane.answer().size(), who);
            for (int i = 0; i < ours.size(); i++) {
                double expected = ours.get(i);
                assertEquals(
                        expected, lane.answer().get(i), tolerance * Math.max(1, Math.abs(expected)), who + " at " + i);
            }
            times.put(lane.library(), lane.best());
        }
        return times;
    }
}
