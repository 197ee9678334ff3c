package dev.clipspace.testing;

import com.microsoft.playwright.Page;
import java.util.List;

/** Watches what a page does with WebGL and timers, and lets a test take its context away. See {@code gl-spy.js}. */
public final class GlSpy {
    private final Page page;

    /** Watches every document that the page loads from now on, and keeps their drawing buffers readable. */
    public GlSpy(Page page) {
        this.page = page;
        page.addInitScript(Project.ROOT.resolve("src/test/resources/gl-spy.js"));
    }

    /** Clears and draw calls so far. */
    public int draws() {
        return count("spy.draws");
    }

    public void awaitDrawAfter(int draws) {
        page.waitForFunction("draws => spy.draws > draws", draws);
    }

    public int buffersMade() {
        return count("spy.buffersMade");
    }

    /** GL objects made and not deleted. */
    public int liveObjects() {
        return count("spy.liveObjects()");
    }

    public int liveContexts() {
        return count("spy.liveContexts().length");
    }

    /** Listeners added to the window and the document, less those removed. */
    public int listeners() {
        return count("spy.listeners");
    }

    /** The timers that are waiting, such as "setInterval 200" and "requestAnimationFrame". */
    public List<String> timers() {
        return texts("[...spy.timers.values()]");
    }

    /** The timers inside which something was drawn. */
    public List<String> timersThatDrew() {
        return texts("[...spy.drawnBy].filter(timer => timer !== 'no timer')");
    }

    /** The names of the WebGL 1 methods called so far. */
    public List<String> calls() {
        return texts("spy.calls");
    }

    /** The pending GL error of each live context that has one. */
    public List<String> glErrors() {
        return texts("spy.liveContexts().map(gl => gl.getError()).filter(Boolean)");
    }

    public void loseContexts() {
        page.evaluate("""
                () => {
                  window.lost = spy.liveContexts().map(gl => [gl, gl.getExtension('WEBGL_lose_context')]);
                  return Promise.all(lost.map(([gl, extension]) => new Promise(done => {
                    gl.canvas.addEventListener('webglcontextlost', event => {
                      if (!event.defaultPrevented) lost = lost.filter(([other]) => other !== gl);
                      setTimeout(done);
                    }, {once: true});
                    extension.loseContext();
                  })));
                }""");
    }

    /** Restores those lost contexts whose page asked for it, as a browser would. */
    public void restoreContexts() {
        page.evaluate("""
                () => Promise.all(lost.map(([gl, extension]) => new Promise(done => {
                  gl.canvas.addEventListener('webglcontextrestored', () => setTimeout(done), {once: true});
                  extension.restoreContext();
                })))""");
    }

    private int count(String expression) {
        return ((Number) page.evaluate(expression)).intValue();
    }

    private List<String> texts(String expression) {
        return ((List<?>) page.evaluate(expression))
                .stream().map(String::valueOf).toList();
    }
}
