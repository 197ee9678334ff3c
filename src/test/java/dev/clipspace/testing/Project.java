package dev.clipspace.testing;

import java.nio.file.Path;

/** Where the tests find the checkout and the built site. */
public final class Project {
    public static final Path ROOT = Path.of("").toAbsolutePath();
    public static final Path TARGET = ROOT.resolve("target");
    public static final Path WEB = TARGET.resolve("web");

    private Project() {}

    /** The {@code file://} address of a route, such as {@code #/lesson/triangle}. */
    public static String url(String route) {
        return WEB.resolve("index.html").toUri() + route;
    }
}
