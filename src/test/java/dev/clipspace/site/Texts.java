package dev.clipspace.site;

import java.util.List;
import java.util.regex.Pattern;

/** Searches in the site's texts. */
final class Texts {
    private Texts() {}

    /** The first group of each match. */
    static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static boolean hasChinese(String text) {
        return !all("(\\p{IsHan})", text).isEmpty();
    }
}
