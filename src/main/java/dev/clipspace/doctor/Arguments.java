package dev.clipspace.doctor;

import dev.clipspace.browser.Bytes;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Call;
import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Mode;
import dev.clipspace.diagnose.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Quotes a call's arguments, and finds the odd ones. */
final class Arguments {
    /** The most elements of an array argument that are searched. */
    private static final int SEARCHED = 256;

    private Arguments() {}

    /** A uniform's location is quoted by the uniform's name. */
    static Call call(Programs programs, String method, JSObject arguments) {
        List<Call.Argument> quoted = new ArrayList<>();
        for (int i = 0; i < Values.length(arguments); i++) {
            JSObject value = Values.at(arguments, i);
            double number = Values.isObject(value) ? Double.NaN : Values.number(value);
            Mode mode = i == 0 && DrawMethod.of(method) != null ? Mode.of(number) : null;
            Programs.Location location = Values.isObject(value) ? programs.location(value) : null;
            String text = mode != null ? mode.name() : location != null ? location.name() : quote(method, i, value);
            quoted.add(new Call.Argument(text, number, Bytes.size(value)));
        }
        return new Call(method, quoted);
    }

    private static String quote(String method, int position, JSObject value) {
        String type = Values.className(value);
        if (Values.isList(value)) {
            return type + "(" + Values.length(value) + ")";
        }
        if (type.equals("String")) {
            String text = Values.text(value);
            return "\"" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "\"";
        }
        if (!type.equals("Number")) {
            return Values.isObject(value) ? type : Values.text(value);
        }
        double number = Values.number(value);
        DrawMethod draw = DrawMethod.of(method);
        boolean quantity = draw != null
                ? position != draw.typeAt
                : method.startsWith("uniform") || number < 0x900 || Integer.bitCount((int) number) == 1;
        return quantity || number != Math.rint(number) ? Numbers.of(number) : Context.name(number);
    }

    /** A note on the first {@code undefined} or NaN that stands where a value is needed. */
    static @Nullable Finding oddity(Programs programs, String method, int required, JSObject arguments) {
        for (int i = 0; i < Math.min(required, Values.length(arguments)); i++) {
            JSObject value = Values.at(arguments, i);
            if (Values.isNaN(value) || (Values.isUndefined(value) && !mayBeUndefined(method, i))) {
                return Cause.BAD_ARGUMENT.note(
                        call(programs, method, arguments).text(), Numbers.of(i + 1), Values.text(value));
            }
            int at = Values.isList(value) && (method.startsWith("uniform") || method.startsWith("vertexAttrib"))
                    ? oddElement(value)
                    : -1;
            if (at >= 0) {
                return Cause.BAD_ELEMENT.note(
                        call(programs, method, arguments).text(), Numbers.of(at), Values.text(Values.at(value, at)));
            }
        }
        return null;
    }

    /** Libraries pass {@code undefined} for false, and for no object. */
    private static boolean mayBeUndefined(String method, int position) {
        return method.startsWith("delete")
                || method.startsWith("is")
                || method.equals("depthMask")
                || method.equals("colorMask")
                || (method.startsWith("bind") && (position > 0 || method.startsWith("bindVertexArray")))
                || (method.equals("vertexAttribPointer") && position >= 3)
                || (method.startsWith("uniformMatrix") && position == 1)
                || (method.startsWith("vertexAttribDivisor") && position == 1)
                || (method.equals("pixelStorei") && position == 1)
                || (method.startsWith("texImage") && position >= 8);
    }

    /** A NaN beside an infinity comes from it, and is explained as that. */
    private static int oddElement(JSObject list) {
        int odd = -1;
        for (int i = Math.min(Values.length(list), SEARCHED) - 1; i >= 0; i--) {
            double number = Values.numberAt(list, i);
            if (Double.isInfinite(number)) {
                return -1;
            }
            odd = Double.isNaN(number) ? i : odd;
        }
        return odd;
    }
}
