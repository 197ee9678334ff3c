package dev.clipspace.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import dev.clipspace.testing.StaticServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureIT extends SketchTest {
    private static final Map<String, String> CORS = Map.of("Access-Control-Allow-Origin", "*");

    @TempDir
    Path folder;

    /** Every picture is red above and blue below. */
    @BeforeEach
    void makePictures() throws IOException {
        load("");
        String url = (String) page.evaluate("""
                () => {
                  window.flag = (width, height) => {
                    const canvas = Object.assign(document.createElement('canvas'), {width, height});
                    const pen = canvas.getContext('2d', {willReadFrequently: true});
                    for (const [color, rows] of [['blue', height], ['red', height / 2]]) {
                      pen.fillStyle = color;
                      pen.fillRect(0, 0, width, rows);
                    }
                    return canvas;
                  };
                  window.decoded = async properties => {
                    const image = Object.assign(new Image(), properties);
                    await image.decode();
                    return image;
                  };
                  return flag(30, 20).toDataURL();
                }""");
        Files.write(folder.resolve("flag.png"), Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)));
    }

    @Test
    void anyPictureOfAnySizeShowsUpright() {
        for (String picture : List.of(
                "flag(32, 32)",
                "flag(30, 20)",
                "flag(20, canvas.getContext('webgl').getParameter(WebGLRenderingContext.MAX_TEXTURE_SIZE) + 1)",
                "await createImageBitmap(flag(32, 32))",
                "await decoded({src: flag(30, 20).toDataURL(), width: 32, height: 32})")) {
            page.evaluate("async () => { window.given = " + picture + "; }");
            for (String sketch : List.of("smooth", "exact")) {
                run(sketch);
                assertFlag();
            }
        }
        assertEquals(
                false, page.evaluate("(gl => gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL))(canvas.getContext('webgl'))"));
    }

    @Test
    void pixelsStayExactAndArePremultiplied() {
        run("pixels");
        assertPixel(30, 9, 255, 0, 0, 255);
        assertPixel(30, 10, 0, 255, 0, 255);
        assertPixel(30, 20, 0, 0, 128, 128);
    }

    @Test
    void anImageIsGreyUntilItArrives() {
        page.evaluate("""
                () => {
                  window.given = Object.assign(new Image(), {src: flag(30, 20).toDataURL()});
                  own('smooth');
                }""");
        assertPixel(30, 15, 128, 128, 128, 255);
        page.evaluate("given.decode()");
        frames(1);
        page.evaluate("(gl => gl.drawElements(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, 0))(canvas.getContext('webgl'))");
        assertFlag();
    }

    @Test
    void anEmptyPictureIsRefused() {
        page.evaluate("() => { window.given = flag(0, 0); }");
        run("smooth");
        assertFailure("picture is empty");
    }

    @Test
    void dataAndBlobAddressesLoad() {
        for (String url : List.of(
                "flag(30, 20).toDataURL()",
                "URL.createObjectURL(await new Promise(done => flag(30, 20).toBlob(done)))")) {
            page.evaluate("async () => { window.given = " + url + "; spy.draws = 0; }");
            run("loaded");
            spy.awaitDrawAfter(0);
            assertFlag();
        }
    }

    @Test
    void anotherHostMustConsent() throws IOException {
        try (StaticServer open = new StaticServer(folder, CORS);
                StaticServer shut = new StaticServer(folder)) {
            give(open.url("flag.png"));
            run("loaded");
            spy.awaitDrawAfter(0);
            assertFlag();
            give(shut.url("flag.png"));
            run("loaded");
            assertFailure(shut.url("flag.png") + " could not be loaded");
        }
    }

    @Test
    void theContextMayBeLostWhileAPictureLoads() throws IOException {
        try (StaticServer server = new StaticServer(folder, CORS)) {
            List<Route> held = new ArrayList<>();
            page.route("**/flag.png", held::add);
            give(server.url("flag.png"));
            run("loaded");
            page.waitForCondition(() -> !held.isEmpty());
            spy.loseContexts();
            spy.restoreContexts();
            assertEquals(0, spy.draws());
            held.forEach(Route::resume);
            page.unroute("**/flag.png");
            spy.awaitDrawAfter(0);
            assertFlag();
        }
    }

    private void assertFlag() {
        assertPixel(30, 4, 255, 0, 0, 255);
        assertPixel(30, 25, 0, 0, 255, 255);
    }
}
