package dev.clipspace.gl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLImageElement;

/** One run of a {@link Sketch}, from its start to its teardown. Nothing asked for here outlives the run. */
public final class Stage {
    private final Player player;

    @Nullable
    Timer timer;

    @Nullable
    Frame frame;

    int picturesLoading;

    Stage(Player player) {
        this.player = player;
    }

    /** Draws a frame at each tick of the timer. Without this call the sketch is drawn only when needed. */
    public void animate(Timer timer) {
        this.timer = timer;
    }

    /** The drawing buffer's width over its height. */
    public double aspect() {
        return (double) player.gl().getDrawingBufferWidth() / player.gl().getDrawingBufferHeight();
    }

    /**
     * Loads a picture into an image element and hands it over. No frame is drawn until every picture has arrived,
     * and one that arrives after the run has ended is dropped.
     */
    public void loadImage(String url, Consumer<HTMLImageElement> onLoad) {
        HTMLImageElement image = (HTMLImageElement) HTMLDocument.current().createElement("img");
        image.setSrc(url);
        if (image.getNaturalWidth() > 0) {
            // The browser had it ready, so a restart shows no blank frame.
            onLoad.accept(image);
            return;
        }
        picturesLoading++;
        image.addEventListener(
                "load",
                event -> player.during(this, () -> {
                    onLoad.accept(image);
                    picturesLoading--;
                    player.redraw();
                }));
        image.addEventListener(
                "error",
                event -> player.during(this, () -> {
                    throw new IllegalStateException("The picture " + url + " could not be loaded");
                }));
    }
}
