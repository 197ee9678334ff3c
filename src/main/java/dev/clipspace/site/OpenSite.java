package dev.clipspace.site;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/** Prints the built page's address, and opens it where there is a desktop. Argument: the project's folder. */
public final class OpenSite {
    private static final Path PAGE = Path.of("target/web/index.html");

    private OpenSite() {}

    public static void main(String[] args) {
        Path project = Path.of(args[0]);
        String page = project.resolve(PAGE).toUri().toASCIIString();
        System.out.println("\nClipspace is built. Open " + page + "\n");
        List<String> command = opener(page);
        if (command.isEmpty() || System.getenv("CI") != null) {
            return;
        }
        try {
            new ProcessBuilder(command)
                    .directory(project.toFile())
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
            // Relative, so that no letter of the project's path has to survive the shell's quoting or a code page.
            return List.of("cmd", "/c", "start", PAGE.toString());
        }
        if (system.startsWith("Mac")) {
            return List.of("open", page);
        }
        boolean desktop = System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
        return desktop ? List.of("xdg-open", page) : List.of();
    }
}
