package dev.clipspace.app;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.playwright.Browser;
import dev.clipspace.testing.Browsers;
import dev.clipspace.testing.ReferenceCase;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The tour and the reference pictures, in Firefox. */
@Tag("firefox")
class FirefoxIT extends TourIT {
    @Override
    protected Browser browser() {
        return Browsers.firefox();
    }

    @TestFactory
    Stream<DynamicTest> referencePictures() {
        return ReferenceCase.all().stream()
                .map(reference -> dynamicTest(
                        reference.name(),
                        () -> picture(reference.route("embed"))
                                .assertMatches(
                                        ReferenceCase.picture(reference.name()), "firefox-" + reference.name(), 1)));
    }
}
