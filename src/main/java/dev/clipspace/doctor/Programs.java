package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.COMPILE_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_PROGRAM;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.SHADER_TYPE;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Numbers;
import dev.clipspace.gl.Names;
import dev.clipspace.gl.ShaderLog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSRegExp;
import org.teavm.jso.core.JSString;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/** The page's shaders and programs: how each was built, and which names were looked up in it. */
final class Programs {
    /** What a uniform location stands for. */
    record Location(Linked linked, String name) {}

    /** A shader as last compiled. The page may change its source or delete it afterwards. */
    private record Compiled(
            boolean vertex, String source, @Nullable Finding fault) {}

    /** The most unknown names that are kept for one program. */
    private static final int NAMES = 8;

    /** The most programs that the doctor keeps variants of. */
    private static final int VARIED = 8;

    private final PlainGl gl;
    private final Registry<Compiled> shaders = new Registry<>();
    private final Registry<Linked> links = new Registry<>();
    private final Registry<Location> locations = new Registry<>();
    private final List<Linked> varied = new ArrayList<>();

    /** The program in which a name was last not found. */
    @Nullable
    Linked lastMiss;

    Programs(PlainGl gl) {
        this.gl = gl;
    }

    @Nullable
    Linked get(@Nullable JSObject program) {
        return links.get(program);
    }

    @Nullable
    Linked current() {
        return get(gl.getParameter(CURRENT_PROGRAM));
    }

    @Nullable
    Location location(JSObject handle) {
        return locations.get(handle);
    }

    /** After {@code compileShader}: what is wrong with it, if anything. */
    List<Finding> compiled(WebGLShader shader) {
        boolean vertex = gl.getShaderParameteri(shader, SHADER_TYPE) == VERTEX_SHADER;
        String source = gl.getShaderSource(shader);
        Finding fault = gl.getShaderParameterb(shader, COMPILE_STATUS)
                ? null
                : compileFault(vertex, source, gl.getShaderInfoLog(shader));
        shaders.put(shader, new Compiled(vertex, source, fault));
        return fault == null ? List.of() : List.of(fault);
    }

    private static Finding compileFault(boolean vertex, String source, String log) {
        ShaderLog.Entry[] entries = ShaderLog.parse(log);
        if (entries.length == 0 || entries[0].line() == 0) {
            return Cause.SHADER_WITHOUT_LINE.error(log.trim());
        }
        ShaderLog.Entry first = entries[0];
        Cause cause = vertex
                ? Cause.VERTEX_SHADER
                : first.message().contains("No precision specified for (float)")
                        ? Cause.NO_PRECISION
                        : Cause.FRAGMENT_SHADER;
        String line = ShaderLog.sourceLine(source, first.line());
        return cause.error(
                Numbers.of(first.line()),
                first.message().replace("'' : ", ""),
                "    " + (line.length() > 200 ? line.substring(0, 200) + "…" : line));
    }

    /** After {@code linkProgram}: why it failed, if it did. */
    List<Finding> linked(WebGLProgram program) {
        retire(program);
        String vertex = "";
        String fragment = "";
        List<Finding> faults = new ArrayList<>();
        JSObject attached = gl.getAttachedShaders(program);
        for (int i = 0; i < Values.length(attached); i++) {
            Compiled shader = shaders.get(Values.at(attached, i));
            if (shader != null) {
                vertex = shader.vertex ? shader.source : vertex;
                fragment = shader.vertex ? fragment : shader.source;
                if (shader.fault != null) {
                    faults.add(shader.fault);
                }
            }
        }
        if (faults.isEmpty() && !gl.getProgramParameterb(program, LINK_STATUS)) {
            faults.add(Cause.LINK.error(gl.getProgramInfoLog(program).trim()));
        }
        links.put(program, new Linked(gl, program, vertex, fragment, faults));
        return faults;
    }

    /** After {@code deleteProgram}, or another link. */
    void retire(JSObject program) {
        Linked linked = get(program);
        if (linked != null) {
            linked.deleted = true;
            linked.deleteVariants();
            varied.remove(linked);
        }
    }

    /** After {@code getUniformLocation} or {@code getAttribLocation}. */
    void lookedUp(String method, JSObject arguments, @Nullable JSObject result) {
        Linked linked = get(Values.at(arguments, 0));
        if (linked == null || !linked.faults.isEmpty()) {
            return;
        }
        String name = Values.text(Values.at(arguments, 1));
        if (Values.isObject(result)) {
            locations.put(result, new Location(linked, Linked.stem(name)));
        } else if ((result == null || Values.number(result) < 0)
                && !name.startsWith("gl_")
                && linked.unknownNames.size() < NAMES) {
            for (Finding known : linked.unknownNames) {
                if (known.details().get(1).equals(name)) {
                    return;
                }
            }
            linked.unknownNames.add(unknownName(method, name, linked));
            lastMiss = linked;
        }
    }

    private static Finding unknownName(String method, String name, Linked linked) {
        String code = " "
                + JSString.valueOf(linked.vertexCode() + " " + Linked.withoutComments(linked.fragmentShader))
                        .replace(new JSRegExp("\\W+", "g"), JSString.valueOf(" "))
                        .stringValue()
                + " ";
        String stem = Linked.stem(name);
        if (code.contains(" " + stem.substring(stem.lastIndexOf('.') + 1) + " ")) {
            return Cause.UNUSED_NAME.note(method, name);
        }
        List<String> names = new ArrayList<>();
        if (method.contains("Uniform")) {
            linked.variables().forEach(variable -> names.add(variable.name()));
        } else {
            linked.inputs().forEach(input -> names.add(input.name()));
        }
        String nearest = Names.nearest(name, names.toArray(new String[0]));
        return nearest == null
                ? Cause.UNKNOWN_NAME_ALONE.note(method, name)
                : Cause.UNKNOWN_NAME.note(method, name, nearest);
    }

    /** After a {@code uniform…} call that did not fail. */
    void sent(JSObject handle) {
        Location location = location(handle);
        if (location != null && !location.linked.sent.contains(location.name)) {
            location.linked.sent.add(location.name);
        }
    }

    /** A program of the doctor's own in the likeness of the page's. */
    Variant variant(Linked linked, Variant.Kind kind) {
        Variant variant = linked.variants.get(kind);
        if (variant == null) {
            variant = Variant.of(gl, linked, kind);
            linked.variants.put(kind, variant);
            varied.remove(linked);
            varied.add(linked);
            if (varied.size() > VARIED) {
                varied.remove(0).deleteVariants();
            }
        }
        return variant;
    }

    void deleteVariants() {
        varied.forEach(Linked::deleteVariants);
        varied.clear();
    }
}
