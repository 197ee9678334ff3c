package dev.clipspace.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.clipspace.gl.ShaderLog.Entry;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShaderLogTest {
    @Test
    void readsErrorsAndSkipsWarnings() {
        String log =
                "WARNING: 0:1: 'x' : unused\r\nERROR: 0:7: 'a' : undeclared identifier\r\n\nERROR: 0:12: ':' : syntax\n\0";
        assertArrayEquals(
                new Entry[] {new Entry(7, "'a' : undeclared identifier"), new Entry(12, "':' : syntax")},
                ShaderLog.parse(log));
    }

    @Test
    void keepsALineWithoutANumberWhole() {
        for (String text : new String[] {"Missing main()", "0:? : odd", "a: b", "0:99999999999: huge", "0:-1: low"}) {
            assertArrayEquals(new Entry[] {new Entry(0, text)}, ShaderLog.parse("ERROR: " + text));
        }
    }

    @Test
    void findsALineOfSource() {
        String source = "one\r\n\n  three";
        assertEquals("one", ShaderLog.sourceLine(source, 1));
        assertEquals("three", ShaderLog.sourceLine(source, 3));
        for (int line : new int[] {-1, 0, 2, 4, Integer.MAX_VALUE}) {
            assertEquals("", ShaderLog.sourceLine(source, line));
        }
    }

    @Test
    void anyNoiseLeavesARealErrorReadable() {
        String[] pieces = {"ERROR: ", "WARNING: ", ":", "0", "7", "4294967297", "-", " ", "\n", "\r", "\0", "错", "'x'"};
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            StringBuilder noise = new StringBuilder();
            random.ints(random.nextInt(14), 0, pieces.length).forEach(i -> noise.append(pieces[i]));
            Entry[] entries = ShaderLog.parse(noise + "\nERROR: 0:3: real");
            assertEquals(new Entry(3, "real"), entries[entries.length - 1]);
            for (Entry entry : entries) {
                assertTrue(entry.line() >= 0, noise::toString);
                assertFalse(entry.message().contains("\n"), noise::toString);
            }
        }
    }
}
