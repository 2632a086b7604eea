package dev.kiln.compiler.read;

import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * An XML element and its place. Names carry no namespace.
 *
 * @param attributes by name, in the order written
 * @param text its own characters, without those of its children, and trimmed
 * @param span its name in its start tag, with the {@code <}
 */
public record Xml(String name, Map<String, Attribute> attributes, List<Xml> children, Text text, Span span) {
    /** An attribute, whose span is that of its name. */
    public record Attribute(String name, Text value, Span span) {}

    /**
     * Characters as they read once references, comments and CDATA marks are gone.
     *
     * @param places gives the span of the characters from one index up to another
     */
    public record Text(String value, BiFunction<Integer, Integer, Span> places) {
        public Span at(int from, int to) {
            return places.apply(from, to);
        }

        public Span span() {
            return at(0, value.length());
        }

        public Snippet snippet() {
            return new Snippet(value, places);
        }

        /** Another value in the same place. */
        Text reading(String other) {
            return other.equals(value) ? this : new Text(other, (from, to) -> span());
        }
    }

    public Optional<Text> attribute(String key) {
        return Optional.ofNullable(attributes.get(key)).map(Attribute::value);
    }

    /** Its first child of a name. */
    public Optional<Xml> child(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }

    /** Its children that have any of some names, in the order written. */
    public List<Xml> children(String... names) {
        List<String> wanted = List.of(names);
        return children.stream().filter(child -> wanted.contains(child.name)).toList();
    }

    /** Its name as a message gives it. */
    public String tag() {
        return tag(name);
    }

    public static String tag(String name) {
        return Hints.quote("<" + name + ">");
    }
}
