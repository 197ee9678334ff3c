package dev.clipspace.lessons.params;

/** What a refused value fails to be. The app has a message for each, in both languages. */
public enum Rule {
    NUMBER,
    UNAMBIGUOUS_COMMA,
    FITS_A_FLOAT,
    POSITIVE,
    NOT_NEGATIVE,
    FIELD_OF_VIEW,
    WHOLE_IN_RANGE,
    ONE_OF,
    DIFFERENT,
    LESS,
    NOT_ALL_ZERO,
    SUM_AT_MOST
}
