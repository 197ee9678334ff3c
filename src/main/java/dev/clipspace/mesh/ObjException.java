package dev.clipspace.mesh;

/** Why an OBJ file was refused. */
public final class ObjException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public enum Fault {
        FILE_TOO_LARGE,
        LINE_TOO_LONG,
        NOT_PLAIN_TEXT,
        UNKNOWN_STATEMENT,
        NOT_A_NUMBER,
        NUMBER_TOO_LARGE,
        WRONG_COUNT_OF_NUMBERS,
        NOT_AN_INDEX,
        NO_SUCH_VERTEX,
        NO_SUCH_UV,
        NO_SUCH_NORMAL,
        TOO_FEW_CORNERS,
        TOO_MANY_CORNERS,
        ONLY_CURVED_SURFACES,
        NO_VERTICES
    }

    private final Fault fault;
    private final int line;
    private final String text;

    ObjException(Fault fault, int line, String text) {
        super(fault.name() + (line > 0 ? " at line " + line + ": " + text : ""));
        this.fault = fault;
        this.line = line;
        this.text = text;
    }

    public Fault fault() {
        return fault;
    }

    /** Counted from 1, or 0 where the file as a whole is at fault. */
    public int line() {
        return line;
    }

    /** The offending words, cut short if long. */
    public String text() {
        return text;
    }
}
