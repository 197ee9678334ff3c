package dev.clipspace.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The browsers of a test run: each starts once, on first use, and ends with the JVM. */
public final class Browsers {
    private static final Playwright PLAYWRIGHT =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

    private static Browser chromium;
    private static Browser firefox;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(PLAYWRIGHT::close));
    }

    private Browsers() {}

    public static Browser chromium() {
        if (chromium == null) {
            chromium = launchChromium();
        }
        return chromium;
    }

    /** A Chromium of the caller's own, for tests that need other flags. The caller closes it. */
    public static Browser launchChromium(String... flags) {
        return launch(new LaunchOptions().setArgs(List.of(flags)));
    }

    /** A Chromium that drops a burst of address changes, as a user's does. The caller closes it. */
    public static Browser launchThrottlingChromium() {
        return launch(new LaunchOptions().setIgnoreDefaultArgs(List.of("--disable-ipc-flooding-protection")));
    }

    private static Browser launch(LaunchOptions options) {
        Path executable = BrowserFinder.chromium(Path.of(PLAYWRIGHT.chromium().executablePath()));
        return PLAYWRIGHT.chromium().launch(options.setExecutablePath(executable));
    }

    /** The installed Firefox. It has WebGL only with a display, so run under {@code xvfb-run} where there is none. */
    public static Browser firefox() {
        if (firefox == null) {
            Path executable = BrowserFinder.onPath("firefox-esr")
                    .or(() -> BrowserFinder.onPath("firefox"))
                    .orElseThrow(() -> new IllegalStateException(
                            "Firefox is not on the PATH (on Debian: sudo apt-get install firefox-esr)."));
            firefox = PLAYWRIGHT
                    .firefox()
                    .launch(new LaunchOptions()
                            .setChannel("moz-firefox")
                            .setExecutablePath(executable)
                            .setHeadless(false)
                            .setFirefoxUserPrefs(Map.of("security.fileuri.strict_origin_policy", true)));
        }
        return firefox;
    }
}
