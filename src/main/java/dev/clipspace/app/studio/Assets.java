package dev.clipspace.app.studio;

import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Notice;
import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.View;
import dev.clipspace.browser.BlobReads;
import dev.clipspace.browser.Blobs;
import dev.clipspace.browser.Numbers;
import dev.clipspace.browser.Pictures;
import dev.clipspace.mesh.Model;
import dev.clipspace.studio.Subject;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.File;

/** Takes the user's model and picture, and keeps what is on show in step with what the scene names. */
final class Assets {
    /** Any picture is resampled to this square. UVs do not care about its shape. */
    private static final int PICTURE_SIDE = 1024;

    private static final int MOST_PICTURE_MEGABYTES = 100;

    private final View page;
    private final Session session;
    private final Scope scope;
    private final Notice missingModel;
    private final Notice missingPicture;
    private Optional<ModelRead> read = Optional.empty();

    /** What has been asked for, though it may still be on its way. */
    private String modelKey = "";

    private String pictureName = "";

    /** Counts requests, so that a slow picture cannot replace a later one. */
    private int pictures;

    Assets(View page, Session session) {
        this.page = page;
        this.session = session;
        scope = session.scope;
        missingModel = Notice.addedTo(page.part("notices"));
        missingPicture = Notice.addedTo(page.part("notices"));
        scope.onClick(page.part("cancel"), () -> {
            stopReading();
            noteMissingModel();
        });
        scope.onClose(this::stopReading);
        session.watch(this::follow);
    }

    void takeModel(File file) {
        readModel(file, model -> {
            session.notice.clear();
            session.edit(scene -> scene.withOwnModel(file.getName(), model.bounds()));
            // If the scene refused the model, this brings back the one that it names.
            modelKey = key(session.scene().subject().withFile(file.getName()));
            shelve(file);
        });
    }

    void takePicture(File file) {
        readPicture(file, () -> {
            pictureName = file.getName();
            session.notice.clear();
            session.edit(scene -> scene.withSubject(scene.subject().withPicture(file.getName())));
            shelve(file);
        });
    }

    private static String key(Subject subject) {
        return subject.file().isEmpty() ? subject.shape().name() : "/" + subject.file();
    }

    private void follow() {
        Subject subject = session.scene().subject();
        if (!key(subject).equals(modelKey)) {
            followModel(subject);
        }
        if (!subject.picture().equals(pictureName)) {
            followPicture(subject.picture());
        }
    }

    private void followModel(Subject subject) {
        boolean leavesOwnModel = session.showsOwnModel();
        modelKey = key(subject);
        stopReading();
        missingModel.clear();
        session.showShape(subject.shape());
        if (leavesOwnModel) {
            session.reframe();
        }
        if (!subject.file().isEmpty()) {
            FileShelf.find(subject.file(), scope, found -> {
                if (key(subject).equals(modelKey) && read.isEmpty()) {
                    found.ifPresentOrElse(file -> readModel(file, model -> {}), this::noteMissingModel);
                }
            });
        }
    }

    private void followPicture(String name) {
        pictureName = name;
        int request = ++pictures;
        missingPicture.clear();
        session.showPicture(Optional.empty());
        if (!name.isEmpty()) {
            FileShelf.find(name, scope, found -> {
                if (request == pictures) {
                    found.ifPresentOrElse(
                            file -> readPicture(file, () -> {}),
                            () -> missingPicture
                                    .info(Messages.text("studio.missing-picture", Messages.clip(name)))
                                    .dismissible(scope));
                }
            });
        }
    }

    private void noteMissingModel() {
        String name = session.scene().subject().file();
        if (!name.isEmpty() && !session.showsOwnModel()) {
            missingModel
                    .info(Messages.text("studio.missing-model", Messages.clip(name)))
                    .dismissible(scope);
        }
    }

    private void readModel(File file, Consumer<Model> then) {
        stopReading();
        page.text("reading-name", Messages.text("studio.reading", Messages.clip(file.getName())));
        page.part("progress").setAttribute("value", "0");
        page.part("reading").setHidden(false);
        ModelRead next = new ModelRead(file, new ModelRead.Listener() {
            @Override
            public void progressed(double share) {
                page.part("progress").setAttribute("value", Numbers.rounded(share, 2));
            }

            @Override
            public void finished(Model model) {
                stopReading();
                missingModel.clear();
                session.showOwnModel(model);
                then.accept(model);
                session.reframe();
            }

            @Override
            public void failed(String cause) {
                stopReading();
                session.refuse(Wording.cannotOpen(file.getName(), cause));
                noteMissingModel();
            }
        });
        read = Optional.of(next);
        next.start();
    }

    private void stopReading() {
        read.ifPresent(ModelRead::cancel);
        read = Optional.empty();
        page.part("reading").setHidden(true);
    }

    private void readPicture(File file, Runnable then) {
        String name = Messages.clip(file.getName());
        if (Blobs.size(file) > MOST_PICTURE_MEGABYTES * 1e6) {
            session.refuse(Messages.text("picture.too-large", name, String.valueOf(MOST_PICTURE_MEGABYTES)));
            return;
        }
        int request = ++pictures;
        BlobReads.picture(
                file,
                PICTURE_SIDE,
                bitmap -> scope.run(() -> {
                    if (request == pictures) {
                        missingPicture.clear();
                        session.showPicture(Optional.of(onCanvas(bitmap)));
                        then.run();
                    }
                }),
                () -> scope.run(() -> session.refuse(Messages.text("picture.unreadable", name))));
    }

    private static HTMLCanvasElement onCanvas(CanvasImageSource bitmap) {
        HTMLCanvasElement canvas = (HTMLCanvasElement) View.element("canvas", "");
        canvas.setWidth(PICTURE_SIDE);
        canvas.setHeight(PICTURE_SIDE);
        Pictures.stretchOnto(canvas, bitmap);
        return canvas;
    }

    private void shelve(File file) {
        FileShelf.put(
                file, scope, () -> session.refuse(Messages.text("studio.not-shelved", Messages.clip(file.getName()))));
    }
}
