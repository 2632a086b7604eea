package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import java.io.IOException;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.xerces.parsers.SAXParser;
import org.apache.xerces.util.SecurityManager;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Reads XML into a tree that knows its places. It opens nothing but the file: no DTD, schema or external entity.
 *
 * <p>Xerces tells only roughly where an event ends, so the reader follows the events through the text with a cursor.
 */
public final class XmlReader extends DefaultHandler2 {
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s++([^\\s=/>]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    private record Open(
            String name, Map<String, Xml.Attribute> attributes, List<Xml> children, XmlText text, Span span) {}

    private final Source source;
    private final String text;
    private final Diagnostics diagnostics;
    private final Deque<Open> open = new ArrayDeque<>();
    private final List<Xml> top = new ArrayList<>();
    private @Nullable Locator locator;
    private int cursor;

    /** How many entities are being expanded. All that they hold has the place of the outermost reference. */
    private int entities;

    private boolean inCdata;
    private long characters;

    private XmlReader(Source source, Diagnostics diagnostics) {
        this.source = source;
        this.text = source.text();
        this.diagnostics = diagnostics;
    }

    /** A file's root element, as written; or empty, with a diagnostic. */
    public static Optional<Xml> read(ContentFile file, Diagnostics diagnostics) {
        return TextFiles.read(file, diagnostics).flatMap(source -> new XmlReader(source, diagnostics).parse());
    }

    private Optional<Xml> parse() {
        try {
            SecurityManager limits = new SecurityManager();
            limits.setEntityExpansionLimit(Limits.ENTITY_EXPANSIONS);
            SAXParser parser = new SAXParser();
            parser.setFeature("http://xml.org/sax/features/namespaces", false);
            parser.setFeature("http://xml.org/sax/features/external-general-entities", false);
            parser.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parser.setProperty("http://apache.org/xml/properties/security-manager", limits);
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", this);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            parser.setLocale(Locale.ROOT);
            parser.setContentHandler(this);
            parser.setErrorHandler(this);
            parser.parse(new InputSource(new StringReader(text)));
            return Optional.of(top.get(0));
        } catch (Refused e) {
            return Optional.empty();
        } catch (SAXException | IOException e) {
            int at = e instanceof SAXParseException known && known.getLineNumber() > 0 && entities == 0
                    ? offset(known.getLineNumber(), known.getColumnNumber())
                    : entities > 0 ? cursor : text.length();
            diagnostics.add(XmlSyntax.explain(
                    String.valueOf(e.getMessage()),
                    new Span(source, at, Math.min(at + 1, text.length())),
                    open.isEmpty() ? null : open.element().span()));
            return Optional.empty();
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        if (open.isEmpty()) {
            cursor = Math.max(0, text.lastIndexOf("<" + name, located() - 2));
        }
        Span span = entities > 0 ? reference() : span(cursor, cursor + 1 + name.length());
        if (open.size() == Limits.NESTING) {
            throw refuse(Code.LIMIT, span, "this element is nested past the limit of 256 deep", "");
        }
        Map<String, Xml.Attribute> read = new LinkedHashMap<>();
        Matcher written = ATTRIBUTE.matcher(text);
        int at = span.end();
        for (int i = 0; i < attributes.getLength(); i++) {
            String key = attributes.getQName(i);
            // One that an entity or a DOCTYPE supplies is not in the tag.
            boolean inTag = entities == 0 && written.region(at, text.length()).lookingAt();
            Span place = inTag ? span(written.start(1), written.end(1)) : span;
            XmlText value = new XmlText(place);
            value.add(
                    attributes.getValue(i),
                    inTag ? written.start(2) + 1 : span.start(),
                    inTag ? written.end(2) - 1 : span.end());
            count(attributes.getValue(i).length());
            read.put(key, new Xml.Attribute(key, value.trimmed(), place));
            at = inTag ? written.end() : at;
        }
        if (entities == 0) {
            cursor = text.indexOf('>', at) + 1;
        }
        open.push(new Open(name.substring(name.indexOf(':') + 1), read, new ArrayList<>(), new XmlText(span), span));
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Open done = open.pop();
        boolean selfClosing = done.children().isEmpty()
                && text.startsWith("/>", cursor - 2)
                && text.lastIndexOf('<', cursor - 1) == done.span().start();
        if (!selfClosing) {
            pass(">");
        }
        (open.isEmpty() ? top : open.element().children())
                .add(new Xml(
                        done.name(),
                        Collections.unmodifiableMap(done.attributes()),
                        List.copyOf(done.children()),
                        done.text().trimmed(),
                        done.span()));
    }

    @Override
    public void characters(char[] run, int start, int length) throws SAXException {
        count(length);
        boolean isReference = entities > 0 || (!inCdata && text.startsWith("&", cursor));
        Span span = isReference ? reference() : span(cursor, cursor + length);
        open.element().text().add(CharBuffer.wrap(run, start, length), span.start(), span.end());
        cursor = entities > 0 ? cursor : span.end();
    }

    @Override
    public void ignorableWhitespace(char[] run, int start, int length) throws SAXException {
        characters(run, start, length);
    }

    @Override
    public void comment(char[] run, int start, int length) {
        pass("<!--");
        pass("-->");
    }

    @Override
    public void processingInstruction(String target, String data) {
        pass("?>");
    }

    @Override
    public void startCDATA() {
        inCdata = true;
        pass("<![CDATA[");
    }

    @Override
    public void endCDATA() {
        inCdata = false;
        pass("]]>");
    }

    @Override
    public void startEntity(String name) {
        entities++;
    }

    @Override
    public void endEntity(String name) {
        entities--;
        pass(";");
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
        int start = Math.max(0, text.lastIndexOf("<!ENTITY", located() - 2));
        throw refuse(
                Code.UNREADABLE,
                span(start, located()),
                "the entity " + Hints.quote(name) + " stands for another file, which Kiln does not open",
                "write its text in this file");
    }

    @Override
    public void skippedEntity(String name) throws SAXException {
        if (!open.isEmpty()) {
            throw refuse(
                    Code.SYNTAX,
                    reference(),
                    "there is no entity " + Hints.quote(name),
                    "a DTD in another file is not read");
        }
    }

    /** Moves the cursor past the next of some mark. */
    private void pass(String mark) {
        if (entities == 0 && !open.isEmpty()) {
            cursor = Math.max(cursor, text.indexOf(mark, cursor) + mark.length());
        }
    }

    /** Entities must not make a small file larger than a file may be. */
    private void count(int more) throws Refused {
        characters += more;
        if (characters > Limits.FILE_BYTES) {
            throw refuse(
                    Code.LIMIT, reference(), "with its entities written out, this file is over the limit of 16 MB", "");
        }
    }

    private Span reference() {
        return span(cursor, Math.max(cursor, text.indexOf(';', cursor) + 1));
    }

    private Span span(int start, int end) {
        return new Span(source, Math.min(start, text.length()), Math.min(end, text.length()));
    }

    private int located() {
        Locator at = Objects.requireNonNull(locator);
        return offset(at.getLineNumber(), at.getColumnNumber());
    }

    private int offset(int line, int column) {
        return Math.min(source.lineStart(line) + Math.max(0, column - 1), source.lineEnd(Math.max(1, line)));
    }

    private Refused refuse(Code code, Span span, String message, String help) {
        diagnostics.report(code, span, message, help);
        return new Refused();
    }

    /** Stops the parser after a mistake that has been reported. */
    private static final class Refused extends SAXException {
        private static final long serialVersionUID = 1;
    }
}
