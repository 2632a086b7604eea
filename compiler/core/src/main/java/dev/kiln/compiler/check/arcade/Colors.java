package dev.kiln.compiler.check.arcade;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.read.Xml;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads colours, as {@code 0xAARRGGBB}. */
final class Colors {
    private static final int OPAQUE = 0xFF00_0000;
    private static final int WHITE = 0xFFFF_FFFF;
    private static final Map<String, Integer> NAMED = new TreeMap<>(Map.ofEntries(
            Map.entry("color.black", 0x000000),
            Map.entry("color.white", 0xFFFFFF),
            Map.entry("color.red", 0xFF0000),
            Map.entry("color.green", 0x00FF00),
            Map.entry("color.blue", 0x0000FF),
            Map.entry("color.yellow", 0xFFFF00),
            Map.entry("color.magenta", 0xFF00FF),
            Map.entry("color.cyan", 0x00FFFF),
            Map.entry("color.grey", 0x808080),
            Map.entry("color.darkgrey", 0x404040),
            Map.entry("color.lightgrey", 0xC0C0C0),
            Map.entry("color.brown", 0x8B4513),
            Map.entry("color.orange", 0xFFA500),
            Map.entry("color.purple", 0x800080),
            Map.entry("color.darkblue", 0x00008B),
            Map.entry("color.darkgreen", 0x006400),
            Map.entry("color.forestgreen", 0x228B22)));

    private Colors() {}

    /** The colour of a shape, which is white unless it says otherwise. */
    static int ofShape(Xml shape, Reporter reporter) {
        return shape.child("color").map(color -> of(color, reporter)).orElse(WHITE);
    }

    static int of(Xml color, Reporter reporter) {
        Xml.Text text = color.text();
        String written = text.value().toLowerCase(Locale.ROOT);
        if (written.matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            return Integer.rotateRight(Integer.parseUnsignedInt((written + "ff").substring(1, 9), 16), Byte.SIZE);
        }
        Integer named = NAMED.get(written);
        if (named != null || written.isEmpty()) {
            return named == null ? WHITE : OPAQUE | named;
        }
        if (written.startsWith("#")) {
            reporter.report(
                    Code.BAD_VALUE,
                    text.span(),
                    Hints.quote(text.value()) + " is not a colour",
                    "write `#rrggbb` or `#rrggbbaa`");
        } else {
            reporter.report(
                    Code.SUSPICIOUS,
                    text.span(),
                    "there is no colour " + Hints.quote(text.value()) + ", so this is transparent",
                    Hints.suggest(written.contains(".") ? written : "color." + written, NAMED.keySet()));
        }
        return 0;
    }
}
