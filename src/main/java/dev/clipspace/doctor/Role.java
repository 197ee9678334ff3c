package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE;

/** What a method of the context means to the doctor. */
enum Role {
    DRAW,
    CLEAR,
    BLIT,
    /** Chooses where draws go. */
    TARGET,
    CREATE,
    DELETE,
    BUFFER,
    TEXTURE,
    /** Compiles or links. */
    BUILD,
    LOOK_UP,
    EXTENSION,
    UNIFORM,
    PLAIN;

    static Role of(String method) {
        if (DrawMethod.of(method) != null) {
            return DRAW;
        }
        if (method.equals("clear") || method.startsWith("clearBuffer")) {
            return CLEAR;
        }
        if (method.startsWith("create") || method.startsWith("delete")) {
            return method.startsWith("create") ? CREATE : DELETE;
        }
        if (method.contains("exImage") || method.startsWith("texStorage") || method.equals("generateMipmap")) {
            return TEXTURE;
        }
        return switch (method) {
            case "blitFramebuffer" -> BLIT;
            case "bindFramebuffer" -> TARGET;
            case "bufferData", "bufferSubData", "copyBufferSubData" -> BUFFER;
            case "compileShader", "linkProgram" -> BUILD;
            case "getUniformLocation", "getAttribLocation" -> LOOK_UP;
            case "getExtension" -> EXTENSION;
            default -> method.startsWith("uniform") && !method.endsWith("Binding") ? UNIFORM : PLAIN;
        };
    }

    /** Whether its calls leave nothing to record, and so matter only in a frame that is examined. */
    boolean isPassing() {
        return this == UNIFORM || this == PLAIN;
    }
}
