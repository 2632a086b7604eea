package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Optional;
import org.apache.commons.io.input.XmlStreamReader;

/** Turns a content file's bytes into text. */
public final class TextFiles {
    private TextFiles() {}

    /** The text, in the encoding that a byte order mark or an XML declaration gives, else UTF-8; or empty, with a diagnostic. */
    public static Optional<Source> read(ContentFile file, Diagnostics diagnostics) {
        return file.bytes(diagnostics).flatMap(bytes -> {
            try (XmlStreamReader reader =
                    XmlStreamReader.builder().setByteArray(bytes).get()) {
                StringWriter text = new StringWriter();
                reader.transferTo(text);
                return legible(
                        new Source(
                                file.path(),
                                text.toString().replace("\r\n", "\n").replace('\r', '\n')),
                        diagnostics);
            } catch (IOException | IllegalArgumentException e) {
                diagnostics.report(
                        Code.UNREADABLE,
                        file.span(),
                        "this file's encoding is not one that Java knows",
                        "save it as UTF-8");
                return Optional.empty();
            }
        });
    }

    private static Optional<Source> legible(Source source, Diagnostics diagnostics) {
        int bad = Math.max(source.text().indexOf('\uFFFD'), source.text().indexOf('\0'));
        if (bad >= 0) {
            diagnostics.report(
                    Code.UNREADABLE,
                    new Span(source, bad, bad + 1),
                    "this file is not UTF-8, and does not say what its encoding is",
                    "save it as UTF-8");
        }
        return bad < 0 ? Optional.of(source) : Optional.empty();
    }
}
