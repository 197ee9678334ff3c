package dev.clipspace.lessons;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.options.ReducedMotion;
import dev.clipspace.testing.DrawingBuffer;
import dev.clipspace.testing.SiteTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationsIT extends SiteTest {
    @ParameterizedTest
    @CsvSource({
        "moving-point, setInterval 200",
        "spinning-triangle, setInterval 10",
        "trampoline, requestAnimationFrame",
        "sliding-fan, requestAnimationFrame",
        "cube-orbit, requestAnimationFrame"
    })
    void eachMovesOnItsOwnTimerAndLeavesNothingBehind(String id, String timer) {
        DrawingBuffer first = picture("#/embed/" + id);
        int buffers = spy.buffersMade();
        spy.awaitDrawAfter(spy.draws() + 2);
        page.waitForCondition(() -> DrawingBuffer.of(page).differences(first) > 100);
        assertEquals(List.of(timer), spy.timersThatDrew());
        assertEquals(buffers, spy.buffersMade());
        assertEquals(List.of(), spy.glErrors());

        go("#/nowhere");
        assertEquals(List.of(), spy.timers());
        assertEquals(0, spy.liveObjects());
        assertEquals(0, spy.liveContexts());
    }

    @Test
    void aTimeHoldsThePictureStill() {
        picture("#/embed/cube-orbit?t=250");
        assertEquals(List.of(), spy.timers());
    }

    @Test
    void whoeverAsksForLessMotionPressesPlay() {
        reopenWith(options().setReducedMotion(ReducedMotion.REDUCE));
        for (String route : List.of("#/lesson/sliding-fan", "#/embed/sliding-fan")) {
            picture(route);
            assertThat(button("Play")).isVisible();
            frames(3);
            int draws = spy.draws();
            frames(5);
            assertEquals(draws, spy.draws());
            button("Play").click();
            spy.awaitDrawAfter(draws + 4);
        }
    }
}
