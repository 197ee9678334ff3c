package dev.clipspace.gl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLImageElement;

/** One run of a {@link Sketch}, from its start to its teardown. Nothing asked for here outlives the run. */
public final class Stage {
    private static final int LONGEST_URL_SHOWN = 200;

    private final Player player;
    final Listeners listeners = new Listeners();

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
        if (frame != null) {
            player.updateTimer();
        }
    }

    /** The drawing buffer's width over its height. */
    public double aspect() {
        int height = player.gl().getDrawingBufferHeight();
        // A lost context has no size.
        return height == 0 ? 1 : (double) player.gl().getDrawingBufferWidth() / height;
    }

    /** Listens until the run ends. Unless the sketch is playing, a frame is drawn after each event. */
    public void listen(EventTarget target, String type, Consumer<Event> listener) {
        listeners.add(
                target,
                type,
                event -> player.during(this, () -> {
                    listener.accept(event);
                    if (timer == null || player.isPaused()) {
                        player.redraw();
                    }
                }));
    }

    /** A {@link Texture#of texture} of the picture that {@link #loadImage} brings. */
    public Texture loadTexture(String url) {
        Texture texture = Texture.of(player.gl(), Texture.grey());
        loadImage(url, texture::update);
        return texture;
    }

    /**
     * Loads a picture into an image element and hands it over. No frame is drawn until every picture has arrived,
     * one that arrives after the run has ended is dropped, and one that WebGL may not read fails the run.
     */
    public void loadImage(String url, Consumer<HTMLImageElement> onLoad) {
        HTMLImageElement image = (HTMLImageElement) HTMLDocument.current().createElement("img");
        if (!url.startsWith("data:") && !url.startsWith("blob:")) {
            // WebGL reads another host's picture only if it was fetched with that host's consent.
            image.setCrossOrigin("anonymous");
        }
        image.setSrc(url);
        if (image.getNaturalWidth() > 0) {
            // The browser had it ready, so a restart shows no blank frame.
            onLoad.accept(image);
            return;
        }
        picturesLoading++;
        listen(image, "load", event -> {
            picturesLoading--;
            onLoad.accept(image);
        });
        listen(image, "error", event -> {
            throw new IllegalStateException("The picture "
                    .concat(url.substring(0, Math.min(url.length(), LONGEST_URL_SHOWN)))
                    .concat(" could not be loaded. It is missing or damaged, its host sends no CORS header,"
                            + " or the page is on file:// and needs a data: URL"));
        });
    }
}
