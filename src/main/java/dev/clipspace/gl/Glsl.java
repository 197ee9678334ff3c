package dev.clipspace.gl;

/** Reads just enough GLSL to tell a name that the compiler dropped from one that was never declared. */
final class Glsl {
    private Glsl() {}

    /** Whether a statement that starts with the qualifier, outside comments, holds the name as a word. */
    static boolean declares(String source, String qualifier, String name) {
        boolean inDeclaration = false;
        int at = 0;
        while (at < source.length()) {
            int end = at + 1;
            if (source.startsWith("//", at)) {
                end = after(source, "\n", at);
            } else if (source.startsWith("/*", at)) {
                end = after(source, "*/", at + 2);
            } else if (source.charAt(at) == ';') {
                inDeclaration = false;
            } else if (isWordPart(source, at)) {
                while (isWordPart(source, end)) {
                    end++;
                }
                String word = source.substring(at, end);
                if (inDeclaration && word.equals(name)) {
                    return true;
                }
                inDeclaration |= word.equals(qualifier);
            }
            at = end;
        }
        return false;
    }

    private static int after(String source, String mark, int from) {
        int at = source.indexOf(mark, from);
        return at < 0 ? source.length() : at + mark.length();
    }

    private static boolean isWordPart(String source, int at) {
        char c = at < source.length() ? source.charAt(at) : ' ';
        return c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
    }
}
