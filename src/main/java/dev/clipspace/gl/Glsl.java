package dev.clipspace.gl;

/** Reads just enough GLSL to tell a name that the compiler dropped from one that was never declared. */
final class Glsl {
    private static final int MOST_DIGITS = 9;

    private Glsl() {}

    /**
     * Whether a statement with the qualifier, outside comments, declares a path such as {@code lights[1].color}. An
     * index is held against the array's length where that is a plain number.
     */
    static boolean declares(String source, String qualifier, String path) {
        int end = wordEnd(path, 0);
        int after = afterDeclaredName(source, qualifier, path.substring(0, end));
        if (after < 0) {
            return false;
        }
        if (path.startsWith("[", end)) {
            int index = subscript(path, end);
            int length = subscript(source, after);
            if (index < 0 || !source.startsWith("[", after) || (length >= 0 && index >= length)) {
                return false;
            }
            end = after(path, "]", end);
        }
        return end == path.length()
                || (path.startsWith(".", end) && declares(source, "struct", path.substring(end + 1)));
    }

    /** The value of a run of decimal digits; −1 for anything else. */
    static int number(String text, int from, int to) {
        int value = from < to && to - from <= MOST_DIGITS ? 0 : -1;
        for (int i = from; i < to && value >= 0; i++) {
            int digit = text.charAt(i) - '0';
            value = digit < 0 || digit > 9 ? -1 : value * 10 + digit;
        }
        return value;
    }

    private static int subscript(String text, int bracket) {
        int end = wordEnd(text, bracket + 1);
        return text.startsWith("]", end) ? number(text, bracket + 1, end) : -1;
    }

    /** Where the comma, semicolon or bracket after the name is; −1 if it is not declared. */
    private static int afterDeclaredName(String source, String qualifier, String name) {
        boolean inDeclaration = false;
        boolean inBraces = false;
        boolean afterName = false;
        for (int at = 0, end; at < source.length(); at = end) {
            char c = source.charAt(at);
            end = Math.max(at + 1, wordEnd(source, at));
            if (source.startsWith("//", at)) {
                end = after(source, "\n", at);
            } else if (source.startsWith("/*", at)) {
                end = after(source, "*/", at + 2);
            } else if (afterName && (c == ',' || c == ';' || c == '[')) {
                return at;
            } else if (c > ' ') {
                String token = source.substring(at, end);
                afterName = inDeclaration && token.equals(name);
                inBraces = c == '{' ? inDeclaration : inBraces && c != '}';
                inDeclaration = token.equals(qualifier) || (inDeclaration && (c != ';' || inBraces));
            }
        }
        return -1;
    }

    /** Just past the next mark, or the end if there is none. Using {@code indexOf} would add it to every script. */
    static int after(String source, String mark, int from) {
        for (int at = from; at < source.length(); at++) {
            if (source.startsWith(mark, at)) {
                return at + mark.length();
            }
        }
        return source.length();
    }

    private static int wordEnd(String text, int from) {
        int end = from;
        while (end < text.length() && isWordPart(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
    }
}
