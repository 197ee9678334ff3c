package dev.clipspace.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Builds {@code target/web}. Its argument is the project's folder. */
public final class BuildSite {
    private BuildSite() {}

    public static void main(String[] args) throws IOException {
        Path project = Path.of(args[0]);
        Path web = project.resolve("target/web");
        new Assets(project, web).write();
        ContentScripts content = new ContentScripts(project);
        Stream.of(Script.values()).parallel().forEach(script -> compile(script, content, web));
        PracticeContent.packFrameScripts(web);
    }

    private static void compile(Script script, ContentScripts content, Path web) {
        try {
            ScriptCompiler.compile(script.mainClass, web.resolve(script.file));
            if (script.messageArea != null) {
                content.appendMessages(script.messageArea, web.resolve(script.file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
