package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.xerces.xs.XSSimpleTypeDefinition;
import org.apache.xerces.xs.XSTypeDefinition;
import org.jspecify.annotations.Nullable;

/**
 * Puts a schema validator's complaints in a designer's words. Each starts with the name of the rule of XML Schema that is
 * broken. A bad value breaks two, of which only the one that names its holder is worded.
 */
final class XmlComplaints {
    private static final Pattern EXPECTED = Pattern.compile("'\\{([^}]*)}' is expected|'([^']*)' is expected");
    private static final Pattern ATTRIBUTE = Pattern.compile(".*[Aa]ttribute '([^']*)'", Pattern.DOTALL);

    /** The element that a child is in. */
    record Parent(Xml element, XSTypeDefinition type) {}

    private XmlComplaints() {}

    /** A complaint about a start tag. One that only follows from a misspelt name is dropped. */
    static Optional<Diagnostic> atStart(
            String complaint, Xml element, XSTypeDefinition type, @Nullable Parent holder, boolean misspeltAttribute) {
        Matcher named = ATTRIBUTE.matcher(complaint);
        String attribute = named.lookingAt() ? named.group(1) : "";
        if (complaint.startsWith("cvc-complex-type.2.4") && holder != null) {
            Xml parent = holder.element;
            String expected = either(expectedNames(complaint));
            List<String> next = needed(complaint, parent, holder.type);
            if (!next.isEmpty()
                    && next.stream()
                            .allMatch(name -> parent.children().stream()
                                    .noneMatch(child -> child.name().equalsIgnoreCase(name)))
                    && parent.children().stream()
                                    .filter(child -> child.name().equalsIgnoreCase(element.name()))
                                    .count()
                            == 1) {
                return found(Code.MISSING_PROPERTY, parent.span(), parent.tag() + " needs " + either(next), "");
            }
            return found(
                    Code.NOT_ALLOWED,
                    element.span(),
                    element.tag() + " cannot stand at this place in " + parent.tag(),
                    expected.isEmpty() ? "nothing more belongs there" : "next comes " + expected);
        }
        if (complaint.startsWith("cvc-complex-type.4") && !misspeltAttribute) {
            return found(
                    Code.MISSING_PROPERTY,
                    element.span(),
                    element.tag() + " needs the attribute " + Hints.quote(attribute),
                    "");
        }
        if (complaint.startsWith("cvc-attribute.3")) {
            return element.attribute(attribute)
                    .flatMap(value -> badValue(
                            value,
                            Hints.quote(attribute),
                            Objects.requireNonNull(XmlSchema.attributes(type).get(attribute))
                                    .getTypeDefinition()));
        }
        return Optional.empty();
    }

    /** A complaint about an element's content, which is whole if none of its children had to be left out. */
    static Optional<Diagnostic> atEnd(String complaint, Xml element, XSTypeDefinition type, boolean whole) {
        if (complaint.startsWith("cvc-complex-type.2.4") && whole) {
            return found(
                    Code.MISSING_PROPERTY,
                    element.span(),
                    element.tag() + " needs " + either(needed(complaint, element, type)),
                    "");
        }
        if (complaint.startsWith("cvc-type.3.1.3") || complaint.startsWith("cvc-complex-type.2.2")) {
            return XmlSchema.textType(type)
                    .filter(simple -> whole)
                    .flatMap(simple -> badValue(element.text(), element.tag(), simple));
        }
        return Optional.empty();
    }

    private static Optional<Diagnostic> badValue(Xml.Text text, String holder, XSSimpleTypeDefinition type) {
        String least = type.getLexicalFacetValue(XSSimpleTypeDefinition.FACET_MININCLUSIVE);
        String most = type.getLexicalFacetValue(XSSimpleTypeDefinition.FACET_MAXINCLUSIVE);
        String help = Hints.suggest(text.value(), XmlSchema.choices(type));
        if (type.getBuiltInKind() == org.apache.xerces.xs.XSConstants.BOOLEAN_DT) {
            help = "write `true` or `false`";
        } else if (least != null && most != null) {
            help = "write a number from " + least + " to " + most;
        }
        return found(
                Code.BAD_VALUE,
                text.span(),
                holder + " cannot be " + (text.value().isEmpty() ? "empty" : Hints.quote(text.value())),
                help);
    }

    /** What is expected next, without the optional elements that could come before it. */
    private static List<String> needed(String complaint, Xml parent, XSTypeDefinition type) {
        List<String> expected = expectedNames(complaint);
        return expected.stream()
                .filter(XmlSchema.required(type)::contains)
                .filter(name -> parent.children().stream()
                        .noneMatch(child -> child.name().equalsIgnoreCase(name)))
                .findFirst()
                .map(List::of)
                .orElse(expected);
    }

    private static String either(List<String> names) {
        return names.stream().map(Xml::tag).collect(Collectors.joining(" or "));
    }

    private static List<String> expectedNames(String complaint) {
        Matcher names = EXPECTED.matcher(complaint);
        return !names.find()
                ? List.of()
                : Arrays.stream(Objects.requireNonNullElse(names.group(1), names.group(2))
                                .split(", ", -1))
                        .map(name -> name.substring(name.lastIndexOf(':') + 1))
                        .toList();
    }

    private static Optional<Diagnostic> found(Code code, Span span, String message, String help) {
        return Optional.of(new Diagnostic(code, span, message, help, null));
    }
}
