package dev.clipspace.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class StopwatchTest {
    private double now = 5000;
    private final Stopwatch stopwatch = new Stopwatch(() -> now);

    @Test
    void countsOnlyWhileRunning() {
        now += 100;
        stopwatch.setRunning(true);
        now += 30;
        stopwatch.setRunning(true);
        now += 4;
        stopwatch.setRunning(false);
        now += 100;
        assertEquals(34, stopwatch.millis());
    }

    @Test
    void runsOnFromWhereItIsSet() {
        stopwatch.setRunning(true);
        now += 100;
        stopwatch.set(7);
        now += 3;
        assertEquals(10, stopwatch.millis());
    }
}
