package dev.clipspace.bench;

import java.util.function.IntFunction;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** How a compiled program enters Clipspace in the races of {@code bench/race.js}. */
public final class Entries {
    private Entries() {}

    /** The work that is timed. */
    @JSFunctor
    public interface Run extends JSObject {
        void run();
    }

    /** The numbers that every library must agree on after one run. */
    @JSFunctor
    public interface Answer extends JSObject {
        float[] numbers();
    }

    /** A job as the page takes it. */
    public interface Job extends JSObject {}

    @JSFunctor
    private interface SetUp extends JSObject {
        Job forSize(int size);
    }

    /** Enters a piece of work, by the function that sets its job up for a size. */
    public static void enter(String work, IntFunction<Job> setUp) {
        enter(work, Table.OURS, setUp::apply);
    }

    @JSBody(
            params = {"run", "answer"},
            script = "return { run: run, answer: answer };")
    public static native Job job(Run run, Answer answer);

    /** Makes the job wait for an animation frame, untimed, after each run. */
    @JSBody(
            params = "job",
            script = "job.settle = function () { return new Promise(requestAnimationFrame); }; return job;")
    public static native Job oncePerFrame(Job job);

    @JSBody(
            params = {"work", "library", "setUp"},
            script = "enter(work, library, setUp);")
    private static native void enter(String work, String library, SetUp setUp);
}
