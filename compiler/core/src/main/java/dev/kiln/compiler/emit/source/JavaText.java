package dev.kiln.compiler.emit.source;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Spells things in Java. Whatever the content says stays text. */
public final class JavaText {

    private JavaText() {}

    /** The runs of ASCII letters and digits, split again where a capital follows a small letter. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            boolean inWord = c < 0x80 && Character.isLetterOrDigit(c);
            if (!inWord || (at > start && Character.isUpperCase(c) && !Character.isUpperCase(text.charAt(at - 1)))) {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = inWord ? at : at + 1;
            }
        }
        return words;
    }

    public static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 0x7F) {
                return false;
            }
        }
        return true;
    }

    public static String capitalised(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** Text that cannot end a comment, break its line, or be read as an escape, a tag or markup. */
    public static String comment(String text) {
        return text.replaceAll("[\\p{Cc}\\\\*@<>&{}]", "?");
    }

    /** The same source in any encoding. */
    static String ascii(String java) {
        if (isAscii(java)) {
            return java;
        }
        StringBuilder escaped = new StringBuilder(java.length());
        java.chars()
                .forEach(c -> escaped.append(
                        c < 0x7F
                                ? Character.toString(c)
                                : "\\u" + HexFormat.of().toHexDigits((char) c)));
        return escaped.toString();
    }

    /** The shortest decimal that gives this number back. The JDK's own differs from version to version. */
    public static String number(double value, boolean single) {
        String box = single ? "Float" : "Double";
        if (!Double.isFinite(value)) {
            return box + (Double.isNaN(value) ? ".NaN" : value > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
        }
        BigDecimal exact = new BigDecimal(Math.abs(value));
        BigDecimal decimal = exact;
        for (int digits = 1; digits <= 17; digits++) {
            decimal = exact.round(new MathContext(digits)).stripTrailingZeros();
            if ((single ? Float.parseFloat(decimal.toString()) : Double.parseDouble(decimal.toString()))
                    == Math.abs(value)) {
                break;
            }
        }
        return (Math.copySign(1, value) < 0 ? "-" : "")
                + (Math.abs(decimal.scale()) < 12 ? decimal.toPlainString() : decimal.toString())
                + (single ? "f" : "d");
    }
}
