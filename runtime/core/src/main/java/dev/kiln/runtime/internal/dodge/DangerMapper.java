package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.dodge.DangerMap;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Maps a course by one run with a player that nothing touches, and tries the likeliest safe spots for real. */
public final class DangerMapper implements DangerMap {
    private static final int CELLS_A_SIDE = 240, MOST_SPOTS = 8, MOST_TRIES = 40;

    /** Content that reads the player is also tried on a lattice of this many points a side, since its map is only a guess. */
    private static final int LATTICE = 4;

    private final int columns, rows;
    private final float left, bottom, side;
    private final int[] touches;
    private final List<Spot> safeSpots = new ArrayList<>();
    private boolean dependsOnPlayer;

    public DangerMapper(DodgeProblem course) {
        DodgeWorldStepper runner = new DodgeWorldStepper(course.worlds().get());
        RunningWorld stage = runner.stage;
        Spot start = new Spot(stage.player.x(), stage.player.y());
        side = Math.max(stage.width(), stage.height()) / CELLS_A_SIDE;
        columns = Math.max(1, Math.round(stage.width() / side));
        rows = Math.max(1, Math.round(stage.height() / side));
        left = stage.centerX() - columns * side / 2;
        bottom = stage.centerY() - rows * side / 2;
        touches = new int[columns * rows];
        Hazards hazards = new Hazards();
        while (!runner.hasFinished(course)) {
            dependsOnPlayer |= runner.pass(start.x(), start.y(), hazards);
            for (int i = 0; i < hazards.count(); i++) {
                add(hazards.get(i), stage.player.radius());
            }
        }
        for (Spot spot : candidates(start)) {
            if (safeSpots.size() < MOST_SPOTS && isSafe(spot, course)) {
                safeSpots.add(spot);
            }
        }
    }

    private void add(Hazard hazard, float radius) {
        float x = hazard.x - hazard.stepX / 2 - left, y = hazard.y - hazard.stepY / 2 - bottom;
        float spanX = Math.abs(hazard.stepX) / 2 + hazard.reach + radius;
        float spanY = Math.abs(hazard.stepY) / 2 + hazard.reach + radius;
        int lastColumn = Math.min(columns - 1, cell(x + spanX - side / 2));
        for (int row = Math.max(0, cell(y - spanY + side / 2));
                row <= Math.min(rows - 1, cell(y + spanY - side / 2));
                row++) {
            for (int column = Math.max(0, cell(x - spanX + side / 2)); column <= lastColumn; column++) {
                float gap = hazard.gap(x(column), y(row), x(column), y(row), radius, 0);
                if (gap <= 0) {
                    touches[row * columns + column]++;
                } else if (gap > 2 * side) {
                    column += Math.min(columns, (int) (gap / side)) - 2;
                }
            }
        }
    }

    private List<Spot> candidates(Spot start) {
        Set<Spot> spots = new LinkedHashSet<>();
        for (int cell : SafeRegionFinder.centres(touches, columns, MOST_TRIES - 1 - LATTICE * LATTICE)) {
            spots.add(spot(cell % columns, cell / columns));
        }
        if (dependsOnPlayer) {
            spots.add(start);
            for (int point = 0; point < LATTICE * LATTICE; point++) {
                int column = (2 * (point % LATTICE) + 1) * columns / (2 * LATTICE);
                int row = (2 * (point / LATTICE) + 1) * rows / (2 * LATTICE);
                spots.add(spot(column, row));
            }
        }
        return List.copyOf(spots);
    }

    /** The centre of a cell, in hundredths of a unit, which are easier to read. */
    private Spot spot(int column, int row) {
        return new Spot((float) (Math.rint(x(column) * 100) / 100), (float) (Math.rint(y(row) * 100) / 100));
    }

    private static boolean isSafe(Spot spot, DodgeProblem course) {
        DodgeWorldStepper runner = new DodgeWorldStepper(course.worlds().get());
        runner.stage.player.teleportTo(spot.x(), spot.y());
        while (!runner.hasFinished(course)) {
            if (!runner.walk(spot.x(), spot.y(), null)) {
                return false;
            }
        }
        return true;
    }

    private int cell(float offset) {
        return (int) Math.floor(offset / side);
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public float cellSize() {
        return side;
    }

    @Override
    public float x(int column) {
        return left + (column + 0.5f) * side;
    }

    @Override
    public float y(int row) {
        return bottom + (row + 0.5f) * side;
    }

    @Override
    public int touches(int column, int row) {
        return touches[row * columns + column];
    }

    @Override
    public boolean dependsOnPlayer() {
        return dependsOnPlayer;
    }

    @Override
    public List<Spot> safeSpots() {
        return List.copyOf(safeSpots);
    }
}
