package dev.clipspace.app.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.clipspace.app.shell.Messages;
import dev.clipspace.app.shell.Unreadable;
import dev.clipspace.browser.Json;
import dev.clipspace.lessons.Shaders;
import java.util.Base64;

/** Edited shaders as they are stored and shared. */
final class ShaderCodec {
    static final String PARAMETER = "code";
    static final int MOST_CHARACTERS = 100_000;

    private static final int VERSION = 1;

    private ShaderCodec() {}

    static String toJson(Shaders shaders) {
        return Json.ofVersion(VERSION)
                .with("vertex", shaders.vertex())
                .with("fragment", shaders.fragment())
                .stringify();
    }

    static Shaders fromJson(String text) throws Unreadable {
        Json json = Unreadable.requireVersion(text, VERSION);
        return new Shaders(Unreadable.requireText(json, "vertex"), Unreadable.requireText(json, "fragment"));
    }

    static String toLink(Shaders shaders) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(toJson(shaders).getBytes(UTF_8));
    }

    static Shaders fromLink(String code) throws Unreadable {
        try {
            return fromJson(new String(Base64.getUrlDecoder().decode(code.trim()), UTF_8));
        } catch (IllegalArgumentException | IndexOutOfBoundsException notBase64) {
            throw new Unreadable("saved.damaged");
        }
    }

    static String badLink(String code, Unreadable cause) {
        return Messages.text("rule.refused", PARAMETER + "=" + Messages.clip(code), String.valueOf(cause.getMessage()));
    }
}
