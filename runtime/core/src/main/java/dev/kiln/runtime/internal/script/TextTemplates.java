package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.state.ScriptGuard;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the strings of text templates. It gathers a template's parts as they are, and formats them only if it has not
 * lately met the same parts, so a template whose inputs hold still allocates nothing.
 */
public final class TextTemplates {
    /** The most characters of a text. */
    private static final int MAX_LENGTH = 16_000;

    /** How many texts are remembered, and the most characters of one that is. */
    private static final int REMEMBERED = 4096, REMEMBERED_LENGTH = 512;

    /** Formatting a number is as much work as copying so many characters, and so many of those are a step of a script. */
    private static final int NUMBER_CHARACTERS = 128, CHARACTERS_A_STEP = 32;

    private static final Object WHOLE = new Object();
    private static final Object FRACTIONAL = new Object();
    /** Each part is a string, or says what kind of number lies beside it. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared as wholes, and a list would box the numbers.
    private record Entry(Object[] parts, long[] numbers, String text) {}

    private @Nullable Entry[] entries = {};
    private Object[] parts = new Object[16];
    private long[] numbers = new long[16];
    private int count;
    private long hash;

    /** The characters of the parts that are strings, and how many parts are numbers. */
    private int characters, numberCount;

    private final ScriptGuard guard;

    TextTemplates(ScriptGuard guard) {
        this.guard = guard;
    }

    TextTemplates begin() {
        count = 0;
        hash = 0;
        characters = 0;
        numberCount = 0;
        return this;
    }

    public TextTemplates and(String text) {
        characters += text.length();
        return add(text, characters > REMEMBERED_LENGTH ? 0 : text.hashCode());
    }

    public TextTemplates and(int number) {
        numberCount++;
        return add(WHOLE, number);
    }

    public TextTemplates and(double number) {
        numberCount++;
        return add(FRACTIONAL, Double.doubleToLongBits(number));
    }

    public TextTemplates and(boolean truth) {
        return and(truth ? "true" : "false");
    }

    /** Ends a template, which lies in the definition at a site. */
    public String done(String site) {
        String text = characters > REMEMBERED_LENGTH ? build(site) : remembered(site);
        guard.charge(1 + (characters + numberCount * NUMBER_CHARACTERS) / CHARACTERS_A_STEP, site);
        return text;
    }

    private String remembered(String site) {
        if (entries.length == 0) {
            entries = new Entry[REMEMBERED];
        }
        // Two places for each hash, so that two templates in steady use cannot keep evicting each other.
        int first = (int) hash & (REMEMBERED - 2);
        for (int at = first; at <= first + 1; at++) {
            Entry entry = entries[at];
            if (entry != null && isMadeOf(entry, count)) {
                return entry.text;
            }
        }
        Entry entry = new Entry(Arrays.copyOf(parts, count), Arrays.copyOf(numbers, count), build(site));
        entries[first + 1] = entries[first];
        entries[first] = entry;
        return entry.text;
    }

    private String build(String site) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(
                    parts[i] == WHOLE
                            ? Long.toString(numbers[i])
                            : parts[i] == FRACTIONAL ? format(Double.longBitsToDouble(numbers[i])) : parts[i]);
        }
        if (text.length() > MAX_LENGTH) {
            text.setLength(Character.isHighSurrogate(text.charAt(MAX_LENGTH - 1)) ? MAX_LENGTH - 1 : MAX_LENGTH);
            guard.report(site, "a text grew past 16,000 characters, so it was cut short");
        }
        return text.toString();
    }

    /** At most two decimals, the same on every JVM and in every locale. */
    public static String format(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number)
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(number);
    }

    private TextTemplates add(Object part, long number) {
        if (count == parts.length) {
            parts = Arrays.copyOf(parts, count * 2);
            numbers = Arrays.copyOf(numbers, count * 2);
        }
        parts[count] = part;
        numbers[count++] = number;
        hash = CounterBasedRandom.mix(hash, number);
        return this;
    }

    private boolean isMadeOf(Entry entry, int count) {
        boolean same = entry.numbers.length == count;
        for (int i = 0; same && i < count; i++) {
            same = entry.numbers[i] == numbers[i] && Objects.equals(entry.parts[i], parts[i]);
        }
        return same;
    }
}
