package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.ACTIVE_ATTRIBUTES;
import static org.teavm.jso.webgl.WebGLRenderingContext.ACTIVE_UNIFORMS;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.UniformType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSRegExp;
import org.teavm.jso.core.JSString;
import org.teavm.jso.webgl.WebGLActiveInfo;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** One link of one of the page's programs: its sources then, and what it reads. */
final class Linked {
    /** An attribute; a matrix takes one location a column. */
    record Input(String name, int location, int columns) {}

    /** A uniform outside any block, with the location of each element. */
    record Variable(String name, String glType, UniformType type, List<Location> elements) {}

    /** Keeps a location out of TeaVM's wrapping of JavaScript objects in collections. */
    record Location(WebGLUniformLocation handle) {}

    final WebGLProgram program;
    final String vertexShader;
    final String fragmentShader;

    /** Why the link failed; empty if it did not. */
    final List<Finding> faults;

    /** The uniforms that the page was seen to set, without any {@code [index]} at the end. */
    final List<String> sent = new ArrayList<>();

    final List<Finding> unknownNames = new ArrayList<>();

    /** The doctor's own variants of it. */
    final Map<Variant.Kind, Variant> variants = new HashMap<>();

    boolean deleted;

    private final PlainGl gl;
    private @Nullable List<Input> inputs;
    private @Nullable List<Variable> variables;
    private @Nullable String vertexCode;

    Linked(PlainGl gl, WebGLProgram program, String vertexShader, String fragmentShader, List<Finding> faults) {
        this.gl = gl;
        this.program = program;
        this.vertexShader = vertexShader;
        this.fragmentShader = fragmentShader;
        this.faults = faults;
    }

    /** The vertex shader without its comments. */
    String vertexCode() {
        if (vertexCode == null) {
            vertexCode = withoutComments(vertexShader);
        }
        return vertexCode;
    }

    static String withoutComments(String source) {
        return JSString.valueOf(source)
                .replace(new JSRegExp("//.*|/\\*[^]*?\\*/", "g"), JSString.valueOf(" "))
                .stringValue();
    }

    static String stem(String name) {
        return name.endsWith("]") ? name.substring(0, Math.max(name.lastIndexOf('['), 0)) : name;
    }

    List<Input> inputs() {
        if (inputs == null) {
            inputs = new ArrayList<>();
            for (int i = 0, count = gl.getProgramParameteri(program, ACTIVE_ATTRIBUTES); i < count; i++) {
                WebGLActiveInfo info = gl.getActiveAttrib(program, i);
                if (!info.getName().startsWith("gl_")) {
                    inputs.add(new Input(
                            info.getName(),
                            gl.getAttribLocation(program, info.getName()),
                            UniformType.named(Context.name(info.getType())).columns()));
                }
            }
        }
        return inputs;
    }

    List<Variable> variables() {
        if (variables == null) {
            variables = new ArrayList<>();
            for (int i = 0, count = gl.getProgramParameteri(program, ACTIVE_UNIFORMS); i < count; i++) {
                WebGLActiveInfo info = gl.getActiveUniform(program, i);
                String name = stem(info.getName());
                List<Location> elements = new ArrayList<>();
                for (int element = 0; element < info.getSize(); element++) {
                    WebGLUniformLocation location =
                            gl.getUniformLocation(program, element == 0 ? name : name + "[" + element + "]");
                    if (location == null) {
                        break;
                    }
                    elements.add(new Location(location));
                }
                if (!elements.isEmpty()) {
                    String type = Context.name(info.getType());
                    variables.add(new Variable(name, type, UniformType.named(type), elements));
                }
            }
        }
        return variables;
    }

    void deleteVariants() {
        variants.values().forEach(variant -> gl.deleteProgram(variant.program()));
        variants.clear();
    }
}
