package dev.clipspace.gl;

import dev.clipspace.browser.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a shader compiler's log. Every browser compiles through ANGLE, which writes {@code ERROR: 0:7: text}. */
public final class ShaderLog {
    /** One error. Lines count from 1; 0 means that the compiler gave none. */
    public record Entry(int line, String message) {}

    private static final String ERROR = "ERROR: ";

    private ShaderLog() {}

    /** The errors of a log, in order. Warnings are left out; a line in another form is an entry without a number. */
    public static Entry[] parse(String log) {
        List<Entry> entries = new ArrayList<>();
        for (int start = 0; start < log.length(); start = nextLine(log, start)) {
            Entry entry = entryAt(log, start);
            if (entry != null) {
                entries.add(entry);
            }
        }
        return entries.toArray(new Entry[0]);
    }

    /** The text of a line of source, counted from 1; empty if there is no such line. */
    public static String sourceLine(String source, int line) {
        int start = 0;
        for (int i = 1; i < line && start < source.length(); i++) {
            start = nextLine(source, start);
        }
        return line < 1 ? "" : lineAt(source, start);
    }

    /** Each error on a new line, followed by the source that it points at. */
    static String quote(String log, String source) {
        String text = "";
        for (int start = 0; start < log.length(); start = nextLine(log, start)) {
            Entry error = entryAt(log, start);
            if (error != null) {
                text = text.concat("\n").concat(error.message());
                if (error.line() > 0) {
                    text = text.concat("\n  line ")
                            .concat(Numbers.exact(error.line()))
                            .concat(": ")
                            .concat(sourceLine(source, error.line()));
                }
            }
        }
        return text;
    }

    private static @Nullable Entry entryAt(String log, int start) {
        String line = lineAt(log, start);
        if (line.isEmpty() || line.startsWith("WARNING: ")) {
            return null;
        }
        String text = line.substring(line.startsWith(ERROR) ? ERROR.length() : 0);
        int afterFile = Glsl.after(text, ":", 0);
        int afterLine = Glsl.after(text, ":", afterFile);
        int number = Glsl.number(text, afterFile, afterLine - 1);
        return number < 0 || afterLine == text.length()
                ? new Entry(0, text)
                : new Entry(number, lineAt(text, afterLine));
    }

    private static String lineAt(String text, int start) {
        return text.substring(start, nextLine(text, start)).trim();
    }

    private static int nextLine(String text, int start) {
        return Glsl.after(text, "\n", start);
    }
}
