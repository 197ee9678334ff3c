package dev.clipspace.diagnose;

/** How sure a finding is. */
public enum Severity {
    /** Certain: a call failed, or this is why the frame is blank. */
    ERROR,
    /** A suspicion. */
    NOTE;

    /** The published name. */
    public String id() {
        return this == ERROR ? "error" : "note";
    }
}
