package dev.clipspace.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The doctor on other libraries' pages. It is here, and not among the tests, because they come from npm. */
class DoctorLibrariesBench extends Bench {
    @ParameterizedTest
    @ValueSource(
            strings = {"three, with shadows", "three, with bloom", "twgl, WebGL 1", "twgl, WebGL 2", "regl", "OGL"})
    void saysNothingOfAHealthyScene(String scene) {
        assertEquals(Map.of("asked", List.of(), "unasked", List.of()), consult(scene, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"three, with shadows", "twgl, WebGL 1", "twgl, WebGL 2", "regl", "OGL"})
    void findsASceneThatIsOutOfView(String scene) {
        List<?> asked = (List<?>) consult(scene, true).get("asked");
        assertTrue(asked.toString().startsWith("[error off-screen"), asked.toString());
        errors.removeIf(error -> error.contains("[off-screen]"));
    }

    private Map<?, ?> consult(String scene, boolean astray) {
        page.navigate(server.url("bench/page.html"));
        for (String script : List.of("target/web/clipspace-doctor.js", "bench/node_modules/regl/dist/regl.js")) {
            page.addScriptTag(new Page.AddScriptTagOptions().setUrl(server.url(script)));
        }
        page.evaluate("async url => { await import(url); }", server.url("bench/peers/doctor-libraries.js"));
        return (Map<?, ?>) page.evaluate("given => consult(...given)", List.of(scene, astray));
    }
}
