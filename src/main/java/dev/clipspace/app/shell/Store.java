package dev.clipspace.app.shell;

import java.util.List;
import java.util.Optional;

/** Texts kept between visits. It may be full or blocked, and other tabs write to it too. */
public interface Store {
    /** The browser's local storage. */
    Store LOCAL = new LocalStore();

    Optional<String> read(String key);

    /** False if the text could not be kept. */
    boolean write(String key, String text);

    void remove(String key);

    /** In alphabetical order. */
    List<String> keysStartingWith(String prefix);
}
