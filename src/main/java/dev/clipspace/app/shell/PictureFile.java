package dev.clipspace.app.shell;

import dev.clipspace.browser.Blobs;
import dev.clipspace.browser.Pictures;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLImageElement;
import org.teavm.jso.file.File;

/**
 * A user's picture, upright and resampled to powers of two, without which WebGL 1 cannot repeat it.
 *
 * @param width in the file
 * @param height in the file
 */
public record PictureFile(HTMLCanvasElement canvas, int width, int height) {
    private static final int MOST_MEGABYTES = 100;

    public static void read(
            File file, int largestSide, Scope scope, Consumer<PictureFile> onReady, Consumer<String> onRefusal) {
        if (Blobs.size(file) > MOST_MEGABYTES * 1e6) {
            onRefusal.accept(
                    Messages.text("picture.too-large", Messages.clip(file.getName()), String.valueOf(MOST_MEGABYTES)));
            return;
        }
        String url = Blobs.createUrl(file);
        scope.onClose(() -> Blobs.revokeUrl(url));
        load(
                url,
                scope,
                () -> onRefusal.accept(unreadable(file)),
                image -> onReady.accept(resample(image, largestSide)));
    }

    public static String unreadable(File file) {
        return Messages.text("picture.unreadable", Messages.clip(file.getName()));
    }

    public static void load(String url, Scope scope, Runnable refuse, Consumer<HTMLImageElement> onLoad) {
        HTMLImageElement image = (HTMLImageElement) View.element("img", "");
        image.setSrc(url);
        Pictures.decode(image, () -> scope.run(() -> onLoad.accept(image)), () -> scope.run(refuse));
    }

    /** An image element reports its size, and is drawn, with its EXIF orientation applied. */
    private static PictureFile resample(HTMLImageElement source, int largestSide) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) View.element("canvas", "");
        canvas.setWidth(side(source.getNaturalWidth(), largestSide));
        canvas.setHeight(side(source.getNaturalHeight(), largestSide));
        Pictures.stretchOnto(canvas, source);
        return new PictureFile(canvas, source.getNaturalWidth(), source.getNaturalHeight());
    }

    /** The least power of two that loses nothing, up to the limit. */
    private static int side(int pixels, int largest) {
        int side = 1;
        while (side < pixels && side < largest) {
            side *= 2;
        }
        return side;
    }
}
