package dev.clipspace.app;

import dev.clipspace.app.home.HomePage;
import dev.clipspace.app.lesson.EmbedPage;
import dev.clipspace.app.lesson.LessonPage;
import dev.clipspace.app.shell.Address;
import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Notice;
import dev.clipspace.app.shell.Page;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.browser.Dom;
import java.util.Locale;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the page that the address names, and closes the one before. */
final class Router {
    private final HTMLElement root = HTMLDocument.current().getElementById("page");
    private final Scope site = new Scope();
    private final Masthead masthead = new Masthead(site);
    private final LanguageSwitch languages = new LanguageSwitch(site, this::show);
    private Scope current = new Scope();

    void start() {
        site.listen(Window.current(), "hashchange", event -> navigate());
        site.run(this::show);
    }

    private static Page page(Address address) {
        return switch (address.page().toLowerCase(Locale.ROOT)) {
            case "" -> HomePage::open;
            case "lesson" -> LessonPage::open;
            case "embed" -> EmbedPage::open;
            default ->
                (root, unknown, scope) ->
                        Page.deadEnd(root, Messages.text("site.no-page", Messages.clip(unknown.page())));
        };
    }

    private void navigate() {
        // On Back and Forward the browser restores the scroll position itself.
        boolean revisited = History.current().getState() != null;
        show();
        Dom.focusInPlace(root);
        if (!revisited) {
            Window.current().scrollTo(0, 0);
        }
    }

    private void show() {
        current.close();
        current = new Scope();
        root.clear();
        Notice.ofSite().clear();
        History.current().replaceState(JSBoolean.valueOf(true), "");
        languages.follow();
        Address address = Address.current();
        masthead.show(address);
        page(address).open(root, address, current);
    }
}
