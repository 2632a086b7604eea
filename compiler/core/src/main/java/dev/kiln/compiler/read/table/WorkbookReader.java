package dev.kiln.compiler.read.table;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** Reads the sheets of an {@code .xlsx} file. A formula counts as the value that was saved with it. */
final class WorkbookReader {
    /** As many digits as a spreadsheet shows, so that 0.1 * 30 is the whole number 3. */
    private static final MathContext SHOWN = new MathContext(15);

    /** The numbers of the built-in formats for dates and times. */
    private static final Pattern DATE_FORMAT_IDS = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    /** The parts of a format that stand for themselves, or for a colour or a currency. */
    private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*]");

    private static final Pattern DATE_PARTS = Pattern.compile("(?i)[dmyhs]");
    private static final int MAX_ROW = 1 << 20;

    private final WorkbookSurvey survey;
    private long area;
    private int filled;
    private long characters;

    private WorkbookReader(WorkbookSurvey survey) {
        this.survey = survey;
    }

    /** Its sheets; or empty, with a diagnostic. */
    static Optional<List<Grid>> read(ContentFile file, Diagnostics diagnostics) {
        return file.bytes(diagnostics).flatMap(bytes -> {
            try {
                return Optional.of(new WorkbookReader(WorkbookSurvey.of(bytes)).sheets(bytes));
            } catch (WorkbookSurvey.TooLarge e) {
                diagnostics.report(
                        Code.LIMIT,
                        file.span(),
                        "this workbook is past the limit of " + e.getMessage(),
                        "delete the rows, columns and sheets that the game does not need");
            } catch (IOException | RuntimeException e) {
                // The library throws all manner of unchecked exceptions for a damaged file.
                diagnostics.report(
                        Code.UNREADABLE,
                        file.span(),
                        ReadableWorkbook.isOLE2Header(Arrays.copyOf(bytes, Long.BYTES))
                                ? "this workbook has a password, or is in the older `.xls` format"
                                : "this file is not a workbook, or is damaged",
                        "save it again as an Excel workbook (`.xlsx`)");
            }
            return Optional.empty();
        });
    }

    private List<Grid> sheets(byte[] bytes) throws IOException {
        ReadingOptions options = new ReadingOptions(survey.hasStyles(), true);
        List<Grid> grids = new ArrayList<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes), options)) {
            List<Sheet> sheets = workbook.getSheets().toList();
            if (sheets.size() > Limits.WORKBOOK_SHEETS) {
                throw new WorkbookSurvey.TooLarge("256 sheets");
            }
            for (Sheet sheet : sheets) {
                try (Stream<Row> rows = sheet.openStream()) {
                    grids.add(grid(sheet.getName(), rows.iterator()));
                }
            }
        }
        return grids;
    }

    /** The text has a line for each row, so that a line's number is its row's. */
    private Grid grid(String sheet, Iterator<Row> rows) throws IOException {
        StringBuilder text = new StringBuilder();
        List<List<Grid.Entry>> kept = new ArrayList<>();
        int line = 1;
        int width = 1;
        while (rows.hasNext()) {
            Row row = rows.next();
            width = Math.max(width, row.getCellCount());
            area += width;
            if (area > Limits.WORKBOOK_AREA || row.getRowNum() > MAX_ROW) {
                throw new WorkbookSurvey.TooLarge("5,000,000 cells, counting empty ones");
            }
            List<Grid.Entry> entries = new ArrayList<>();
            for (Cell cell : row) {
                String value = cell == null ? "" : textOf(cell);
                if (!value.isEmpty()) {
                    int breaks = Math.max(0, row.getRowNum() - line);
                    line += breaks;
                    count(value.length() + breaks);
                    int start = text.append("\n".repeat(breaks))
                            .append(entries.isEmpty() ? "" : " | ")
                            .length();
                    text.append(value.replace('\n', ' '));
                    entries.add(new Grid.Entry(
                            row.getRowNum(),
                            cell.getColumnIndex() + 1,
                            value,
                            cell.getValue() instanceof BigDecimal,
                            faultOf(cell, sheet),
                            start,
                            text.length()));
                }
            }
            if (!entries.isEmpty()) {
                kept.add(entries);
            }
        }
        return new Grid(Grid.trim(sheet), text.toString(), kept, Grid.WORKBOOK);
    }

    private void count(int length) throws WorkbookSurvey.TooLarge {
        characters += length;
        if (++filled > Limits.TABLE_CELLS || characters > Limits.FILE_BYTES) {
            throw new WorkbookSurvey.TooLarge("200,000 filled cells or 16 MB of text");
        }
    }

    private String textOf(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
            return Math.abs(shown.scale()) < 30 ? shown.toPlainString() : shown.toString();
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        return isUnsaved(cell)
                ? "=" + cell.getFormula()
                : Grid.trim(cell.getText().replace("_x000D_", "").replace("\r\n", "\n"));
    }

    private String faultOf(Cell cell, String sheet) {
        if (survey.mergedCells(sheet).contains(cell.getAddress().toString())) {
            return "this cell is merged with others, which hold nothing; unmerge them, and fill each";
        }
        if (isUnsaved(cell)) {
            return "this formula was saved without its value; open the workbook in a spreadsheet, and save it again";
        }
        if (cell.getType() == CellType.ERROR) {
            return CellValues.FAILED_FORMULA;
        }
        return cell.getValue() instanceof BigDecimal && isDate(cell) ? CellValues.DATE : "";
    }

    /** In a workbook that was calculated, an empty value is that of a formula which gives an empty text. */
    private boolean isUnsaved(Cell cell) {
        return cell.getFormula() != null
                && (cell.getRawValue() == null || (cell.getRawValue().isEmpty() && survey.isUncalculated()));
    }

    private static boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        return DATE_FORMAT_IDS.matcher(String.valueOf(cell.getDataFormatId())).matches()
                || (format != null
                        && DATE_PARTS
                                .matcher(FORMAT_LITERALS.matcher(format).replaceAll(""))
                                .find());
    }
}
