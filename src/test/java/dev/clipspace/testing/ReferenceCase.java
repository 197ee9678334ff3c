package dev.clipspace.testing;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One entry of {@code reference/cases.json}: a program, its parameters and the picture that they must give. */
public record ReferenceCase(String id, Map<String, String> params, String image) {
    private static final Path FOLDER = Project.ROOT.resolve("src/test/resources/reference");

    public static List<ReferenceCase> all() {
        try {
            return List.of(new Gson().fromJson(Files.readString(FOLDER.resolve("cases.json")), ReferenceCase[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static DrawingBuffer picture(String name) {
        return DrawingBuffer.read(FOLDER.resolve("images/" + name + ".png"));
    }

    public String name() {
        return image.replace("images/", "").replace(".png", "");
    }

    /** An animation without a time is held at 0. */
    public String route(String page) {
        StringBuilder route = new StringBuilder("#/" + page + "/" + id + "?t=" + params.getOrDefault("t", "0"));
        params.forEach((name, value) -> route.append(name.equals("t") ? "" : "&" + name + "=" + value));
        return route.toString();
    }

    @Override
    public String toString() {
        return name();
    }
}
