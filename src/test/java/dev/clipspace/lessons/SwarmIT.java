package dev.clipspace.lessons;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.clipspace.testing.DrawingBuffer;
import dev.clipspace.testing.SiteTest;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SwarmIT extends SiteTest {
    @Test
    void isAFunctionOfTheTime() {
        DrawingBuffer direct = picture("#/embed/swarm?t=4000");
        assertTrue(picture("#/lesson/swarm?t=1000").differences(direct) > 5000);
        part("time-field").fill("4000");
        part("time-field").press("Enter");
        DrawingBuffer.of(page).assertMatches(direct, "swarm");
    }

    @Test
    void drawsEveryBeadInOneCall() {
        page.addInitScript("""
                const {getExtension} = WebGLRenderingContext.prototype;
                WebGLRenderingContext.prototype.getExtension = function (name) {
                  const extension = getExtension.call(this, name);
                  if (name === 'ANGLE_instanced_arrays') {
                    extension.drawElementsInstancedANGLE = (...given) => (window.beads ??= []).push(given[4]);
                  }
                  return extension;
                };""");
        for (int count : List.of(1, 41, 100_000)) {
            open("#/embed/swarm?t=0&count=" + count);
            assertEquals(List.of(count), page.evaluate("beads"));
        }
    }

    @Test
    void showsTheTimeOfAFrameHereAlone() {
        for (String kind : List.of("embed", "lesson")) {
            picture("#/" + kind + "/swarm?t=0&count=40");
            assertThat(part("frame-time")).isVisible();
            assertThat(part("frame-time")).hasText(Pattern.compile("^\\d+\\.\\d ms a frame"));
        }
        picture("#/lesson/triangle");
        assertThat(part("frame-time")).isHidden();
    }

    @Test
    void withoutInstancingSaysWhy() {
        page.addInitScript("WebGLRenderingContext.prototype.getExtension = () => null");
        for (String kind : List.of("embed", "lesson")) {
            open("#/" + kind + "/swarm?lang=zh");
            assertThat(alert()).containsText("需要 WebGL 扩展 ANGLE_instanced_arrays");
        }
    }
}
