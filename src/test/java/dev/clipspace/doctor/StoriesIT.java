package dev.clipspace.doctor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.clipspace.testing.BrowserTest;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Which frame is examined, and when findings come and go. */
class StoriesIT extends BrowserTest {
    private static final Map<String, String> STORIES = Map.ofEntries(
            Map.entry("drewOnceLongAgo", "error:behind-camera error:behind-camera"),
            Map.entry(
                    "redrawnOnDemand", "healthy error:behind-camera healthy error:off-screen healthy error:collapsed"),
            Map.entry("brokenAndMendedWhileAnimating", "healthy error:behind-camera healthy"),
            Map.entry("heavyBrokenAndMended", "healthy error:behind-camera healthy"),
            Map.entry("animationEndsBlank", "error:behind-camera"),
            Map.entry("timerEndsBlank", "error:behind-camera"),
            Map.entry("timerEndsBlankAfterSeveralDraws", "error:behind-camera"),
            Map.entry("blankAnimationsAreCancelled", "error:behind-camera error:behind-camera healthy"),
            Map.entry("tidyAnimationsAreCancelled", "healthy healthy healthy healthy"),
            Map.entry("waitsForAPicture", "note:no-draw healthy"),
            Map.entry("textureArrivesLate", "error:texture-incomplete healthy"),
            Map.entry("leaks", "note:leak healthy"),
            Map.entry("alwaysInAFramebuffer", "error:framebuffer-bound"),
            Map.entry("picksInAFramebuffer", "healthy"),
            Map.entry("clearsInOneCallbackAndDrawsInAnother", "healthy"),
            Map.entry("callsGetErrorItself", "0 1280 1281 0"),
            Map.entry("failsAmongManyCalls", "lineWidth(−1)"),
            Map.entry("losesItsContext", "error:behind-camera note:not-examined true 0 error:off-screen"),
            Map.entry("isBuiltAgain", "shader-compile error:behind-camera healthy"),
            Map.entry("hasSixteenContexts", "error:behind-camera lost:0"),
            Map.entry("handsItsCanvasOver", "error:behind-camera note:no-draw"));

    @Test
    void followsAPageOverTime() {
        DoctorPage.open(page, "en", "data-quiet");
        Map<String, Object> seen = new TreeMap<>();
        for (String story : new TreeMap<>(STORIES).keySet()) {
            seen.put(story, page.evaluate("tell", story));
        }
        assertEquals(new TreeMap<>(STORIES), seen);
    }
}
