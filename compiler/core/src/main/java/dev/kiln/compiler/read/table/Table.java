package dev.kiln.compiler.read.table;

import dev.kiln.compiler.diagnostic.Cell;
import dev.kiln.compiler.diagnostic.Diagnostic;
import dev.kiln.compiler.read.Json;
import java.util.List;
import java.util.Optional;

/**
 * A header and the rows under it.
 *
 * @param sheet its name in a workbook, or empty
 * @param defines whether it has a {@code kind} column
 * @param mistakes what is wrong with it, which matters only if it is content
 */
public record Table(String sheet, boolean defines, List<Row> rows, List<Diagnostic> mistakes) {
    static final String ID = "id";
    public static final String KIND = "kind";

    /**
     * A row that is not a comment.
     *
     * @param cells its filled cells but the id, each under the name of its column; the span is that of the id
     */
    public record Row(String id, Json.Obj cells) {
        /** Whether it is a whole definition, and not only for including. */
        public boolean hasKind() {
            return cells.has(KIND);
        }
    }

    /** Whether an object is the cells of a row, so that its keys are paths. */
    public static boolean isRow(Json.Obj object) {
        Optional<Cell> cell = object.span().wholeCell();
        return cell.isPresent() && cell.get().heading().equalsIgnoreCase(ID);
    }
}
