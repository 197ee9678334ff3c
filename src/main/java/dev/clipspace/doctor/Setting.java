package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.RASTERIZER_DISCARD;
import static org.teavm.jso.webgl.WebGLRenderingContext.ACTIVE_TEXTURE;
import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_COLOR;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_DST_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_DST_RGB;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_EQUATION_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_EQUATION_RGB;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_SRC_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND_SRC_RGB;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE_MODE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_FUNC;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_RANGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.DITHER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRONT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRONT_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_BOX;
import static org.teavm.jso.webgl.WebGLRenderingContext.SCISSOR_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BACK_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_CLEAR_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_WRITEMASK;
import static org.teavm.jso.webgl.WebGLRenderingContext.VIEWPORT;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;

/** A piece of GL state made of numbers: the method that sets it, and the parameters that tell it. */
final class Setting {
    private static final int SWITCH = -1;

    static final Setting BOX = new Setting("viewport", 0, VIEWPORT);
    static final Setting SCISSORS = toggle(SCISSOR_TEST);
    static final Setting SCISSOR = new Setting("scissor", 0, SCISSOR_BOX);
    static final Setting CULLS = toggle(CULL_FACE);
    static final Setting CULLED_FACE = new Setting("cullFace", 0, CULL_FACE_MODE);
    static final Setting WINDING = new Setting("frontFace", 0, FRONT_FACE);
    static final Setting TESTS_STENCIL = toggle(STENCIL_TEST);
    static final Setting FRONT_STENCIL_MASK = new Setting("stencilMaskSeparate", FRONT, STENCIL_WRITEMASK);
    static final Setting BACK_STENCIL_MASK = new Setting("stencilMaskSeparate", BACK, STENCIL_BACK_WRITEMASK);
    static final Setting TESTS_DEPTH = toggle(DEPTH_TEST);
    static final Setting DEPTH_FUNCTION = new Setting("depthFunc", 0, DEPTH_FUNC);
    static final Setting DEPTH_SPAN = new Setting("depthRange", 0, DEPTH_RANGE);
    static final Setting DEPTH_MASK = new Setting("depthMask", 0, DEPTH_WRITEMASK);
    static final Setting BLENDS = toggle(BLEND);
    static final Setting BLEND_FACTORS =
            new Setting("blendFuncSeparate", 0, BLEND_SRC_RGB, BLEND_DST_RGB, BLEND_SRC_ALPHA, BLEND_DST_ALPHA);
    static final Setting BLEND_EQUATIONS =
            new Setting("blendEquationSeparate", 0, BLEND_EQUATION_RGB, BLEND_EQUATION_ALPHA);
    static final Setting BLEND_CONSTANT = new Setting("blendColor", 0, BLEND_COLOR);
    static final Setting COLOR_MASK = new Setting("colorMask", 0, COLOR_WRITEMASK);
    static final Setting CLEAR_COLOR = new Setting("clearColor", 0, COLOR_CLEAR_VALUE);
    static final Setting CLEAR_DEPTH = new Setting("clearDepth", 0, DEPTH_CLEAR_VALUE);
    static final Setting CLEAR_STENCIL = new Setting("clearStencil", 0, STENCIL_CLEAR_VALUE);
    static final Setting DITHERS = toggle(DITHER);
    static final Setting DISCARDS = toggle(RASTERIZER_DISCARD);
    static final Setting UNIT = new Setting("activeTexture", 0, ACTIVE_TEXTURE);

    /** A setting with a value. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Value(Setting setting, double... numbers) {
        boolean isOn() {
            return numbers[0] != 0;
        }
    }

    private final String method;
    private final int target;
    private final int[] parameters;

    /** A target other than 0 is the method's first argument. */
    Setting(String method, int target, int... parameters) {
        this.method = method;
        this.target = target;
        this.parameters = parameters;
    }

    private static Setting toggle(int capability) {
        return new Setting("", SWITCH, capability);
    }

    static Setting pixelStore(int parameter) {
        return new Setting("pixelStorei", parameter, parameter);
    }

    Value read(PlainGl gl) {
        if (target == SWITCH) {
            return new Value(this, gl.isEnabled(parameters[0]) ? 1 : 0);
        }
        if (parameters.length == 1) {
            return new Value(this, Values.numbers(gl.getParameter(parameters[0])));
        }
        double[] numbers = new double[parameters.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Values.number(gl.getParameter(parameters[i]));
        }
        return new Value(this, numbers);
    }

    void write(PlainGl gl, double[] numbers) {
        if (target == SWITCH) {
            PlainGl.Binding.call(gl, numbers[0] != 0 ? "enable" : "disable", new double[] {parameters[0]});
        } else if (target == 0) {
            PlainGl.Binding.call(gl, method, numbers);
        } else {
            double[] arguments = new double[numbers.length + 1];
            arguments[0] = target;
            System.arraycopy(numbers, 0, arguments, 1, numbers.length);
            PlainGl.Binding.call(gl, method, arguments);
        }
    }
}
