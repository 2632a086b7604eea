package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Every object of a game. Generated code fills it as the game loads, and then reaches definitions, grids and sets by number. */
public final class ObjectTable {
    private final GameContext context;
    private final List<ObjectDefinition> definitions = new ArrayList<>();
    private final List<ObjectFormation> grids = new ArrayList<>();
    private final List<List<GameObject>> setMembers = new ArrayList<>();
    private ObjectSet[] sets = {};
    private GameObject[] all = {};
    private int count;

    ObjectTable(GameContext context) {
        this.context = context;
    }

    ObjectDefinition addDefinition(String name, ObjectDefinition.Reach reach) {
        ObjectDefinition definition = new ObjectDefinition(name, definitions.size(), reach);
        definitions.add(definition);
        return definition;
    }

    public void addVariable(String name) {
        definitions.get(definitions.size() - 1).variables.add(name);
    }

    /** Adds a grid of one cell. */
    public void addGrid(String name) {
        ObjectFormation grid = new ObjectFormation(name, definitions.get(definitions.size() - 1), grids.size());
        grids.add(grid);
        grid.definition.grids.add(grid);
        grid.cells = new GameObject[] {new GameObject(context, grid, 0)};
        count++;
    }

    /** Gives a grid its columns and rows. One whose size is random is cut short at the limit of objects. */
    public void resizeGrid(int number, float columns, float rows, float paddingX, float paddingY) {
        ObjectFormation grid = grids.get(number);
        long cells = (long) Math.max(1, (int) columns) * Math.max(1, (int) rows);
        grid.rows = Math.max(1, (int) rows);
        grid.paddingX = (int) paddingX;
        grid.paddingY = (int) paddingY;
        grid.cells = Arrays.copyOf(grid.cells, (int) Math.min(cells, GameObject.MAX_COUNT - count + 1L));
        for (int cell = 1; cell < grid.cells.length; cell++, count++) {
            grid.cells[cell] = new GameObject(context, grid, cell);
        }
        if (grid.cells.length < cells) {
            context.report("a grid was cut short at the limit of 100,000 objects");
        }
    }

    /** The cells of a grid. */
    public GameObject[] cells(int grid) {
        return grids.get(grid).cells;
    }

    /** Sets where a grid starts. */
    public void startAt(int grid, float left, float top) {
        for (GameObject cell : cells(grid)) {
            cell.startAt(left, top);
        }
    }

    public void startVelocity(int grid, float right, float down) {
        for (GameObject cell : cells(grid)) {
            cell.startVelocity(right, down);
        }
    }

    /** The objects of a definition, once every grid is made. */
    public List<GameObject> members(int definition) {
        return definitions.get(definition).grids.stream()
                .flatMap(grid -> Arrays.stream(grid.cells))
                .collect(Collectors.toList());
    }

    /** Starts an empty set. Sets must be added in order, from 0. */
    public void addSet(int number) {
        setMembers.add(number, new ArrayList<>());
    }

    /** Adds every cell of a range of grids, the last included, to the latest set. */
    public void addToSet(int firstGrid, int lastGrid) {
        grids.subList(firstGrid, lastGrid + 1)
                .forEach(grid -> Collections.addAll(setMembers.get(setMembers.size() - 1), grid.cells));
    }

    public void addCellToSet(int grid, int cell) {
        setMembers.get(setMembers.size() - 1).add(object(grid, cell));
    }

    /** Puts the objects in order, once all are there. */
    void close() {
        for (ObjectDefinition definition : definitions) {
            definition.objects = members(definition.number).toArray(new GameObject[0]);
        }
        all = definitions.stream()
                .flatMap(definition -> Arrays.stream(definition.objects))
                .toArray(GameObject[]::new);
        for (int i = 0; i < all.length; i++) {
            all[i].index = i;
        }
        sets = setMembers.stream().map(ObjectSet::new).toArray(ObjectSet[]::new);
        setMembers.clear();
    }

    GameObject object(int grid, int cell) {
        GameObject[] cells = cells(grid);
        return cells[Math.min(cell, cells.length - 1)];
    }

    ObjectSet set(int number) {
        return sets[number];
    }

    ObjectDefinition definition(int number) {
        return definitions.get(number);
    }

    GameObject[] all() {
        return all;
    }

    /** The objects of a name: that of an object, a group, a member or a cell. */
    List<GameObject> named(String name) {
        List<GameObject> named = new ArrayList<>();
        for (ObjectFormation grid : grids) {
            if (grid.name.equals(name) || grid.definition.name.equals(name)) {
                Collections.addAll(named, grid.cells);
            } else if (name.startsWith(grid.name + ".")) {
                Arrays.stream(grid.cells)
                        .filter(cell -> cell.name().equals(name))
                        .forEach(named::add);
            }
        }
        return named;
    }
}
