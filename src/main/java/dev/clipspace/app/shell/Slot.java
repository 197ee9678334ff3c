package dev.clipspace.app.shell;

import java.util.List;
import java.util.Optional;

/**
 * One piece of saved work. It overwrites only what this page itself loaded or wrote. Anything else that it finds
 * there, such as another tab's work or a damaged or newer version, is first set aside.
 */
final class Slot {
    private final Store store;
    private final String key;
    private Optional<String> ours = Optional.empty();

    Slot(Store store, String key) {
        this.store = store;
        this.key = key;
    }

    Optional<String> load() {
        ours = store.read(key);
        return ours;
    }

    /** The page goes on without what is stored, so the next save must not destroy it. */
    void disown() {
        ours = Optional.empty();
    }

    /** False if the text could not be saved; what was stored is then still there. */
    boolean save(String text) {
        Optional<String> stored = store.read(key);
        boolean foreign =
                stored.isPresent() && !stored.equals(ours) && !stored.get().equals(text);
        if ((foreign && !setAside(stored.get())) || !store.write(key, text)) {
            return false;
        }
        ours = Optional.of(text);
        for (String aside : keysSetAside()) {
            if (store.read(aside).equals(ours)) {
                store.remove(aside);
            }
        }
        return true;
    }

    /** Removes the page's own version, and leaves any other. */
    void clear() {
        if (store.read(key).equals(ours)) {
            store.remove(key);
        }
        disown();
    }

    List<String> keysSetAside() {
        return store.keysStartingWith(key + ".kept.");
    }

    /** The key comes from the text, so the same version is never kept twice. */
    private boolean setAside(String text) {
        String aside = key + ".kept." + Integer.toHexString(text.hashCode());
        while (!store.read(aside).orElse(text).equals(text)) {
            aside += "+";
        }
        return store.write(aside, text);
    }
}
