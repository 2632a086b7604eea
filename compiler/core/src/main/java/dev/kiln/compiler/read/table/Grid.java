package dev.kiln.compiler.read.table;

import java.util.List;

/**
 * The cells of one sheet as its file holds them, before a header is looked for.
 *
 * @param sheet its name in a workbook, or empty
 * @param text what messages show: the file itself, or a line for each row of a workbook
 * @param rows those that are not empty, each with the cells that are not
 * @param separator what stands between cells in a text file, or {@link #WORKBOOK}
 */
record Grid(String sheet, String text, List<List<Entry>> rows, char separator) {
    static final char WORKBOOK = 0;

    /**
     * A cell that is not empty. Rows and columns count from 1.
     *
     * @param isNumber whether a workbook holds it as a number, so that its text can be read in only one way
     * @param fault why it has no value at all, or empty
     */
    record Entry(int row, int column, String text, boolean isNumber, String fault, int start, int end) {}

    /** Text without the spaces around it, among them those that do not break a line. */
    static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
