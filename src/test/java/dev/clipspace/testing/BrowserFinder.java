package dev.clipspace.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an installed Chromium, Chrome or Edge, or installs a Chromium. */
final class BrowserFinder {
    /** The headless shell comes first: it is the same engine, and opens a page in half the time. */
    private static final List<String> COMMANDS = List.of(
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
            "google-chrome-stable",
            "microsoft-edge");

    private static final List<String> MAC_APPS = List.of("Chromium", "Google Chrome", "Microsoft Edge");
    private static final List<String> WINDOWS_PROGRAMS = List.of(
            "Chromium/Application/chrome.exe",
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe");

    private BrowserFinder() {}

    /** @param playwrightsOwn where Playwright keeps the Chromium that it downloads */
    static Path chromium(Path playwrightsOwn) {
        String chosen = System.getProperty("clipspace.browser");
        if (chosen != null) {
            return Path.of(chosen);
        }
        return installed(playwrightsOwn)
                .or(() -> installFromDebian() ? installed(playwrightsOwn) : Optional.empty())
                .or(() -> installFromPlaywright() ? installed(playwrightsOwn) : Optional.empty())
                .orElseThrow(() -> new IllegalStateException(
                        "The browser tests found no browser and could not install one. Install Chromium, Chrome or"
                                + " Edge (on Debian: sudo apt-get install chromium), or name one with"
                                + " -Dclipspace.browser=<path>. `mvn test` needs no browser."));
    }

    static Optional<Path> onPath(String command) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, command))
                .filter(File::canExecute)
                .map(File::toPath)
                .findFirst();
    }

    private static Optional<Path> installed(Path playwrightsOwn) {
        List<Path> places = new ArrayList<>();
        COMMANDS.forEach(command -> onPath(command).ifPresent(places::add));
        for (String home : List.of("/", System.getProperty("user.home"))) {
            MAC_APPS.forEach(app -> places.add(Path.of(home, "Applications", app + ".app", "Contents/MacOS", app)));
        }
        Stream.of("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
                .flatMap(variable -> Stream.ofNullable(System.getenv(variable)))
                .forEach(folder -> WINDOWS_PROGRAMS.forEach(program -> places.add(Path.of(folder, program))));
        places.add(playwrightsOwn);
        return places.stream().filter(Files::isExecutable).findFirst();
    }

    private static boolean installFromDebian() {
        String apt = System.getProperty("user.name").equals("root") ? "apt-get" : "sudo -n apt-get";
        return Files.exists(Path.of("/etc/debian_version"))
                && succeeds("sh", "-c", apt + " update -q && " + apt + " install -qy chromium-headless-shell");
    }

    private static boolean installFromPlaywright() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return succeeds(java, "-cp", classPath, "com.microsoft.playwright.CLI", "install", "--no-shell", "chromium");
    }

    private static boolean succeeds(String... command) {
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().put("DEBIAN_FRONTEND", "noninteractive");
            Process process = builder.start();
            process.getInputStream().transferTo(System.out);
            return process.waitFor() == 0;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("Could not run " + command[0], e);
        }
    }
}
