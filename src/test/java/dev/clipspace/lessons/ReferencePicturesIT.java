package dev.clipspace.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.clipspace.testing.DrawingBuffer;
import dev.clipspace.testing.Project;
import dev.clipspace.testing.ReferenceCase;
import dev.clipspace.testing.SiteTest;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ReferencePicturesIT extends SiteTest {
    @TestFactory
    Stream<DynamicTest> everyCaseGivesItsPictureWithoutAGlError() {
        List<ReferenceCase> cases = ReferenceCase.all();
        assertEquals(123, cases.size());
        return cases.stream()
                .map(reference -> dynamicTest(reference.name(), () -> {
                    assertShows(reference.route("embed"), reference.name());
                    assertEquals(List.of(), spy.glErrors());
                }));
    }

    @Test
    void anErrorOfOneDegreeFailsAndLeavesItsPictures() {
        DrawingBuffer offByOne = picture("#/embed/rotate-matrix?angle=46");
        DrawingBuffer expected = ReferenceCase.picture("rotate-matrix");
        for (int edgeSlack = 0; edgeSlack <= 1; edgeSlack++) {
            int slack = edgeSlack;
            assertThrows(AssertionError.class, () -> offByOne.assertMatches(expected, "one-degree-on-purpose", slack));
        }
        for (String kind : List.of("actual", "expected", "difference")) {
            assertTrue(Files.exists(Project.TARGET.resolve("picture-failures/one-degree-on-purpose-" + kind + ".png")));
        }
    }

    @TestFactory
    Stream<DynamicTest> thePixelRatioChangesNothing() {
        return Stream.of(1.5, 2.0)
                .map(ratio -> dynamicTest("ratio " + ratio, () -> {
                    reopenWith(options().setDeviceScaleFactor(ratio));
                    for (ReferenceCase reference : ReferenceCase.all()) {
                        assertShows(reference.route("embed"), reference.name());
                    }
                    assertEquals(ratio, number("devicePixelRatio"), 0.01);
                }));
    }

    private void assertShows(String route, String name) {
        DrawingBuffer actual = picture(route);
        actual.assertMatches(ReferenceCase.picture(name), name, isReferenceRenderer() ? 0 : 1);
    }

    /** The pictures were made by SwiftShader. On another renderer an edge may move by one pixel. */
    private boolean isReferenceRenderer() {
        return (Boolean) page.evaluate("""
                () => window.isSwiftShader ??= (gl => gl.getParameter(
                    gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL).includes('SwiftShader')
                )(spy.liveContexts()[0])""");
    }
}
