package dev.clipspace.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Builds {@code target/web}. Arguments: the project's folder, then the {@link Script}s to compile (default: all). */
public final class BuildSite {
    private BuildSite() {}

    public static void main(String[] args) throws IOException {
        Path project = Path.of(args[0]);
        Path web = project.resolve("target/web");
        List<Script> scripts = args.length == 1
                ? List.of(Script.values())
                : Arrays.stream(args).skip(1).map(Script::valueOf).toList();

        new Assets(project, web).write();
        scripts.parallelStream().forEach(script -> compile(script, web));
        if (scripts.contains(Script.INSPECTOR)) {
            new ContentScripts(project).appendMessages("inspect", web.resolve(Script.INSPECTOR.file));
        }
        if (scripts.contains(Script.STUDIO)) {
            new ContentScripts(project).appendMessages("studio", web.resolve(Script.STUDIO.file));
        }
        if (scripts.contains(Script.FRAME)) {
            PracticeContent.packFrameScripts(web);
        }
    }

    private static void compile(Script script, Path web) {
        try {
            ScriptCompiler.compile(script.mainClass, web.resolve(script.file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
