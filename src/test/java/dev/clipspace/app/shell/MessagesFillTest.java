package dev.clipspace.app.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MessagesFillTest {
    @Test
    void anArgumentIsNeverReadAsAPattern() {
        assertEquals("b, {1} and {2} {", Messages.fill("{1}, {0} and {2} {", "{1}", "b"));
    }
}
