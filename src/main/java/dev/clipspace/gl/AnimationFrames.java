package dev.clipspace.gl;

import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Window;

/** A running {@code requestAnimationFrame} loop. */
final class AnimationFrames implements AnimationFrameCallback {
    private final Runnable tick;
    private int request;

    AnimationFrames(Runnable tick) {
        this.tick = tick;
        request = Window.requestAnimationFrame(this);
    }

    @Override
    public void onAnimationFrame(double timestamp) {
        // Asked for first, so that the tick can cancel it.
        request = Window.requestAnimationFrame(this);
        tick.run();
    }

    void cancel() {
        Window.cancelAnimationFrame(request);
    }
}
