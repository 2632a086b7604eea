package dev.kiln.compiler.read.table;

import dev.kiln.compiler.diagnostic.Cell;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Source;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the header of a grid, and reads the rows under it. */
final class TableReader {
    private static final String INCLUDE = "#include";
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    private final Diagnostics mistakes = new Diagnostics();
    private final Map<Integer, String> headings = new HashMap<>();
    private final Source source;
    private final List<Grid.Entry> header;
    private final List<List<Grid.Entry>> rows;

    private TableReader(String path, Grid grid, int headerAt) {
        header = grid.rows().get(headerAt);
        header.forEach(entry ->
                headings.put(entry.column(), SPACES.matcher(entry.text()).replaceAll("")));
        rows = grid.rows().subList(headerAt + 1, grid.rows().size()).stream()
                .filter(row -> !isComment(row))
                .map(row -> row.stream().filter(entry -> !isComment(entry)).toList())
                .filter(row -> !row.isEmpty())
                .toList();
        CellValues values = new CellValues(grid.separator());
        rows.forEach(row -> row.stream().filter(entry -> !isId(entry)).forEach(entry -> values.see(entry.text())));
        List<Cell> cells = new ArrayList<>();
        header.forEach(entry -> cells.add(cell(grid, entry, "", "")));
        rows.forEach(row -> row.forEach(entry ->
                cells.add(cell(grid, entry, headingOf(entry), entry.isNumber() ? "" : values.doubt(entry.text())))));
        source = new Source(path, grid.text(), cells);
    }

    /** Empty if no row has a cell {@code id}. */
    static Optional<Table> read(String path, Grid grid) {
        return IntStream.range(0, grid.rows().size())
                .filter(at -> holds(grid.rows().get(at), Table.ID))
                .boxed()
                .findFirst()
                .map(at -> new TableReader(path, grid, at).table(grid.sheet()));
    }

    static boolean holds(List<Grid.Entry> row, String word) {
        return row.stream().anyMatch(entry -> entry.text().equalsIgnoreCase(word));
    }

    private Table table(String sheet) {
        Map<String, Grid.Entry> named = new HashMap<>();
        for (Grid.Entry entry : header) {
            Grid.Entry first = named.putIfAbsent(Json.Obj.fold(headingOf(entry)), entry);
            if (first != null && !isComment(entry)) {
                mistakes.conflict(
                        Code.CONFLICT, span(entry), "two columns are named " + Hints.quote(entry.text()), span(first));
            }
        }
        List<Table.Row> read = rows.stream().flatMap(row -> row(row).stream()).toList();
        return new Table(sheet, holds(header, Table.KIND), read, mistakes.sorted());
    }

    private Optional<Table.Row> row(List<Grid.Entry> row) {
        Optional<Grid.Entry> id = row.stream().filter(this::isId).findFirst();
        if (id.isEmpty()) {
            mistakes.report(
                    Code.MISSING_PROPERTY,
                    span(row.get(0)),
                    "this row has no `id`",
                    "give it one, or one that starts with `#` to make the row a comment");
            return Optional.empty();
        }
        Map<String, Json.Member> members = new LinkedHashMap<>();
        for (Grid.Entry entry : row) {
            if (isSound(entry) && !isId(entry)) {
                // A key lies at its value's cell, since a mistake in using a field belongs to one row.
                Span span = span(entry);
                members.put(
                        Json.Obj.fold(headingOf(entry)),
                        new Json.Member(
                                new Json.Text(headingOf(entry), span),
                                CellValues.of(span.wholeCell().orElseThrow(), span)));
            }
        }
        return Optional.of(
                new Table.Row(id.get().text(), new Json.Obj(Collections.unmodifiableMap(members), span(id.get()))));
    }

    /** Reports a cell that no column could take. */
    private boolean isSound(Grid.Entry entry) {
        if (headingOf(entry).isEmpty()) {
            mistakes.report(
                    Code.UNKNOWN_PROPERTY,
                    span(entry),
                    "this cell's column has no name",
                    "name it `#` if it holds notes; or look for a separator too many in this row");
        } else if (!entry.fault().isEmpty() || CellValues.isError(entry.text())) {
            mistakes.report(
                    Code.BAD_VALUE, span(entry), entry.fault().isEmpty() ? CellValues.FAILED_FORMULA : entry.fault());
        } else if ((isId(entry) ? entry.text() : headingOf(entry)).length() > Limits.KEY_LENGTH) {
            mistakes.report(Code.LIMIT, span(entry), "an id or a column's name is past the limit of 1,000 characters");
        } else {
            return true;
        }
        return false;
    }

    private boolean isComment(List<Grid.Entry> row) {
        return row.stream()
                .anyMatch(entry -> isId(entry) && entry.text().startsWith("#") && !CellValues.isError(entry.text()));
    }

    private boolean isComment(Grid.Entry entry) {
        return headingOf(entry).startsWith("#") && !headingOf(entry).equalsIgnoreCase(INCLUDE);
    }

    private boolean isId(Grid.Entry entry) {
        return headingOf(entry).equalsIgnoreCase(Table.ID);
    }

    private String headingOf(Grid.Entry entry) {
        return headings.getOrDefault(entry.column(), "");
    }

    private Span span(Grid.Entry entry) {
        return new Span(source, entry.start(), entry.end());
    }

    private static Cell cell(Grid grid, Grid.Entry entry, String heading, String doubt) {
        return new Cell(
                grid.sheet(), entry.row(), entry.column(), heading, entry.text(), doubt, entry.start(), entry.end());
    }
}
