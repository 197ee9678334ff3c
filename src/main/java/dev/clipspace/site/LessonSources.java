package dev.clipspace.site;

import dev.clipspace.lessons.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the Java that a lesson's page shows. */
final class LessonSources {
    private LessonSources() {}

    /** The lesson's own file, then the helpers that it names, by file name. */
    static Map<String, String> of(Catalog.Entry entry, Path sourceRoot) throws IOException {
        Path own = sourceRoot.resolve(entry.lesson().get().getClass().getName().replace('.', '/') + ".java");
        String source = Folders.read(own);
        List<Path> helpers = new ArrayList<>(Folders.list(own.resolveSibling("")));
        helpers.addAll(Folders.list(sourceRoot.resolve("dev/clipspace/lessons/shared")));

        Map<String, String> sources = new LinkedHashMap<>(Map.of(Folders.name(own), source));
        for (Path helper : helpers) {
            String use = "\\b" + Folders.name(helper).replace(".java", "") + "[.(]";
            if (Pattern.compile(use).matcher(source).find()) {
                sources.put(Folders.name(helper), Folders.read(helper));
            }
        }
        return sources;
    }
}
