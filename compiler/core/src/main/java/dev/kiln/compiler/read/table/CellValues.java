package dev.kiln.compiler.read.table;

import dev.kiln.compiler.diagnostic.Cell;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.JsonReader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of a cell as the JSON value that it stands for, by the way that its table writes numbers. */
public final class CellValues {
    static final String DATE = "the spreadsheet has made a date or a time of this; "
            + "format the column as a number or as text, and type it again";
    static final String FAILED_FORMULA = "the formula in this cell has failed";

    private static final int LONGEST_NUMBER = 100;
    private static final Pattern NUMBER =
            Pattern.compile("([-+\u2212]?(?:\\d+(?:[.,]\\d*)?|[.,]\\d+)(?:[eE][-+]?\\d{1,3})?)\\h?(%?)\\h?(\\*?)");
    /** A number whose one mark could as well separate thousands. */
    private static final Pattern THOUSAND = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");

    private static final Pattern GROUPED =
            Pattern.compile("-?\\d{1,3}(?:[.,'\u2019\\h]\\d{3})+(?:[.,]\\d+)?\\h?%?\\h?\\*?");
    private static final Pattern DATES = Pattern.compile("(?x)(?: \\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}\\.?"
            + "| 0\\d[-/]\\d{1,2} | \\d{1,2}[-/]0\\d | \\d{1,2}:\\d\\d(?::\\d\\d)?(?:\\h?[AP]M)?"
            + "| \\d{1,2}(?:-|\\.\\h?|\\h)MONTH(?:[-\\h]\\d{2,4})? | MONTH[-\\h]\\d{1,4}"
                    .replace(
                            "MONTH",
                            "(?iu:jan|ene|gen|f[eé][bv]r?|m[aä]rs?|mrz|a[bpv]r|ma[giy]|ju[ln]|aug|ago"
                                    + "|se[pt]t?|o[ck]t|nov|d[eéi][cz])\\.?")
            + "| \\d{1,2}月\\d{1,2}日 )(?:[\\hT]\\d{1,2}:[\\d:]+)?");
    private static final Pattern BRACKETED = Pattern.compile("\\([\\d.,]+\\)");
    private static final Pattern ERROR = Pattern.compile("#[\\p{Lu}/0¡¿]+[!?]|#N/?[ADV]|Err:\\d{3}|#{3,}");

    private final char separator;
    private boolean showsPoints;
    private boolean showsCommas;

    CellValues(char separator) {
        this.separator = separator;
    }

    /** Learns from a cell which mark the table uses for decimals. Every cell is seen before any is read. */
    void see(String text) {
        number(text)
                .map(found -> found.group(1))
                .filter(THOUSAND.asMatchPredicate().negate())
                .ifPresent(digits -> {
                    showsPoints |= digits.contains(".");
                    showsCommas |= digits.contains(",");
                });
    }

    /** Whether a cell holds what a spreadsheet shows for a formula that failed. */
    static boolean isError(String text) {
        return ERROR.matcher(text).matches();
    }

    /** Why a cell that is fine as text would be misread as a number or a script; or empty. */
    String doubt(String text) {
        if (text.length() > LONGEST_NUMBER) {
            return "";
        }
        Optional<Matcher> number = number(text);
        if (number.isPresent()) {
            return doubtOfMark(number.get().group(1));
        }
        if (GROUPED.matcher(text).matches()) {
            return "this number has a thousands separator; format the column without one";
        }
        if (DATES.matcher(text).matches()) {
            return DATE;
        }
        if (BRACKETED.matcher(text).matches()) {
            return "brackets may mean a negative number; write it with a minus sign, or without them";
        }
        return text.startsWith("=") ? "this is a formula and not its value; save the file from a spreadsheet" : "";
    }

    private String doubtOfMark(String digits) {
        boolean comma = digits.contains(",");
        if (comma && separator == ',') {
            return "where commas separate cells, a comma in a number may mark decimals or thousands; "
                    + "write decimals with a point, and no thousands separator";
        }
        boolean isDecimal = comma
                ? separator != Grid.WORKBOOK && !showsPoints && (showsCommas || separator == ';')
                : separator == ',' || ((showsPoints || separator == Grid.WORKBOOK) && !showsCommas);
        return isDecimal || !THOUSAND.matcher(digits).matches()
                ? ""
                : "the " + (comma ? "comma" : "point") + " in this number may mark decimals or thousands; write `"
                        + digits + "0` or `" + digits.replaceAll("[.,]", "") + "`";
    }

    /** A number, true or false, a list or an object where the cell holds one, and else text. */
    static Json of(Cell cell, Span span) {
        String text = cell.text();
        Optional<Matcher> number = number(text);
        if (number.isPresent()) {
            BigDecimal value =
                    new BigDecimal(number.get().group(1).replace(',', '.').replace('\u2212', '-'));
            String digits = (number.get().group(2).isEmpty() ? value : value.movePointLeft(2)).toPlainString();
            return number.get().group(3).isEmpty() ? new Json.Num(digits, span) : new Json.Text(digits + "*", span);
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return new Json.Bool(text.equalsIgnoreCase("true"), span);
        }
        if (text.matches("(?i)(true|false) ?\\*")) {
            return new Json.Text(Json.Obj.fold(text), span);
        }
        return Optional.of(text)
                .filter(json -> json.startsWith("[") || json.startsWith("{"))
                .flatMap(json -> JsonReader.read(new Source(span.source().path(), json), new Diagnostics()))
                .map(json -> moved(json, span))
                .map(json -> json instanceof Json.Arr list ? new Json.Arr(list.items(), span) : json)
                .orElseGet(() -> new Json.Text(text, span));
    }

    /** The names that a cell lists between commas or semicolons; or empty for anything but a cell of text. */
    public static Optional<List<Json>> items(Json json) {
        if (!(json instanceof Json.Text text) || json.span().wholeCell().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Arrays.stream(text.value().split("[,;\n]"))
                .map(Grid::trim)
                .filter(name -> !name.isEmpty())
                .map(name -> (Json) new Json.Text(
                        name, text.at(text.value().indexOf(name), text.value().indexOf(name) + name.length())))
                .toList());
    }

    private static Optional<Matcher> number(String text) {
        return Optional.of(text)
                .filter(digits -> digits.length() <= LONGEST_NUMBER)
                .map(NUMBER::matcher)
                .filter(Matcher::matches);
    }

    /** A value that was parsed from a cell alone, with its places moved into the table. */
    private static Json moved(Json json, Span cell) {
        Span span = new Span(
                cell.source(),
                Math.min(cell.end(), cell.start() + json.span().start()),
                Math.min(cell.end(), cell.start() + json.span().end()));
        if (json instanceof Json.Obj object) {
            Map<String, Json.Member> members = new LinkedHashMap<>();
            object.byKey()
                    .forEach((key, member) -> members.put(
                            key, new Json.Member((Json.Text) moved(member.key(), cell), moved(member.value(), cell))));
            return new Json.Obj(members, span);
        }
        if (json instanceof Json.Arr list) {
            return new Json.Arr(
                    list.items().stream().map(item -> moved(item, cell)).toList(), span);
        }
        if (json instanceof Json.Text text) {
            return new Json.Text(text.value(), span);
        }
        if (json instanceof Json.Num number) {
            return new Json.Num(number.digits(), span);
        }
        return json instanceof Json.Bool truth ? new Json.Bool(truth.value(), span) : new Json.Null(span);
    }
}
