package dev.clipspace.gl;

/** Time that passes only while running. */
final class Stopwatch {
    private final Clock clock;
    private boolean running;
    private double millisAtMark;
    private double mark;

    Stopwatch(Clock clock) {
        this.clock = clock;
    }

    double millis() {
        return running ? millisAtMark + (clock.now() - mark) : millisAtMark;
    }

    void set(double millis) {
        millisAtMark = millis;
        mark = clock.now();
    }

    void setRunning(boolean running) {
        set(millis());
        this.running = running;
    }
}
