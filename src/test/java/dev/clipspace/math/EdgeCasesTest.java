package dev.clipspace.math;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class EdgeCasesTest {
    @TestFactory
    Stream<DynamicTest> holdOnTheJvm() {
        return EdgeCases.all().stream().map(edge -> dynamicTest(edge.name(), edge.check()::run));
    }
}
