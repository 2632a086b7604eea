package dev.kiln.compiler.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words the help for a misspelt name. */
public final class Hints {
    /** What an editor types at its cursor to learn what could stand there: the help for it lists every choice. */
    public static final String CURSOR = "kilncursor";

    private static final String CHOICES = "the choices are ";
    private static final Pattern QUOTED = Pattern.compile("`([^`]*)`");
    private static final Pattern NEAREST = Pattern.compile("did you mean `([^`]+)`\\?");
    private static final int FEW = 12;
    private static final int LONGEST_QUOTE = 120;

    private Hints() {}

    /** The nearest name if one is near; else all the names if they are few; else nothing. */
    public static String suggest(String typed, Collection<String> names) {
        if (typed.contains(CURSOR)) {
            return CHOICES + list(names);
        }
        return nearest(typed, names)
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> names.isEmpty() || names.size() > FEW ? "" : CHOICES + list(names));
    }

    /** The name that some help asks whether the author meant. */
    public static Optional<String> nearestIn(String help) {
        return NEAREST.matcher(help).results().map(found -> found.group(1)).findFirst();
    }

    /** The names that some help lists as the choices. */
    public static List<String> choicesIn(String help) {
        return help.startsWith(CHOICES)
                ? QUOTED.matcher(help).results().map(found -> found.group(1)).toList()
                : List.of();
    }

    public static Optional<String> nearest(String typed, Collection<String> names) {
        String lower = typed.toLowerCase(Locale.ROOT);
        int least = Math.min(4, Math.max(1, (typed.length() + 1) / 3)) + 1;
        String best = null;
        for (String name : names) {
            int distance = Math.abs(name.length() - lower.length()) < least
                    ? distance(lower, name.toLowerCase(Locale.ROOT))
                    : least;
            if (distance < least) {
                least = distance;
                best = name;
            }
        }
        return Optional.ofNullable(best);
    }

    public static String quote(String name) {
        return "`" + (name.length() > LONGEST_QUOTE ? name.substring(0, LONGEST_QUOTE) + "..." : name) + "`";
    }

    /** One of the language's nouns, after "a" or "an". Those that start with a u sound as "unit" does. */
    public static String withArticle(Object noun) {
        return (noun.toString().matches("(?i)[aeio].*") ? "an " : "a ") + noun;
    }

    public static String list(Collection<String> names) {
        return names.stream().map(Hints::quote).collect(Collectors.joining(", "));
    }

    /** Letters put in, left out, changed or swapped with a neighbour. */
    private static int distance(String a, String b) {
        int[][] rows = new int[3][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            int[] row = rows[i % 3];
            int[] above = rows[(i + 2) % 3];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                row[j] = i == 0
                        ? j
                        : Math.min(
                                Math.min(row[j - 1], above[j]) + 1,
                                above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], rows[(i + 1) % 3][j - 2] + 1);
                }
            }
        }
        return rows[a.length() % 3][b.length()];
    }
}
