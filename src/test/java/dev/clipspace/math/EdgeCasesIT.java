package dev.clipspace.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.clipspace.testing.BrowserTest;
import dev.clipspace.testing.Compiled;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EdgeCasesIT extends BrowserTest {
    @Test
    void holdInTheBrowser() {
        List<String> printed = new ArrayList<>();
        page.onConsoleMessage(message -> printed.add(message.text()));
        page.addScriptTag(new Page.AddScriptTagOptions().setPath(Compiled.script(EdgeCases.class)));
        frames(1);
        assertEquals(EdgeCases.all().stream().map(Case::name).toList(), printed);
    }
}
