package dev.clipspace.app.lesson;

import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.PictureFile;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.browser.Blobs;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLImageElement;
import org.teavm.jso.file.File;

/**
 * A learner's picture, at an address from which a lesson can load it.
 *
 * @param image holding it keeps it in the browser's cache, so a restart need not wait for it
 * @param note what was done to it
 */
record OwnPicture(HTMLImageElement image, String note) {
    /** Every WebGL device takes this size, and it is five times what the canvas can show. */
    static final int LARGEST_SIDE = 2048;

    static void read(File file, Scope scope, Consumer<OwnPicture> onReady, Consumer<String> onRefusal) {
        Runnable refuse = () -> onRefusal.accept(PictureFile.unreadable(file));
        PictureFile.read(
                file,
                LARGEST_SIDE,
                scope,
                picture -> {
                    String note = describe(Messages.clip(file.getName()), picture);
                    Blobs.png(
                            picture.canvas(),
                            png -> scope.run(() -> {
                                if (png == null) {
                                    refuse.run();
                                } else {
                                    PictureFile.load(
                                            Blobs.createUrl(png),
                                            scope,
                                            refuse,
                                            image -> onReady.accept(new OwnPicture(image, note)));
                                }
                            }));
                },
                onRefusal);
    }

    private static String describe(String name, PictureFile picture) {
        String from = picture.width() + "×" + picture.height();
        String to = picture.canvas().getWidth() + "×" + picture.canvas().getHeight();
        boolean oversized = Math.max(picture.width(), picture.height()) > LARGEST_SIDE;
        String key = oversized ? "picture.scaled" : from.equals(to) ? "picture.used" : "picture.stretched";
        return Messages.text(key, name, from, to);
    }
}
