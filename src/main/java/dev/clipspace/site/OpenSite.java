package dev.clipspace.site;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Prints the built page's address, and opens it where there is a desktop. Argument: the project's folder. */
public final class OpenSite {
    private OpenSite() {}

    public static void main(String[] args) {
        URI page = Path.of(args[0], "target/web/index.html").toUri();
        System.out.println("\nClipspace is built. Open " + page + "\n");
        List<String> command = opener(page.toString());
        if (command.isEmpty() || System.getenv("CI") != null) {
            return;
        }
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            System.out.println("No browser could be started (" + e.getMessage() + "); open the address yourself.");
        }
    }

    /** Not {@code java.awt.Desktop}: a headless JDK lacks it, and on Linux it needs GNOME's libraries. */
    private static List<String> opener(String page) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", page);
        }
        if (system.startsWith("Mac")) {
            return List.of("open", page);
        }
        boolean desktop = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
        return desktop ? List.of("xdg-open", page) : List.of();
    }
}
