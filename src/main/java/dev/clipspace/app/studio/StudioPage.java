package dev.clipspace.app.studio;

import dev.clipspace.app.shell.Address;
import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Notice;
import dev.clipspace.app.shell.Page;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import java.util.Locale;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** {@code #/studio}: puts the panels together around one {@link Session}. */
final class StudioPage {
    private enum Tab {
        STEPS,
        CAMERA,
        TRACE,
        MODEL,
        PASTE,
        EXPORT
    }

    private StudioPage() {}

    static void open(HTMLElement root, Address address, Scope scope) {
        if (!address.id().isEmpty()) {
            Page.deadEnd(root, Messages.text("site.no-page", Messages.clip("studio/" + address.id())));
            return;
        }
        Page.setTitle(Messages.text("site.studio"));
        View page = View.of("studio").appendTo(root);
        Keeping keeping = new Keeping(page.part("notices"), address, scope);
        Session session = new Session(keeping.history(), scope, Notice.addedTo(page.part("notices")));
        keeping.follow(session);
        addTabs(page, session);
        Assets assets = new Assets(page, session);
        new Toolbar(page, session, keeping, assets);
        new StepsPanel(page, session);
        new CameraPanel(page, session);
        new TracePanel(page, session);
        new ModelPanel(page, session, assets);
        new PastePanel(page, session);
        new ExportPanel(page, session);
        new CameraView(page, session);
        new OutsideView(page, session);
        scope.onClick(page.part("swap"), () -> page.part("views").getClassList().toggle("swapped"));
        session.refreshNow();
    }

    /** The style sheet does the showing, since that depends on the width. */
    private static void addTabs(View page, Session session) {
        Choices<Tab> tabs = new Choices<>(page.part("tabs"), Tab.values(), "studio.tab.", session.scope, tab -> {
            page.root().setAttribute("data-panel", Messages.key("", tab));
            session.refresh();
        });
        session.watch(() ->
                tabs.show(Tab.valueOf(page.root().getAttribute("data-panel").toUpperCase(Locale.ROOT))));
        // A wider window shows panels that were hidden, and so not kept up to date.
        session.scope.listen(Window.current(), "resize", event -> session.refresh());
    }
}
