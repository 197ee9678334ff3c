package dev.clipspace.app.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** A page's saved work. It says when a save fails, and offers every version that a save had to set aside. */
public final class SavedWork {
    private final Slot slot;
    private final Scope scope;
    private final Consumer<String> open;
    private final Notice failure;
    private final Notice offer;
    private List<String> offered = List.of();

    /**
     * @param area where its messages go
     * @param open takes a version that the user asked for; it may be damaged
     */
    public SavedWork(String key, HTMLElement area, Scope scope, Consumer<String> open) {
        this.scope = scope;
        this.open = open;
        slot = new Slot(Store.LOCAL, key);
        failure = Notice.addedTo(area);
        offer = Notice.addedTo(area);
        offerKept();
    }

    public Optional<String> load() {
        return slot.load();
    }

    /** Call this when the page does not go on from what is stored: it is damaged, or a link was opened instead. */
    public void disown() {
        slot.disown();
    }

    /** False if it failed, which the user has been told. */
    public boolean save(String text) {
        boolean stored = slot.save(text);
        if (stored) {
            failure.clear();
        } else {
            failure.error(Messages.text("saved.failed")).action(scope, "saved.download", () -> download(text));
        }
        offerKept();
        return stored;
    }

    public void clear() {
        slot.clear();
        failure.clear();
    }

    private void offerKept() {
        List<String> keys = slot.keysSetAside();
        if (keys.equals(offered)) {
            return;
        }
        offered = keys;
        offer.clear();
        if (!keys.isEmpty()) {
            String key = keys.get(0);
            String text = Store.LOCAL.read(key).orElse("");
            offer.info(Messages.text("saved.kept", String.valueOf(keys.size())))
                    .action(scope, "saved.open", () -> {
                        disown();
                        open.accept(text);
                    })
                    .action(scope, "saved.download", () -> download(text))
                    .action(scope, "saved.discard", () -> {
                        Store.LOCAL.remove(key);
                        offerKept();
                    });
        }
    }

    private static void download(String text) {
        Downloads.text("clipspace-work.json", "application/json", text);
    }
}
