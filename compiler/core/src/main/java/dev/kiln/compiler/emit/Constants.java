package dev.kiln.compiler.emit;

import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Operator;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.store.Handles;
import java.util.Locale;

/** Writes literals. */
final class Constants {
    private Constants() {}

    static Java write(Expr.Literal literal, JavaNames names) {
        Object value = literal.value();
        Class<?> type = literal.type().partClass();
        if (value instanceof Ref ref) {
            return ref.isStandIn() ? AssetWriter.standIn(ref.kind()) : Java.atom(type, "$T.INSTANCE", names.of(ref));
        }
        if (value instanceof String text) {
            return text(text);
        }
        if (value instanceof Long) {
            return Java.atom(type, "$T.NONE", Handles.class);
        }
        if (literal.type() instanceof Type.Choice choice) {
            return Java.atom(
                    type,
                    "$T.$L",
                    choice.constants(),
                    String.join("_", JavaText.words(choice.values().get((int) value - choice.first())))
                            .toUpperCase(Locale.ROOT));
        }
        String java = value instanceof Float || value instanceof Double
                ? JavaText.number(((Number) value).doubleValue(), value instanceof Float)
                : value.toString();
        return new Java(CodeBlock.of("$L", java), type, java.startsWith("-") ? Java.UNARY : Java.PRIMARY, true);
    }

    /** JavaPoet writes a text with line breaks as a sum. */
    private static Java text(String text) {
        return new Java(
                CodeBlock.of("$S", text),
                String.class,
                text.contains("\n") ? Operator.ADD.precedence() : Java.PRIMARY,
                true);
    }
}
