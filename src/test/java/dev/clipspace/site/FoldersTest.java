package dev.clipspace.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @Test
    void aByteOrderMarkIsDroppedOnlyAtTheStart(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("script.js"), "\uFEFFstartsWith('\uFEFF');\r\n");
        assertEquals("startsWith('\uFEFF');\n", Folders.read(script));
    }
}
