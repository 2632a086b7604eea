package dev.kiln.compiler.read.table;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads text whose cells are separated by commas, semicolons or tabs. */
final class CsvReader {
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\n])");
    private static final Pattern ID = heading(Table.ID);
    private static final Pattern KIND = heading(Table.KIND);
    private static final int HEADER_BYTES = 1 << 16;

    private CsvReader() {}

    /** The cells; or empty, with a diagnostic. */
    static Optional<Grid> read(Source source, Diagnostics diagnostics) {
        String text = source.text();
        char separator = separator(text);
        Optional<Span> wide = firstLineTooWide(source, separator);
        if (wide.isPresent()) {
            diagnostics.report(Code.LIMIT, wide.get(), "this row is past the limit of 16,384 columns");
            return Optional.empty();
        }
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(false)
                .get();
        List<List<Grid.Entry>> rows = new ArrayList<>();
        int filled = 0;
        int reached = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                List<Grid.Entry> row = entries(record, text, separator);
                if (!row.isEmpty()) {
                    rows.add(row);
                    filled += row.size();
                    reached = row.get(row.size() - 1).end();
                }
                if (filled > Limits.TABLE_CELLS) {
                    diagnostics.report(
                            Code.LIMIT,
                            new Span(source, reached, reached),
                            "this table is past the limit of 200,000 filled cells");
                    return Optional.empty();
                }
            }
        } catch (IOException | UncheckedIOException e) {
            int next = source.lineStart(source.line(reached) + (rows.isEmpty() ? 0 : 1));
            diagnostics.report(
                    Code.SYNTAX,
                    new Span(source, next, next),
                    "a quote that opens a cell from here on is never closed",
                    "inside a quoted cell, write a quote twice");
            return Optional.empty();
        }
        return Optional.of(new Grid("", text, rows, separator));
    }

    /** Whether a file that could not be read as a table starts like one that has a {@code kind} column. */
    static boolean mayDefine(ContentFile file) {
        try (InputStream in = file.opener().open()) {
            String ascii = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
            return KIND.matcher(ascii.replaceAll("[^\t-~]", "")).find();
        } catch (IOException e) {
            return true;
        }
    }

    /** The one that a {@code sep=} line names, or else the one beside the header's {@code id}. */
    private static char separator(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        return Stream.of(ID, KIND)
                .flatMap(heading -> heading.matcher(text).results().limit(1))
                .map(found -> found.group(2) + found.group(1) + ",")
                .findFirst()
                .orElse(",")
                .charAt(0);
    }

    /** Matches a cell that holds just a word, with the separator or nothing on each side. */
    private static Pattern heading(String word) {
        return Pattern.compile("(?im)(^|[,;\t])[ \u00a0\"]*+" + word + "[ \u00a0\"]*+([,;\t]|$)");
    }

    /** The parser keeps a whole row in memory, with its empty cells. */
    private static Optional<Span> firstLineTooWide(Source source, char separator) {
        int columns = 1;
        for (int at = 0; at < source.text().length(); at++) {
            char c = source.text().charAt(at);
            columns = c == '\n' ? 1 : c == separator ? columns + 1 : columns;
            if (columns > Limits.TABLE_COLUMNS) {
                return Optional.of(new Span(source, at, at + 1));
            }
        }
        return Optional.empty();
    }

    /** The parser tells only where a row starts, so each cell's place is found by stepping over those before it. */
    private static List<Grid.Entry> entries(CSVRecord record, String text, char separator) {
        List<Grid.Entry> entries = new ArrayList<>();
        int at = (int) record.getCharacterPosition();
        for (int column = 0; column < record.size(); column++) {
            String value = Grid.trim(record.get(column));
            if (value.isEmpty()) {
                continue;
            }
            String escaped = value.replace("\"", "\"\"");
            while (at < text.length() && !text.startsWith(escaped, at) && isPadding(text.charAt(at), separator)) {
                at++;
            }
            int end = Math.min(text.length(), at + (text.startsWith(escaped, at) ? escaped : value).length());
            entries.add(new Grid.Entry((int) record.getRecordNumber(), column + 1, value, false, "", at, end));
            at = end;
        }
        return entries;
    }

    private static boolean isPadding(char c, char separator) {
        return c == separator || c == '"' || Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
