package dev.clipspace.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles Java that lives outside the build, against the tests' class path. */
public final class Javac {
    private Javac() {}

    public static void compile(Path source, Path classes) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        String[] arguments = {
            "--release", "17", "-encoding", "UTF-8", "-proc:none", "-d", classes.toString(), source.toString()
        };
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments), () -> log.toString(UTF_8));
    }
}
