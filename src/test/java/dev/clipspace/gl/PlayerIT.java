package dev.clipspace.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayerIT extends SketchTest {
    /** Every parameter of the context, and of its first attribute. */
    private static final String STATE = """
            () => {
              const gl = canvas.getContext('webgl'), state = {};
              for (const name in gl) {
                const value = typeof gl[name] === 'number' && /^[A-Z]/.test(name) ? gl.getParameter(gl[name]) : null;
                if (value !== null) state[name] = String(/STENCIL.*MASK/.test(name) ? value & 255 : value);
              }
              const divisor = gl.getExtension('ANGLE_instanced_arrays').VERTEX_ATTRIB_ARRAY_DIVISOR_ANGLE;
              state.attribute = String([divisor, gl.VERTEX_ATTRIB_ARRAY_ENABLED, gl.CURRENT_VERTEX_ATTRIB]
                .map(name => gl.getVertexAttrib(0, name)));
              return state;
            }""";

    @Test
    void theNextSketchGetsAContextAsNew() {
        run("nothing");
        Object fresh = page.evaluate(STATE);
        run("instances");
        page.evaluate("""
                () => {
                  const gl = canvas.getContext('webgl');
                  for (const name of ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'POLYGON_OFFSET_FILL', 'SAMPLE_COVERAGE',
                    'SAMPLE_ALPHA_TO_COVERAGE', 'SCISSOR_TEST', 'STENCIL_TEST']) gl.enable(gl[name]);
                  for (const name of ['PACK_ALIGNMENT', 'UNPACK_ALIGNMENT', 'UNPACK_FLIP_Y_WEBGL',
                    'UNPACK_PREMULTIPLY_ALPHA_WEBGL']) gl.pixelStorei(gl[name], 1);
                  for (const name of ['blendColor', 'clearColor', 'clearDepth', 'colorMask', 'depthMask', 'depthRange',
                    'lineWidth', 'polygonOffset', 'sampleCoverage', 'scissor', 'stencilMask', 'viewport']) {
                    gl[name](name.endsWith('Mask') ? 0 : 0.5, 0.5, 2, 2);
                  }
                  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
                  gl.disable(gl.DITHER); gl.clearStencil(1); gl.hint(gl.GENERATE_MIPMAP_HINT, gl.NICEST);
                  gl.blendEquation(gl.FUNC_SUBTRACT); gl.blendFunc(gl.ZERO, gl.ONE); gl.depthFunc(gl.NEVER);
                  gl.cullFace(gl.FRONT); gl.frontFace(gl.CW); gl.vertexAttrib4f(0, 1, 2, 3, 4);
                  gl.stencilFunc(gl.NEVER, 1, 1); gl.stencilOp(gl.ZERO, gl.ZERO, gl.ZERO);
                  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture()); gl.activeTexture(gl.TEXTURE3);
                  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
                  gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
                  gl.getExtension('ANGLE_instanced_arrays').vertexAttribDivisorANGLE(0, 2);
                  window.arrays = gl.getExtension('OES_vertex_array_object');
                  arrays.bindVertexArrayOES(window.array = arrays.createVertexArrayOES());
                }""");
        run("nothing");
        assertEquals(fresh, page.evaluate(STATE));
        assertEquals(0, spy.liveObjects());
        assertEquals(false, page.evaluate("arrays.isVertexArrayOES(array)"));
    }

    @Test
    void thePictureReturnsAfterALostContextAtTheSizeOfThatMoment() {
        run("instances");
        spy.loseContexts();
        page.evaluate("canvas.style.width = '120px'");
        awaitBuffer(120, 60);
        spy.restoreContexts();
        assertPixel(115, 55, 0, 255, 0, 255);
    }

    @Test
    void aContextLostAtAnyCallOfTheStartIsNoFailure() {
        run("nothing");
        page.evaluate("() => { window.given = Object.assign(document.createElement('canvas'), {width: 3}); }");
        for (String call : List.of(
                "createTexture",
                "texImage2D",
                "createShader",
                "linkProgram",
                "getUniformLocation",
                "getActiveUniform",
                "bufferData",
                "drawElements")) {
            page.evaluate("""
                    call => new Promise(done => {
                      const prototype = WebGLRenderingContext.prototype, original = prototype[call];
                      const gl = canvas.getContext('webgl'), loser = gl.getExtension('WEBGL_lose_context');
                      const owner = Object.hasOwn(gl, call) ? gl : prototype, before = owner[call];
                      owner[call] = (...given) => {
                        owner[call] = before;
                        loser.loseContext();
                        return original.apply(gl, given);
                      };
                      canvas.addEventListener('webglcontextlost', () => setTimeout(() => {
                        spy.draws = 0;
                        loser.restoreContext();
                      }), {once: true});
                      canvas.addEventListener('webglcontextrestored', () => setTimeout(done), {once: true});
                      run('smooth');
                    })""", call);
            assertEquals(1, spy.draws(), call);
            assertEquals(0, alert().count(), call);
        }
    }

    @Test
    void timeAndTimersRestWhilePausedOrHidden() {
        Map.of("frames", "requestAnimationFrame", "interval", "setInterval 20").forEach((sketch, timer) -> {
            run(sketch);
            assertEquals(List.of(timer), spy.timers());
            assertRests("pause('true')", "pause('false')");
            assertRests(hidden(true), hidden(false));
        });
    }

    @Test
    void aListenerRedrawsAndEndsWithItsRun() {
        run("listening");
        page.evaluate("dispatchEvent(new Event('poke'))");
        assertPixel(0, 0, 0, 0, 255, 255);
        int listeners = spy.listeners();
        run("nothing");
        assertEquals(listeners - 1, spy.listeners());
    }

    @Test
    void closingFreesEverything() {
        load("");
        page.locator("canvas").waitFor();
        int listeners = spy.listeners();
        run("instances");
        run("frames");
        page.evaluate("shut('')");
        assertEquals(
                List.of(0, 0, listeners, 0),
                List.of(
                        spy.liveObjects(),
                        spy.liveContexts(),
                        spy.listeners(),
                        spy.timers().size()));
    }

    @Test
    void theBufferFollowsCssAndThePixelRatio() {
        load("width: 100px; height: 50px; padding: 7px; border: 3px solid");
        run("green");
        awaitBuffer(100, 50);
        page.evaluate("canvas.style.width = '200px'");
        awaitBuffer(200, 50);
        assertPixel(195, 5, 0, 255, 0, 255);
        CDPSession session = context.newCDPSession(page);
        for (double ratio : new double[] {2, 1.5}) {
            // Zooming changes the window's CSS size too.
            String metrics = "{width: %d, height: 600, deviceScaleFactor: %s, mobile: false}"
                    .formatted((int) (1200 / ratio), ratio);
            session.send(
                    "Emulation.setDeviceMetricsOverride",
                    JsonParser.parseString(metrics).getAsJsonObject());
            awaitBuffer((int) (200 * ratio), (int) (50 * ratio));
        }
    }

    @Test
    void aCanvasWithoutACssSizeDoesNotGrow() {
        reopenWith(options().setDeviceScaleFactor(1.5));
        Map.of(
                        "",
                        60,
                        "padding: 5px",
                        60,
                        "width: 100px",
                        100,
                        "height: 50px",
                        100,
                        "max-width: 100%",
                        60,
                        "display: none",
                        60)
                .forEach((style, width) -> {
                    load(style);
                    run("green");
                    frames(1);
                    page.evaluate("canvas.style.display = ''");
                    frames(4);
                    assertEquals(
                            List.of(width * 3 / 2, width * 3 / 4),
                            page.evaluate("[canvas.width, canvas.height]"),
                            style);
                });
    }

    @Test
    void withoutWebGlThePageSaysSo() {
        load("");
        page.evaluate("() => { canvas.getContext = () => null; play('green'); }");
        assertFailure("WebGL is switched off");
    }

    private void assertRests(String stop, String resume) {
        page.evaluate(stop);
        assertEquals(List.of(), spy.timers());
        double millis = number("millis");
        frames(3);
        assertEquals(millis, number("millis"));
        int draws = spy.draws();
        page.evaluate(resume);
        spy.awaitDrawAfter(draws);
        assertNotEquals(millis, number("millis"));
    }

    private static String hidden(boolean hidden) {
        return "Object.defineProperty(document, 'hidden', {value: " + hidden + ", configurable: true})"
                + ".dispatchEvent(new Event('visibilitychange'))";
    }

    private void awaitBuffer(int width, int height) {
        page.waitForFunction("canvas.width === " + width + " && canvas.height === " + height);
    }
}
