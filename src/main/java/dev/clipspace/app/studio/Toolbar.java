package dev.clipspace.app.studio;

import dev.clipspace.app.shell.Copying;
import dev.clipspace.app.shell.Downloads;
import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.Uploads;
import dev.clipspace.app.shell.View;
import dev.clipspace.browser.BlobReads;
import dev.clipspace.browser.Dom;
import dev.clipspace.studio.Scene;
import dev.clipspace.studio.SceneFile;
import java.util.Locale;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.File;

/** Undo, redo, and the ways in and out for a whole scene. A file dropped anywhere on the page arrives here too. */
final class Toolbar {
    private final Session session;
    private final Keeping keeping;
    private final Assets assets;

    Toolbar(View page, Session session, Keeping keeping, Assets assets) {
        this.session = session;
        this.keeping = keeping;
        this.assets = assets;
        Scope scope = session.scope;
        scope.onClick(page.part("undo"), session::undo);
        scope.onClick(page.part("redo"), session::redo);
        scope.onClick(page.part("reset"), () -> {
            session.edit(scene -> Scene.welcome());
            session.reframe();
        });
        scope.onClick(page.part("save"), this::save);
        scope.onClick(page.part("link"), this::copyLink);
        Uploads.onPick(page.input("open"), scope, this::take);
        Uploads.onDrop(page.root(), scope, this::take);
        scope.listen(Window.current(), "keydown", event -> press((KeyboardEvent) event, page.part("pasted")));
        session.watch(() -> {
            // A disabled button would drop the keyboard's focus.
            page.part("undo")
                    .setAttribute(
                            "aria-disabled", String.valueOf(!session.history().canUndo()));
            page.part("redo")
                    .setAttribute(
                            "aria-disabled", String.valueOf(!session.history().canRedo()));
        });
    }

    private void press(KeyboardEvent event, HTMLElement pasteBox) {
        String key = event.isCtrlKey() || event.isMetaKey() ? event.getKey().toLowerCase(Locale.ROOT) : "";
        if ((key.equals("z") || key.equals("y")) && !Dom.hasFocus(pasteBox)) {
            event.preventDefault();
            if (key.equals("y") || event.isShiftKey()) {
                session.redo();
            } else {
                session.undo();
            }
        }
    }

    private void save() {
        Downloads.text("scene.json", "application/json", SceneFile.write(session.scene()));
        if (session.scene().subject().usesOwnFiles()) {
            session.notice.info(Messages.text("studio.file-without-model")).dismissible(session.scope);
        }
    }

    private void copyLink() {
        Copying.copy(Keeping.link(session.scene()).url(), session.notice, session.scope);
        if (session.scene().subject().usesOwnFiles()) {
            session.notice.with(View.element("p", Messages.text("studio.link-without-model")));
        }
    }

    private void take(File file) {
        String name = file.getName().toLowerCase(Locale.ROOT);
        if (name.endsWith(".json")) {
            openScene(file);
        } else if (file.getType().startsWith("image/")) {
            assets.takePicture(file);
        } else if (name.endsWith(".mtl")) {
            session.refuse(Wording.cannotOpen(file.getName(), Messages.text("studio.obj.material")));
        } else {
            assets.takeModel(file);
        }
    }

    private void openScene(File file) {
        Scope scope = session.scope;
        // One byte past the limit is enough to refuse it.
        BlobReads.text(
                file.slice(0, SceneFile.MAX_LENGTH + 1),
                text -> scope.run(() -> keeping.open(text, file.getName(), session)),
                () -> scope.run(
                        () -> session.refuse(Wording.cannotOpen(file.getName(), Messages.text("studio.unreadable")))));
    }
}
