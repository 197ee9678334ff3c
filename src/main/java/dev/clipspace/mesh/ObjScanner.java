package dev.clipspace.mesh;

import static dev.clipspace.mesh.Packed.get;

import dev.clipspace.mesh.ObjException.Fault;
import java.nio.charset.StandardCharsets;

/** Reads the words and numbers of an OBJ file straight from its bytes, making no strings. */
final class ObjScanner {
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };
    private static final int QUOTED_BYTES = 40;
    private static final int DOS_END_OF_FILE = 26;

    /** Whole lines only, so that a line break stops every loop. */
    private final byte[] bytes;

    private int at;
    private int wordStart;
    private int statementStart;
    private int line = 1;

    ObjScanner(byte[] bytes) {
        this.bytes = bytes;
    }

    int line() {
        return line;
    }

    void rewind() {
        at = 0;
    }

    boolean isBefore(int end) {
        return at < end;
    }

    /** Where the last statement that is whole within the first {@code length} bytes ends, or 0. */
    int endOfWholeLines(int length) {
        for (int i = length - 1; i >= 0; i--) {
            // A carriage return at the very end may be half of a CRLF.
            if (bytes[i] == '\n' || (bytes[i] == '\r' && i + 1 < length && bytes[i + 1] != '\n')) {
                int last = i > 0 && bytes[i] == '\n' && bytes[i - 1] == '\r' ? i - 2 : i - 1;
                while (last >= 0 && isBlank(bytes[last])) {
                    last--;
                }
                if (last < 0 || bytes[last] != '\\') {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    /** The next statement's keyword in lower case, its last four letters packed in an int; 0 on an empty line. */
    int keyword() {
        if (get(bytes, at) == (byte) 0xEF && get(bytes, at + 1) == (byte) 0xBB && get(bytes, at + 2) == (byte) 0xBF) {
            at += 3;
        }
        if (!hasWord()) {
            return 0;
        }
        statementStart = at;
        int packed = 0;
        for (int c = get(bytes, at);
                isLetter(c) || c == '_' || (at - wordStart > 2 && isDigit(c));
                c = get(bytes, ++at)) {
            packed = packed << 8 | c | 0x20;
        }
        // Skipping "v1 2 3" would shift every later index.
        if (packed == 0 || !atEndOfWord()) {
            throw badWord(Fault.UNKNOWN_STATEMENT);
        }
        return packed;
    }

    /** Moves to the statement's next word, past blanks and continued lines. */
    boolean hasWord() {
        int i = at;
        int c = get(bytes, i);
        while (isBlank(c)) {
            c = get(bytes, ++i);
        }
        at = i;
        wordStart = i;
        if (c == '\\') {
            return hasWordAfterBackslash();
        }
        return c != '\n' && c != '\r' && c != '#';
    }

    private boolean hasWordAfterBackslash() {
        while (bytes[at] == '\\') {
            int next = skipBlanks(at + 1);
            if (!isBreak(bytes[next])) {
                break;
            }
            at = next;
            nextLine();
            at = skipBlanks(at);
        }
        wordStart = at;
        return !isBreak(bytes[at]) && bytes[at] != '#';
    }

    /** Passes what is left of the statement, its comment and its line break. A comment is never continued. */
    void endStatement() {
        while (hasWord()) {
            at++;
        }
        nextLine();
    }

    private void nextLine() {
        int i = at;
        while (!isBreak(get(bytes, i))) {
            i++;
        }
        at = get(bytes, i) == '\r' && get(bytes, i + 1) == '\n' ? i + 2 : i + 1;
        line++;
    }

    /** The word as a number, or NaN if it is none. Exporters in some locales write a decimal comma. */
    double number() {
        int i = at;
        int c = get(bytes, i);
        boolean negative = c == '-';
        if (negative || c == '+') {
            c = get(bytes, ++i);
        }
        int first = i;
        double digits = 0;
        for (; isDigit(c); c = get(bytes, ++i)) {
            digits = digits * 10 + (c - '0');
        }
        int exponent = 0;
        if (c == '.' || (c == ',' && isDigit(get(bytes, i + 1)))) {
            first++;
            for (c = get(bytes, ++i); isDigit(c); c = get(bytes, ++i)) {
                if (digits < 1e18) {
                    digits = digits * 10 + (c - '0');
                    exponent--;
                }
            }
        }
        at = i;
        if (i == first) {
            return Double.NaN;
        }
        if ((c | 0x20) == 'e') {
            at++;
            exponent += integer(Fault.NOT_A_NUMBER);
        }
        if (!atEndOfWord() || (c == '#' && get(bytes, i - 1) == '.')) {
            return Double.NaN;
        }
        // Both operands are exact up to 15 digits, so the quotient is correctly rounded.
        double value = exponent <= 0 && exponent > -POWERS_OF_TEN.length
                ? digits / get(POWERS_OF_TEN, -exponent)
                : digits * Math.pow(10, exponent);
        return negative ? -value : value;
    }

    /** Whether the word is how some C library prints a NaN: nan, -nan(ind), -1.#IND00 or 1.#QNAN. If so, passes it. */
    boolean skipPrintedNaN() {
        for (int i = wordStart; bytes[i] > ' '; i++) {
            if (((bytes[i] | 0x20) == 'n' && (bytes[i + 1] | 0x20) == 'a' && (bytes[i + 2] | 0x20) == 'n')
                    || (bytes[i] == '#' && bytes[i + 1] == 'I')) {
                while (bytes[at] > ' ') {
                    at++;
                }
                return true;
            }
        }
        return false;
    }

    int integer(Fault otherwise) {
        int i = at;
        int c = get(bytes, i);
        boolean negative = c == '-';
        if (negative || c == '+') {
            c = get(bytes, ++i);
        }
        int first = i;
        int value = 0;
        for (; isDigit(c); c = get(bytes, ++i)) {
            value = value * 10 + (c - '0');
        }
        if (i == first || i - first > 9) {
            throw badWord(otherwise);
        }
        at = i;
        return negative ? -value : value;
    }

    /** Passes a slash, if one is next, and says whether an index follows it. */
    boolean hasIndexAfterSlash() {
        if (get(bytes, at) != '/') {
            return false;
        }
        return get(bytes, ++at) != '/' && !atEndOfWord();
    }

    boolean atEndOfWord() {
        int c = get(bytes, at);
        return isBlank(c) || isBreak(c) || c == '#' || c == '\\';
    }

    ObjException badWord(Fault fault) {
        return refusal(fault, wordStart, ' ');
    }

    ObjException badStatement(Fault fault) {
        return refusal(fault, statementStart, '\n');
    }

    private ObjException refusal(Fault fault, int from, char until) {
        int to = from;
        while (to - from < QUOTED_BYTES && bytes[to] != until && !isBreak(bytes[to])) {
            to++;
        }
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        return text.indexOf(0) >= 0 || text.indexOf(0xFFFD) == 0
                ? new ObjException(Fault.NOT_PLAIN_TEXT, 0, "")
                : new ObjException(fault, line, text);
    }

    private int skipBlanks(int from) {
        int i = from;
        while (isBlank(bytes[i])) {
            i++;
        }
        return i;
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || c == DOS_END_OF_FILE;
    }

    private static boolean isBreak(int c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(int c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }
}
