package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts what Xerces says of malformed XML in a designer's words. */
final class XmlSyntax {
    private record Wording(String sign, String message, String help) {}

    private static final List<Wording> WORDINGS = List.of(
            new Wording("Premature end of file", "this file holds no element", ""),
            new Wording("not allowed in prolog", "text cannot stand before the first element", ""),
            new Wording("not allowed in trailing section", "text cannot stand after the last end tag", ""),
            new Wording(
                    "following the root element", "a file holds one outermost element, and this is after its end", ""),
            new Wording(
                    "target matching",
                    "`<?xml ...?>` must be the very first thing in the file",
                    "remove the lines, spaces or comments before it"),
            new Wording("\"--\" is not permitted", "a comment cannot hold `--`", "put a space between the dashes"),
            new Wording("must immediately follow the '&'", "this `&` starts no entity", "write `&amp;`"),
            new Wording("well-formed character data", "this `<` starts no tag", "write `&lt;`"),
            new Wording(
                    "Open quote is expected",
                    "an attribute's value goes in quotes",
                    "use straight quotes, as in name=\"value\""),
            new Wording("must not contain the '<'", "an attribute's value cannot hold `<`", "is a quote not closed?"),
            new Wording(
                    "must be followed by either attribute",
                    "this tag is not well formed",
                    "it needs a space before each attribute, and `>` or `/>` at its end"));

    private XmlSyntax() {}

    /** Takes the complaint, its place, and the start of the element that was open there. */
    static Diagnostic explain(String complaint, Span span, @Nullable Span open) {
        if (complaint.contains("entity expansions")) {
            return new Diagnostic(
                    Code.LIMIT, span, "this file is past the limit of 100,000 entity expansions", "", null);
        }
        if (open != null && (complaint.contains("matching end-tag") || complaint.contains("start and end within"))) {
            String name = open.source().text().substring(open.start() + 1, open.end());
            return new Diagnostic(
                    Code.SYNTAX, span, Xml.tag(name) + " is not closed", "end it with " + Xml.tag("/" + name), open);
        }
        Wording wording = WORDINGS.stream()
                .filter(each -> complaint.contains(each.sign()))
                .findFirst()
                .orElseGet(() -> new Wording("", plain(complaint), ""));
        return new Diagnostic(Code.SYNTAX, span, wording.message(), wording.help(), null);
    }

    private static String plain(String sentence) {
        return Character.toLowerCase(sentence.charAt(0))
                + sentence.substring(1).replace('"', '`').replaceFirst("\\.$", "");
    }
}
