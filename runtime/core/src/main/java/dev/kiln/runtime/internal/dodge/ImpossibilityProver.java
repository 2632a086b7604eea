package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.spatial.Bounds;
import java.util.List;
import java.util.OptionalInt;

/**
 * Proves that a course cannot be survived. It keeps every cell that might hold a player who has not been hit: in each tick
 * the cells spread to all that a stride could touch, and one is struck off only if a player anywhere in it is sure to be hit.
 *
 * <p>One run stands for every way, because a world is deterministic and the player has had no part in it. So the proof is
 * given up in the first tick in which the content reads the player, or changes the arena.
 */
final class ImpossibilityProver {
    private static final int MOST_CELLS = 1 << 19, MOST_CELLS_A_STRIDE = 12, MOST_MOMENTS = 8;

    /** World units that are left to the player, for the rounding of floats. */
    private static final float SLACK = 0.01f;

    private final CellSet open;
    private final float left, bottom, side, stride, radius;

    private ImpossibilityProver(RunningWorld stage, float stride) {
        this.stride = stride;
        left = stage.xMin();
        bottom = stage.yMin();
        radius = stage.player.radius();
        float finest = Scalars.sqrt(stage.width() * stage.height() / MOST_CELLS);
        // A stride that is just under a whole number of cells loses the least to rounding.
        side = stride < finest ? finest : (stride + 2 * SLACK) / Math.min(MOST_CELLS_A_STRIDE, (int) (stride / finest));
        open = new CellSet(cell(stage.width()) + 1, cell(stage.height()) + 1, (stride + SLACK) / side);
        open.add(cell(stage.player.x() - left), cell(stage.player.y() - bottom));
    }

    /** The tick by which every way has been hit, if that can be proved. */
    static OptionalInt closingTick(DodgeProblem course) {
        DodgeWorldStepper runner = new DodgeWorldStepper(course.worlds().get());
        RunningWorld stage = runner.stage;
        List<Float> arena = edges(stage.arena);
        ImpossibilityProver flood = new ImpossibilityProver(stage, course.stride());
        Hazards hazards = new Hazards();
        while (!runner.hasFinished(course)) {
            if (runner.pass(stage.player.x(), stage.player.y(), hazards)
                    || !arena.equals(edges(stage.arena))
                    || !arena.equals(edges(hazards.arena))) {
                break;
            }
            flood.strike(hazards, true);
            flood.open.spread();
            flood.strike(hazards, false);
            if (flood.open.isEmpty()) {
                return OptionalInt.of(runner.tick());
            }
        }
        return OptionalInt.empty();
    }

    /**
     * Strikes off the cells that are fatal to start a tick in, or to end it in. At a moment that is some share of the tick
     * away, the player is within that share of a stride, so a hazard that it is deeper inside than that must hit it.
     */
    private void strike(Hazards hazards, boolean atStart) {
        float halfDiagonal = side * Scalars.sqrt(0.5f);
        for (int i = 0; i < hazards.count(); i++) {
            Hazard hazard = hazards.get(i);
            float travel = Vectors.dist(hazard.stepX, hazard.stepY);
            int moments = Math.min(MOST_MOMENTS, (int) (2 * travel / (hazard.reach + radius)));
            for (int moment = 0; moment <= moments && hazard.isSolid; moment++) {
                float share = moment == 0 ? 0 : 0.5f * moment / moments;
                strike(hazard, atStart ? 1 - share : share, radius - share * stride - halfDiagonal - SLACK);
            }
        }
    }

    /** Strikes off the cells whose centres are within a distance of a hazard at one moment. */
    private void strike(Hazard hazard, float ago, float within) {
        float x = hazard.x - hazard.stepX * ago - left, y = hazard.y - hazard.stepY * ago - bottom;
        float reach = hazard.reach + within;
        for (int row = Math.max(0, cell(y - reach)); row <= Math.min(open.rows - 1, cell(y + reach)); row++) {
            float rowY = (row + 0.5f) * side, squared = reach * reach - (rowY - y) * (rowY - y);
            if (reach > 0 && squared > 0) {
                float half = Scalars.sqrt(squared);
                int first = Math.max(0, cell(x - half + side / 2));
                int last = Math.min(open.columns - 1, cell(x + half - side / 2));
                if (hazard.isCircle) {
                    open.remove(row, first, last);
                } else {
                    strikeRow(hazard, ago, within, row, first, last);
                }
            }
        }
    }

    /** A distance changes by no more than a side from one cell to the next, so one test settles a run of cells. */
    private void strikeRow(Hazard hazard, float ago, float within, int row, int first, int last) {
        for (int column = first; column <= last; ) {
            float past = hazard.distance(left + (column + 0.5f) * side, bottom + (row + 0.5f) * side, ago) - within;
            int alike = Math.min(last - column, (int) (Math.abs(past) / side));
            if (past < 0) {
                open.remove(row, column, column + alike);
            }
            column += alike + 1;
        }
    }

    private int cell(float offset) {
        return (int) Math.floor(offset / side);
    }

    private static List<Float> edges(Bounds bounds) {
        return List.of(bounds.xMin(), bounds.yMin(), bounds.xMax(), bounds.yMax());
    }
}
