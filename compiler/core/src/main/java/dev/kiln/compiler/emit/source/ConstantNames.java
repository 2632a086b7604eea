package dev.kiln.compiler.emit.source;

import dev.kiln.compiler.model.Ref;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Spells an id as a Java constant: its words in capitals, in any script. */
final class ConstantNames {
    private static final int LONGEST = 100;
    private static final Pattern LATIN_ACCENTS = Pattern.compile("(?<=[A-Za-z])\\p{M}+");

    private ConstantNames() {}

    /** Empty for an id with no letter or digit. Several ids may have the same. */
    static String of(Ref ref) {
        String id = JavaText.isAscii(ref.id()) ? ref.id() : withoutAccents(ref.id());
        StringBuilder name = new StringBuilder();
        int previous = ' ';
        for (int at = Math.max(0, id.length() - LONGEST); at < id.length(); at = id.offsetByCodePoints(at, 1)) {
            int c = id.codePointAt(at);
            boolean inWord = Character.isLetterOrDigit(c) || (isMark(c) && previous != ' ');
            boolean startsWord = previous == ' '
                    || (Character.isUpperCase(c) && (Character.isLowerCase(previous) || Character.isDigit(previous)));
            if (inWord) {
                name.append(startsWord && !name.isEmpty() ? "_" : "").appendCodePoint(c);
            }
            previous = inWord ? c : ' ';
        }
        return (name.isEmpty() || Character.isJavaIdentifierStart(name.codePointAt(0)) ? "" : "_")
                + name.toString().toUpperCase(Locale.ROOT);
    }

    /** Marks in other scripts stay, since there they make a different letter. */
    private static String withoutAccents(String id) {
        return Normalizer.normalize(
                LATIN_ACCENTS
                        .matcher(Normalizer.normalize(id, Normalizer.Form.NFD))
                        .replaceAll(""),
                Normalizer.Form.NFC);
    }

    private static boolean isMark(int c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }
}
