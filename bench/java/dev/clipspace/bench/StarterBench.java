package dev.clipspace.bench;

import dev.clipspace.testing.Starter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The weight of the starter's whole script: TeaVM's runtime, the library, the sketch, its shaders and its picture. */
class StarterBench {
    @Test
    void size() throws IOException {
        Path script = Starter.build().resolve("cube.js");
        System.out.printf(
                "%nThe starter's script: %,d bytes, %,d gzipped%n%n", Files.size(script), Starter.gzippedBytes(script));
    }
}
