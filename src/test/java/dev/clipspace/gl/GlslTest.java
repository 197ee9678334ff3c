package dev.clipspace.gl;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlslTest {
    private static final String SOURCE = """
            #define COUNT 3
            attribute vec3 position;
            uniform highp vec4 color, /* hidden; */ tint /* after */ ;
            // uniform float gone;
            uniform float weights[4], many [COUNT];
            struct Light { vec3 at; float power[2]; };
            uniform Light sun, lights[2];
            uniform struct Fog { float near; float far; } fog;
            void main() { float local; }
            /* uniform float unclosed;""";

    @ParameterizedTest
    @ValueSource(
            strings = {"color", "tint", "weights", "weights[3]", "many[2]", "sun.at", "lights[1].power[1]", "fog.far"})
    void declared(String path) {
        assertTrue(Glsl.declares(SOURCE, "uniform", path));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "col",
                "vec4",
                "highp",
                "position",
                "hidden",
                "gone",
                "local",
                "unclosed",
                "at",
                "color ",
                "color[0]",
                "color.x",
                "weights[4]",
                "weights[-1]",
                "weights[",
                "weights[]",
                "sun.",
                "sun.colour",
                "lights[2].at",
                "lights[0].power[2]"
            })
    void notDeclared(String path) {
        assertFalse(Glsl.declares(SOURCE, "uniform", path));
    }
}
