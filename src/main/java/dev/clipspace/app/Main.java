package dev.clipspace.app;

/** The entry point of {@code clipspace.js}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        new Router().start();
    }
}
