package dev.kiln.runtime.internal.arcade;

/** One object or member as it was written: a grid of cells, which is most often one by one. Cells go column by column. */
final class ObjectFormation {
    final String name;
    final ObjectDefinition definition;
    final int number;
    GameObject[] cells = {};
    int rows = 1;
    int paddingX;
    int paddingY;

    /** From one cell to the next. */
    float strideX;

    float strideY;

    ObjectFormation(String name, ObjectDefinition definition, int number) {
        this.name = name;
        this.definition = definition;
        this.number = number;
    }

    String nameOf(int cell) {
        return cells.length == 1 ? name : name + "." + (cell / rows + 1) + "." + (cell % rows + 1);
    }

    /** Spaces the cells by the size of the first, once that has its sprites. */
    void space() {
        GameObject first = cells[0];
        boolean sized = first.sprites.picture(0).spacesGrid();
        strideX = paddingX + (sized ? first.width : 0);
        strideY = paddingY + (sized ? first.height : 0);
    }

    float offsetX(int cell) {
        int column = cell / rows;
        return column * strideX;
    }

    float offsetY(int cell) {
        return cell % rows * strideY;
    }
}
