package dev.clipspace.app.playground.frame;

import dev.clipspace.app.playground.listing.Rewriter;
import dev.clipspace.browser.Guest;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Stops a loop that never gives the browser its thread back. Some browsers run the frame on the site's thread. */
public final class LoopGuard {
    public static final int MOST_SECONDS = 4;

    static final String REASON = "Clipspace stopped this loop";

    /** A prime, so that the looks do not keep falling on one of several nested loops. */
    private static final int TURNS_A_LOOK = 251;

    private final Outbox outbox;
    private int turnsToLook;
    private double deadline;
    private boolean overdue;

    LoopGuard(Outbox outbox) {
        this.outbox = outbox;
    }

    void install() {
        Guest.defineLoopWatch(Rewriter.ON_LOOP, line -> --turnsToLook < 0 && look(line), REASON);
    }

    /** Once overdue, it stops every loop until the browser has had a turn, so that no {@code catch} can go on. */
    private boolean look(int line) {
        if (deadline == 0) {
            deadline = Performance.now() + MOST_SECONDS * 1000;
            Window.setTimeout(this::rest, 0);
        } else if (!overdue && Performance.now() > deadline) {
            overdue = true;
            outbox.send(new Report(Report.Kind.ENDLESS_LOOP, "", line, ""));
        }
        turnsToLook = overdue ? 0 : TURNS_A_LOOK - 1;
        return overdue;
    }

    private void rest() {
        deadline = 0;
        overdue = false;
    }
}
