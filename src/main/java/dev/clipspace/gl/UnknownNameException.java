package dev.clipspace.gl;

import org.jspecify.annotations.Nullable;

/** Java asked for an attribute or a uniform that the shaders do not declare. */
public final class UnknownNameException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String name;

    UnknownNameException(String qualifier, String name, @Nullable String nearest) {
        super("The shaders have no "
                .concat(qualifier)
                .concat(" ")
                .concat(name)
                .concat(nearest == null ? "" : "; did you mean ".concat(nearest).concat("?")));
        this.name = name;
    }

    /** The name that was asked for. */
    public String name() {
        return name;
    }
}
