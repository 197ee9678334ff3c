package dev.clipspace.doctor;

import dev.clipspace.browser.Hook;
import dev.clipspace.browser.Host;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Cause;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The entry point of {@code clipspace-doctor.js}: watches every WebGL context that the page asks for. */
public final class Main {
    /** Where a canvas has handed its drawing. */
    private record Transfer(JSObject offscreen) {}

    private final Registry<Doctor> doctors = new Registry<>();
    private final Registry<Transfer> placeholders = new Registry<>();
    private final boolean aloud = !Host.scriptHas("data-quiet");

    private Main() {}

    public static void main(String[] args) {
        if (!Host.hasDoctor()) {
            new Main().start();
        }
    }

    private void start() {
        JSObject prototypes = Host.canvasPrototypes();
        for (int i = 0; i < Values.length(prototypes); i++) {
            new Hook(Values.at(prototypes, i), "getContext", null, (arguments, context) -> given(context), null)
                    .attach();
        }
        Host.onTransfer((canvas, offscreen) -> placeholders.put(canvas, new Transfer(offscreen)));
        Host.offerDoctor(this::examine);
    }

    private void given(@Nullable JSObject context) {
        if (context == null || !Values.className(context).startsWith("WebGL")) {
            return;
        }
        JSObject canvas = Values.property(context, "canvas");
        if (doctors.get(canvas) == null) {
            Doctor doctor = Doctor.watch((WebGLRenderingContext) context);
            doctor.onFindings(new Reporter(canvas, aloud)::report);
            doctors.put(canvas, doctor);
            doctors.put(context, doctor);
        }
    }

    private void examine(JSObject canvas, Host.Resolver promise) {
        Transfer transfer = placeholders.get(canvas);
        Doctor doctor = doctors.get(transfer != null ? transfer.offscreen : canvas);
        if (doctor == null) {
            promise.resolve(Reporter.export(List.of(Cause.NO_CONTEXT.note())));
        } else {
            doctor.examine(findings -> promise.resolve(Reporter.export(findings)));
        }
    }
}
