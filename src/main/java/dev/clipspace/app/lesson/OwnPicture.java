package dev.clipspace.app.lesson;

import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import dev.clipspace.browser.Blobs;
import dev.clipspace.browser.Pictures;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLImageElement;
import org.teavm.jso.file.File;

/**
 * A learner's picture, ready to be a texture: upright, and resampled to powers of two, without which WebGL 1 cannot
 * repeat it.
 *
 * @param image holding it keeps it in the browser's cache, so a restart need not wait for it
 * @param note what was done to it
 */
record OwnPicture(HTMLImageElement image, String note) {
    /** Every WebGL device takes this size, and it is five times what the canvas can show. */
    static final int LARGEST_SIDE = 2048;

    static final int MOST_MEGABYTES = 100;

    static void read(File file, Scope scope, Consumer<OwnPicture> onReady, Consumer<String> onRefusal) {
        String name = Messages.clip(file.getName());
        if (Blobs.size(file) > MOST_MEGABYTES * 1e6) {
            onRefusal.accept(Messages.text("picture.too-large", name, String.valueOf(MOST_MEGABYTES)));
            return;
        }
        Runnable refuse = () -> onRefusal.accept(Messages.text("picture.unreadable", name));
        String url = Blobs.createUrl(file);
        scope.onClose(() -> Blobs.revokeUrl(url));
        load(url, scope, refuse, source -> {
            HTMLCanvasElement canvas = resample(source);
            String note = describe(name, source, canvas);
            Blobs.png(
                    canvas,
                    png -> scope.run(() -> {
                        if (png == null) {
                            refuse.run();
                        } else {
                            load(
                                    Blobs.createUrl(png),
                                    scope,
                                    refuse,
                                    image -> onReady.accept(new OwnPicture(image, note)));
                        }
                    }));
        });
    }

    /** The least power of two that loses nothing, up to the limit. */
    static int side(int pixels) {
        int side = 1;
        while (side < pixels && side < LARGEST_SIDE) {
            side *= 2;
        }
        return side;
    }

    private static void load(String url, Scope scope, Runnable refuse, Consumer<HTMLImageElement> onLoad) {
        HTMLImageElement image = (HTMLImageElement) View.element("img", "");
        image.setSrc(url);
        Pictures.decode(image, () -> scope.run(() -> onLoad.accept(image)), () -> scope.run(refuse));
    }

    /** An image element reports its size, and is drawn, with its EXIF orientation applied. */
    private static HTMLCanvasElement resample(HTMLImageElement source) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) View.element("canvas", "");
        canvas.setWidth(side(source.getNaturalWidth()));
        canvas.setHeight(side(source.getNaturalHeight()));
        Pictures.stretchOnto(canvas, source);
        return canvas;
    }

    private static String describe(String name, HTMLImageElement source, HTMLCanvasElement canvas) {
        String from = source.getNaturalWidth() + "×" + source.getNaturalHeight();
        String to = canvas.getWidth() + "×" + canvas.getHeight();
        boolean oversized = Math.max(source.getNaturalWidth(), source.getNaturalHeight()) > LARGEST_SIDE;
        String key = oversized ? "picture.scaled" : from.equals(to) ? "picture.used" : "picture.stretched";
        return Messages.text(key, name, from, to);
    }
}
