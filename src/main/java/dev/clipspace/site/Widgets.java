package dev.clipspace.site;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Copies third-party scripts out of their WebJars, each under its licence. */
final class Widgets {
    private Widgets() {}

    static void writeTo(Path folder) throws IOException {
        bundle(
                folder.resolve("ace.js"),
                "ace/1.23.4/",
                "LICENSE",
                "src-min-noconflict/ace.js",
                "src-min-noconflict/mode-glsl.js",
                "src-min-noconflict/mode-html.js");
        bundle(
                folder.resolve("prism.js"),
                "prismjs/1.29.0/",
                "LICENSE",
                "components/prism-core.min.js",
                "components/prism-clike.min.js",
                "components/prism-java.min.js");
    }

    private static void bundle(Path script, String webJar, String licence, String... files) throws IOException {
        StringBuilder text = new StringBuilder("/*!\n" + read(webJar + licence) + "*/\n");
        for (String file : files) {
            text.append(read(webJar + file)).append(";\n");
        }
        Folders.write(script, text.toString());
    }

    static String read(String webJarFile) throws IOException {
        try (InputStream in = Widgets.class.getResourceAsStream("/META-INF/resources/webjars/" + webJarFile)) {
            if (in == null) {
                throw new FileNotFoundException("No WebJar holds " + webJarFile);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
