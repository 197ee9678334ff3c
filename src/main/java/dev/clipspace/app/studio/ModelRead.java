package dev.clipspace.app.studio;

import dev.clipspace.app.shell.Delay;
import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.browser.BlobReads;
import dev.clipspace.browser.Blobs;
import dev.clipspace.mesh.Model;
import dev.clipspace.mesh.ObjException;
import dev.clipspace.mesh.ObjReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.File;

/** Reads one OBJ file a slice at a time, giving the page the main thread in between. */
final class ModelRead {
    /** Hears of progress, and then of one outcome, unless the read is cancelled. */
    interface Listener {
        void progressed(double share);

        void finished(Model model);

        void failed(String cause);
    }

    /** The first slices are small, because the reader is slow until the browser has compiled it. */
    private static final int FIRST_SLICE = 16 << 10;

    private static final int LARGEST_SLICE = 256 << 10;

    /** How much of the time goes on the file's text, the rest being for its meshes. */
    private static final double TEXT_SHARE = 0.75;

    private final File file;
    private final Listener listener;
    private final Scope scope = new Scope();
    private final Delay afterText = new Delay(scope, () -> new Turns(scope).start(this::build));
    private @Nullable ObjReader reader;

    ModelRead(File file, Listener listener) {
        this.file = file;
        this.listener = listener;
    }

    void start() {
        guarded(() -> {
            reader = new ObjReader(Blobs.size(file));
            fetch(0, FIRST_SLICE);
        });
    }

    void cancel() {
        scope.close();
        reader = null;
    }

    private void fetch(int from, int length) {
        BlobReads.bytes(
                file.slice(from, from + length),
                bytes -> scope.run(() -> guarded(() -> feed(bytes.toJavaArray(), from + length))),
                () -> scope.run(() -> fail(Messages.text("studio.unreadable"))));
    }

    private void feed(byte[] bytes, int end) {
        if (end < file.getSize()) {
            // The browser reads the next slice while this one is parsed.
            fetch(end, Math.min(LARGEST_SLICE, FIRST_SLICE + end / 2));
            listener.progressed(TEXT_SHARE * end / file.getSize());
        } else {
            afterText.start(0);
        }
        Objects.requireNonNull(reader).feed(bytes);
    }

    /** True while there is more to do. */
    private boolean build() {
        ObjReader building = Objects.requireNonNull(reader);
        guarded(() -> {
            double share = building.build();
            listener.progressed(TEXT_SHARE + (1 - TEXT_SHARE) * share);
            if (share >= 1) {
                cancel();
                listener.finished(building.model());
            }
        });
        return reader != null;
    }

    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (ObjException refusal) {
            fail(Wording.of(refusal));
        }
    }

    private void fail(String cause) {
        cancel();
        listener.failed(cause);
    }
}
