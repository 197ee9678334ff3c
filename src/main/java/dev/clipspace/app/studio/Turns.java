package dev.clipspace.app.studio;

import dev.clipspace.app.shell.Delay;
import dev.clipspace.app.shell.Scope;
import java.util.function.BooleanSupplier;
import org.teavm.jso.browser.Performance;

/** Does a long job in short steps, giving the page the main thread every few milliseconds. */
final class Turns {
    private static final double TURN_MILLIS = 6;

    private final Delay next;
    private BooleanSupplier step = () -> false;

    Turns(Scope scope) {
        next = new Delay(scope, this::take);
    }

    /** Repeats the step for as long as it returns true, starting now. Any earlier job is dropped. */
    void start(BooleanSupplier newStep) {
        step = newStep;
        take();
    }

    private void take() {
        double until = Performance.now() + TURN_MILLIS;
        while (step.getAsBoolean()) {
            if (Performance.now() > until) {
                next.start(0);
                return;
            }
        }
        step = () -> false;
    }
}
