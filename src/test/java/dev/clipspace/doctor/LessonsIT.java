package dev.clipspace.doctor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.clipspace.lessons.Catalog;
import dev.clipspace.testing.SiteTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class LessonsIT extends SiteTest {
    @Test
    void theScriptFindsNothingWrongWithAnyLesson() {
        page.addInitScript(DoctorPage.SCRIPT);
        for (Catalog.Entry lesson : Catalog.ENTRIES) {
            picture("#/embed/" + lesson.id() + "?t=700");
            assertEquals(
                    List.of(), page.evaluate("clipspaceDoctor.examine(document.querySelector('canvas'))"), lesson.id());
        }
    }
}
