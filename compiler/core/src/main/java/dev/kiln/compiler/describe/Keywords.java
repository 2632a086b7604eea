package dev.kiln.compiler.describe;

import dev.kiln.compiler.link.Includes;
import dev.kiln.compiler.vocabulary.Definitions;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The pieces that the JSON Schema is made of. Those keywords that draft 7 lacks are for VS Code and its like. */
final class Keywords {
    static final Map<String, Object> ANYTHING = Map.of();

    /** The star that may end a key or a word of a card, as a regular expression. */
    static final String STAR = "\\s*\\*?";

    private Keywords() {}

    /** An object with some keys and no others. A key in another letter case is let through unchecked. */
    static Map<String, Object> closed(Map<String, Object> keys, String suffix) {
        Map<String, Object> all = everywhere();
        all.putAll(keys);
        return map(
                "type",
                "object",
                "properties",
                all,
                "patternProperties",
                map(inAnyCase(all.keySet(), suffix), true),
                "additionalProperties",
                false);
    }

    /** The keys that any object may have. */
    static Map<String, Object> everywhere() {
        return map(
                Includes.KEY,
                described(
                        map("type", List.of("string", "array"), "items", map("type", "string")),
                        "The id of an object, or a list of them, whose keys this one starts with."),
                "$schema",
                map("doNotSuggest", true),
                Definitions.KIND,
                map("doNotSuggest", true));
    }

    /** Some words, in any letter case, and with a star after them where a card allows one. */
    static Map<String, Object> words(Map<String, String> docs) {
        return anyOf(offered(docs), map("type", "string", "pattern", inAnyCase(docs.keySet(), STAR)));
    }

    static Map<String, Object> offered(Map<String, String> docs) {
        return map("enum", List.copyOf(docs.keySet()), "markdownEnumDescriptions", List.copyOf(docs.values()));
    }

    static Map<String, String> undescribed(List<String> words) {
        Map<String, String> docs = new LinkedHashMap<>();
        words.forEach(word -> docs.put(word, ""));
        return docs;
    }

    static Map<String, Object> has(String key) {
        return map("required", List.of(key));
    }

    static Map<String, Object> is(String key, String word) {
        return map("required", List.of(key), "properties", map(key, map("pattern", inAnyCase(List.of(word), ""))));
    }

    /** The regular expressions of JSON Schema have no flag for this. */
    private static String inAnyCase(Collection<String> words, String suffix) {
        Pattern special = Pattern.compile("[\\p{Alpha}$\\[\\]]");
        return words.stream()
                .map(word -> special.matcher(word)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                Character.isLetter(found.group().charAt(0))
                                        ? "[" + found.group().toLowerCase(Locale.ROOT)
                                                + found.group().toUpperCase(Locale.ROOT) + "]"
                                        : "\\" + found.group())))
                .collect(Collectors.joining("|", "^(?:", ")" + suffix + "$"));
    }

    /** Draft 7 ignores whatever stands beside a reference. */
    static Map<String, Object> described(Map<String, Object> schema, String doc) {
        Map<String, Object> described = map("description", doc, "markdownDescription", doc);
        described.putAll(schema.containsKey("$ref") ? map("allOf", List.of(schema)) : schema);
        return described;
    }

    static Map<String, Object> anyOf(Object... schemas) {
        return map("anyOf", List.of(schemas));
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
