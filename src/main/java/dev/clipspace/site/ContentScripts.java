package dev.clipspace.site;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.clipspace.lessons.Catalog;
import dev.clipspace.lessons.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Packs messages, shaders, pictures, prose and source into scripts that fill one table of texts. A page opened from
 * {@code file://} can load a script, but can neither fetch a file nor use a sibling picture as a texture.
 */
final class ContentScripts {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();
    static final List<String> LANGUAGES = List.of("en", "zh");

    private final Path project;
    private final Path resources;

    ContentScripts(Path project) {
        this.project = project;
        resources = project.resolve("src/main/resources");
    }

    void writeTo(Path web) throws IOException {
        Map<String, String> atOnce = neededAtOnce();
        for (Catalog.Entry entry : Catalog.ENTRIES) {
            Map<String, String> reading = sourcesOf(entry);
            for (String language : LANGUAGES) {
                Prose prose = Prose.read(resources.resolve("prose/" + language + "/" + entry.id() + ".md"));
                String prefix = language + "/lesson." + entry.id() + ".";
                prose.frontMatter().forEach((field, text) -> atOnce.put(prefix + field, text));
                reading.put(language + "/prose/" + entry.id(), prose.html());
            }
            write(web.resolve("lessons/" + entry.id() + ".js"), reading);
        }
        write(web.resolve("content.js"), atOnce);
    }

    /** Adds an area's messages to the end of a compiled script. */
    void appendMessages(String area, Path script) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (String language : LANGUAGES) {
            addMessages(resources.resolve("messages/" + area + "." + language + ".properties"), texts);
        }
        Files.writeString(script, filling(texts), StandardOpenOption.APPEND);
    }

    private Map<String, String> neededAtOnce() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : Folders.list(resources.resolve("messages"))) {
            String area = Folders.name(file).split("\\.", -1)[0];
            if (Stream.of(Script.values()).noneMatch(script -> area.equals(script.messageArea))) {
                addMessages(file, texts);
            }
        }
        for (Path file : Folders.list(resources.resolve("shaders"))) {
            texts.put("shaders/" + Folders.name(file), Folders.read(file));
        }
        for (Picture picture : Picture.values()) {
            byte[] png = Files.readAllBytes(project.resolve("src/main/webapp/pictures/" + picture.file()));
            texts.put(
                    "pictures/" + picture.file(),
                    "data:image/png;base64," + Base64.getEncoder().encodeToString(png));
        }
        return texts;
    }

    private Map<String, String> sourcesOf(Catalog.Entry entry) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        Map<String, String> sources = LessonSources.of(entry, project.resolve("src/main/java"));
        texts.put("sources/" + entry.id(), String.join(" ", sources.keySet()));
        sources.forEach((name, text) -> texts.put("java/" + name, text));
        return texts;
    }

    private static void addMessages(Path file, Map<String, String> texts) throws IOException {
        String language = Folders.name(file).split("\\.", -1)[1];
        Properties messages = Folders.properties(file);
        messages.stringPropertyNames().forEach(key -> texts.put(language + "/" + key, messages.getProperty(key)));
    }

    static void write(Path script, Map<String, String> texts) throws IOException {
        Folders.write(script, filling(texts));
    }

    private static String filling(Map<String, String> texts) {
        return "Object.assign(window.clipspaceContent ??= {}, " + JSON.toJson(texts) + ");\n";
    }
}
