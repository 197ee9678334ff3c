package dev.clipspace.doctor;

import dev.clipspace.diagnose.Vertices;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Offers the page {@code watch(gl)}, which uses the doctor as a Java program would, and notes what it hears. */
public final class LibraryUser {
    @JSFunctor
    interface Watcher extends JSObject {
        void watch(WebGLRenderingContext gl);
    }

    private LibraryUser() {}

    public static void main(String[] args) {
        offer(gl -> {
            Doctor doctor = Doctor.watch(gl);
            doctor.onFindings(findings -> heard(
                    findings.isEmpty() ? "healthy" : findings.get(0).code().id()));
            offerSteps(() -> doctor.onVertices(draws -> draws.forEach(LibraryUser::note)), doctor::close);
        });
    }

    private static void note(Vertices vertices) {
        vertices.all().forEach(v -> measured(v.index(), v.x(), v.y(), v.z(), v.w()));
    }

    @JSBody(params = "watcher", script = "window.watch = watcher; window.heard = []; window.measured = [];")
    private static native void offer(Watcher watcher);

    @JSBody(
            params = {"follow", "close"},
            script = "window.follow = follow; window.closeDoctor = close;")
    private static native void offerSteps(TimerHandler follow, TimerHandler close);

    @JSBody(params = "code", script = "heard.push(code);")
    private static native void heard(String code);

    @JSBody(
            params = {"index", "x", "y", "z", "w"},
            script = "measured.push([index, x, y, z, w]);")
    private static native void measured(int index, double x, double y, double z, double w);
}
