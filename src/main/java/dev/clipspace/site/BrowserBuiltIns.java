package dev.clipspace.site;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Compiles {@code Double.parseDouble} to the browser's own parser, so that pure Java can call it and still be tested
 * on the JVM. TeaVM's brings large tables with it, and reads "1e4294967296" as 1.
 */
public final class BrowserNumberParsing implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Double.class.getName())) {
            MethodHolder method = type.getMethod(new MethodDescriptor("parseDouble", String.class, double.class));
            ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
            body.invoke("dev.clipspace.browser.Numbers", "parse", ValueType.DOUBLE, body.var(1, String.class))
                    .returnValue();
        }
    }
}
