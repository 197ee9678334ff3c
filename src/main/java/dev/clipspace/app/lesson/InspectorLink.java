package dev.clipspace.app.lesson;

import dev.clipspace.app.shell.Scope;
import dev.clipspace.app.shell.Scripts;
import dev.clipspace.app.shell.View;
import dev.clipspace.browser.Inspection;
import dev.clipspace.gl.Player;
import dev.clipspace.lessons.Factor;
import dev.clipspace.lessons.LessonStage;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Brings in the numbers, the overlays, the calls and the doctor, which together weigh as much as the whole page. */
final class InspectorLink implements LessonPlayer.Watcher {
    private final View page;
    private final Player player;
    private Inspection.@Nullable Observer inspector;
    private @Nullable LessonStage stage;
    private boolean playing;

    InspectorLink(View page, Player player) {
        this.page = page;
        this.player = player;
    }

    void load(Scope scope) {
        Scripts.load("clipspace-inspector.js", scope, () -> {
            Inspection.Observer attached = Inspection.attach(new Subject());
            inspector = attached;
            scope.onClose(attached::close);
            // WebGL 1 cannot read a buffer back, so the inspector has to see the set-up happen.
            player.restart();
        });
    }

    void examine() {
        if (inspector != null) {
            inspector.examine();
        }
    }

    @Override
    public void starting() {
        if (inspector != null) {
            inspector.starting();
        }
    }

    @Override
    public void drawing() {
        if (inspector != null) {
            inspector.drawing();
        }
    }

    @Override
    public void drawn(LessonStage stage, double millis) {
        playing = stage.pace().isPresent() && !player.isPaused() && stage.equals(this.stage);
        this.stage = stage;
        if (inspector != null) {
            inspector.drawn();
        }
    }

    private List<Factor> product() {
        return stage == null ? List.of() : stage.product();
    }

    private final class Subject implements Inspection.Subject {
        @Override
        public HTMLElement page() {
            return page.root();
        }

        @Override
        public WebGLRenderingContext gl() {
            return player.gl();
        }

        @Override
        public void restart() {
            player.restart();
        }

        @Override
        public boolean isPlaying() {
            return playing;
        }

        @Override
        public String vertexShader() {
            return stage == null ? "" : stage.shaders().vertex();
        }

        @Override
        public String[] factorRoles() {
            String[] roles = new String[product().size()];
            for (int i = 0; i < roles.length; i++) {
                roles[i] = product().get(i).role().name();
            }
            return roles;
        }

        @Override
        public double[] factorEntries(int index) {
            return product().get(index).matrix().toColumnMajor();
        }
    }
}
