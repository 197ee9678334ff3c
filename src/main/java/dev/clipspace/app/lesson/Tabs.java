package dev.clipspace.app.lesson;

import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import java.util.HashMap;
import java.util.Map;

/** Chooses what stands beside the canvas. The style sheet does the showing, since that depends on the width. */
final class Tabs {
    enum Tab {
        LESSON,
        NUMBERS,
        SOURCE,
        CALLS
    }

    private final View page;
    private final Map<Tab, Runnable> onFirstShow = new HashMap<>();

    Tabs(View page, Scope scope) {
        this.page = page;
        for (Tab tab : Tab.values()) {
            scope.onClick(page.part(Messages.key("tab-", tab)), () -> show(tab));
        }
        show(Tab.LESSON);
    }

    /** For a panel that is costly to fill. */
    void onFirstShow(Tab tab, Runnable fill) {
        onFirstShow.put(tab, fill);
    }

    private void show(Tab chosen) {
        page.root().setAttribute("data-tab", Messages.key("", chosen));
        for (Tab tab : Tab.values()) {
            page.part(Messages.key("tab-", tab)).setAttribute("aria-pressed", String.valueOf(tab == chosen));
        }
        Runnable fill = onFirstShow.remove(chosen);
        if (fill != null) {
            fill.run();
        }
    }
}
