package dev.clipspace.gl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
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
    public void listen(EventTarget target, String type, EventListener<Event> listener) {
        listeners.add(target, type, event -> {
            try {
                listener.handleEvent(event);
            } catch (RuntimeException error) {
                player.fail(error);
            }
            if (timer == null || player.isPaused()) {
                player.redraw();
            }
        });
    }

    /** A {@link Texture#of texture} of a picture that is loaded as by {@link #loadImage}. */
    public Texture loadTexture(String url) {
        Texture texture = new Texture(player.gl(), true);
        HTMLImageElement image = request(url);
        await(image, () -> texture.upload(image));
        return texture;
    }

    /**
     * Loads a picture into an image element and hands it over. No frame is drawn until every picture has arrived,
     * one that arrives after the run has ended is dropped, and one that WebGL may not read fails the run.
     */
    public void loadImage(String url, Consumer<HTMLImageElement> onLoad) {
        HTMLImageElement image = request(url);
        await(image, () -> onLoad.accept(image));
    }

    private HTMLImageElement request(String url) {
        HTMLImageElement image = (HTMLImageElement) HTMLDocument.current().createElement("img");
        // WebGL reads another host's picture only if it was fetched with that host's consent.
        image.setCrossOrigin("anonymous");
        image.setSrc(url);
        listen(image, "error", event -> {
            throw new IllegalStateException("The picture "
                    .concat(url.substring(0, Math.min(url.length(), LONGEST_URL_SHOWN)))
                    .concat(" could not be loaded. It is missing or damaged, its host sends no CORS header,"
                            + " or the page is on file:// and needs a data: URL"));
        });
        return image;
    }

    private void await(HTMLImageElement image, Runnable use) {
        if (image.getNaturalWidth() > 0) {
            // The browser had it ready, so a restart shows no blank frame.
            use.run();
            return;
        }
        picturesLoading++;
        listen(image, "load", event -> {
            picturesLoading--;
            use.run();
        });
    }
}
