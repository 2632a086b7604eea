package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.read.Limits;
import dev.kiln.compiler.read.Xml;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reports the mistakes of one XML definition. */
final class Reporter {
    final Diagnostics diagnostics;

    /** The place of the whole definition. */
    final Span span;

    /** Whether the schema found fault with the file, and so may have left elements out of its tree. */
    private final boolean damaged;

    private double pixels;

    Reporter(Xml definition, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        span = definition.span();
        damaged = diagnostics.has(Code.UNKNOWN_PROPERTY, definition.span().source());
    }

    void report(Code code, Span span, String message, String help) {
        diagnostics.report(code, span, message, help);
    }

    /** Reports a mistake in a value, and returns what stands in for it. */
    Expr refuse(Code code, Span span, String message, String help) {
        report(code, span, message, help);
        return Expr.INVALID;
    }

    /** Help for a name that is none of some, which may be very many. */
    String suggest(String typed, Supplier<Collection<String>> names) {
        return diagnostics.searchedHelp(() -> Hints.suggest(typed, names.get()));
    }

    /** Reports something as absent, unless it may only have been misspelt. */
    void missing(Span span, String message, String help) {
        if (!damaged) {
            report(Code.MISSING_PROPERTY, span, message, help);
        }
    }

    /** Counts the pixels of a picture that is to be baked, and tells whether all so far are within the limit. */
    boolean affords(Xml element, double area) {
        boolean afforded = pixels <= Limits.BAKED_PIXELS;
        pixels += area;
        if (afforded && pixels > Limits.BAKED_PIXELS) {
            report(
                    Code.LIMIT,
                    element.span(),
                    "with this, the pictures of one sprite or game are past the limit of 64 million pixels",
                    "");
        }
        return pixels <= Limits.BAKED_PIXELS;
    }

    /** Text that generated code will hold. */
    String text(Xml.Text text) {
        if (text.value().length() > Limits.TEXT_LENGTH) {
            report(Code.LIMIT, text.span(), "this text is past the limit of 16,000 characters", "");
        }
        return text.value();
    }

    /** An attribute that generated code will hold, or an empty string. */
    String text(Xml element, String attribute) {
        return element.attribute(attribute).map(this::text).orElse("");
    }

    /** An attribute, unless it is absent or empty. */
    static Optional<Xml.Text> given(Xml element, String attribute) {
        return element.attribute(attribute).filter(text -> !text.value().isEmpty());
    }

    /** What a child such as {@code <variables>} holds, if there is one. */
    static List<Xml> listed(Xml parent, String child) {
        return parent.child(child).map(Xml::children).orElse(List.of());
    }

    /** Some elements by an attribute. Of several that share a value the last is kept, with a warning. */
    Map<String, Xml> lastOfEach(List<Xml> elements, String attribute) {
        Map<String, Xml> last = new LinkedHashMap<>();
        for (Xml element : elements) {
            given(element, attribute).ifPresent(name -> repeated(name, last.put(text(name), element)));
        }
        return last;
    }

    /** Warns of a definition that takes the place of an earlier one, if there was one. */
    void repeated(Xml.Text name, @Nullable Xml earlier) {
        if (earlier != null) {
            diagnostics.conflict(
                    Code.DUPLICATE_KEY,
                    name.span(),
                    Hints.quote(name.value()) + " is defined again, and this definition wins",
                    earlier.span());
        }
    }

    static boolean flag(Xml parent, String child, boolean otherwise) {
        return parent.child(child)
                .map(flag -> flag.text().value().matches("true|1"))
                .orElse(otherwise);
    }
}
