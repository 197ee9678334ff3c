package dev.clipspace.gl;

import java.util.Arrays;

/** Reads a shader compiler's log. Every browser compiles through ANGLE, which writes {@code ERROR: 0:7: text}. */
public final class ShaderLog {
    /** One error. Lines count from 1; 0 means that the compiler gave none. */
    public record Entry(int line, String message) {}

    private static final String ERROR = "ERROR: ";

    private ShaderLog() {}

    /** The errors of a log, in order. Warnings are left out; a line in another form is an entry without a number. */
    public static Entry[] parse(String log) {
        Entry[] entries = new Entry[log.length() / 2 + 1];
        int count = 0;
        for (int start = 0; start < log.length(); ) {
            int newline = log.indexOf('\n', start);
            int end = newline < 0 ? log.length() : newline;
            String line = log.substring(start, end).trim();
            if (!line.isEmpty() && !line.startsWith("WARNING: ")) {
                entries[count++] = entry(line.startsWith(ERROR) ? line.substring(ERROR.length()) : line);
            }
            start = end + 1;
        }
        return Arrays.copyOf(entries, count);
    }

    /** The text of a line of source, counted from 1; empty if there is no such line. */
    public static String sourceLine(String source, int line) {
        int start = 0;
        for (int i = 1; i < line; i++) {
            start = source.indexOf('\n', start) + 1;
            if (start == 0) {
                return "";
            }
        }
        int end = source.indexOf('\n', start);
        return line < 1
                ? ""
                : source.substring(start, end < 0 ? source.length() : end).trim();
    }

    private static Entry entry(String text) {
        int afterFile = text.indexOf(':') + 1;
        int afterLine = text.indexOf(':', afterFile) + 1;
        int line = Glsl.number(text, afterFile, afterLine - 1);
        return line < 0
                ? new Entry(0, text)
                : new Entry(line, text.substring(afterLine).trim());
    }
}
