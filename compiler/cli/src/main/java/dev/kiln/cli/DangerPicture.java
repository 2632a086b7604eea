package dev.kiln.cli;

import dev.kiln.runtime.dodge.DangerMap;
import dev.kiln.runtime.dodge.DodgeReport;
import dev.kiln.runtime.dodge.Verdict;
import dev.kiln.runtime.dodge.Waypoints;
import dev.kiln.runtime.draw.Alignment;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.TextStyle;
import dev.kiln.runtime.raster.Rasterizer;

/** Draws a way over a map of danger, with a caption and a key below. */
final class DangerPicture {
    private static final int CELL_PIXELS = 3, FOOTER_PIXELS = 52, LEAST_WIDTH = 480;
    private static final int BACKDROP = 0xFF0B0D17, UNTOUCHED = 0xFF0E2B26, SAFE = 0xFF5CF2A6, TEXT = 0xFFE8ECF8;
    private static final int DIM_TEXT = 0xFF98A2BD, SHADOW = 0xFF000000, HIT = 0xFFFF3B4E;

    /** From rarely touched to most often. */
    private static final int[] HEAT = {0xFF191433, 0xFF46195E, 0xFF9A2A62, 0xFFE0603A, 0xFFFBC55A};

    /** From the first tick to the last. */
    private static final int[] TIME = {0xFFFFFFFF, 0xFF59E3FF, 0xFF3F8CFF};

    private final DrawList list = new DrawList();
    private final DangerMap map;
    private final float pixel;

    private DangerPicture(DangerMap map) {
        this.map = map;
        pixel = map.cellSize() / CELL_PIXELS;
    }

    static Rasterizer draw(DodgeReport report, DangerMap map) {
        return new DangerPicture(map).draw(report);
    }

    private Rasterizer draw(DodgeReport report) {
        Rasterizer screen = new Rasterizer(
                Math.max(LEAST_WIDTH, map.columns() * CELL_PIXELS), map.rows() * CELL_PIXELS + FOOTER_PIXELS);
        float x = (map.x(0) + map.x(map.columns() - 1)) / 2, bottom = map.y(0) - map.cellSize() / 2;
        float y = bottom + (screen.height() / 2f - FOOTER_PIXELS) * pixel;
        list.setView(x, y, screen.width() * pixel, screen.height() * pixel);
        list.setBackground(BACKDROP);
        addDanger();
        for (DangerMap.Spot spot : map.safeSpots()) {
            list.addRing(spot.x(), spot.y(), 7 * pixel, 2 * pixel, SAFE);
        }
        addWay(report.way(), report.verdict() == Verdict.SURVIVABLE);
        TextStyle style = new TextStyle().align(Alignment.CENTER);
        style.size(15 * pixel).color(TEXT).draw(list, caption(report), x, bottom - 16 * pixel);
        style.size(11 * pixel)
                .color(DIM_TEXT)
                .draw(list, "the way goes from white to blue; green rings are safe spots", x, bottom - 37 * pixel);
        screen.draw(list);
        return screen;
    }

    private static String caption(DodgeReport report) {
        return switch (report.verdict()) {
            case SURVIVABLE -> "survivable for " + report.tick() + " ticks";
            case IMPOSSIBLE -> "impossible: no way is left at tick " + report.tick();
            case UNKNOWN -> "unknown: no way was found past tick " + report.tick();
        };
    }

    /** The scale is logarithmic, since the place where bullets start is touched far more than any other. */
    private void addDanger() {
        int least = Integer.MAX_VALUE, most = 1;
        for (int cell = 0; cell < map.rows() * map.columns(); cell++) {
            int touches = map.touches(cell % map.columns(), cell / map.columns());
            least = Math.min(least, Math.max(1, touches));
            most = Math.max(most, touches);
        }
        for (int cell = 0; cell < map.rows() * map.columns(); cell++) {
            int column = cell % map.columns(), row = cell / map.columns(), touches = map.touches(column, row);
            int colour = touches == 0
                    ? UNTOUCHED
                    : blend(HEAT, Math.log((double) touches / least) / Math.log((most + 1.0) / least));
            list.addRectangle(map.x(column), map.y(row), map.cellSize(), map.cellSize(), colour).crisp = true;
        }
    }

    private void addWay(Waypoints way, boolean survives) {
        int last = way.ticks();
        for (int tick = 2; tick <= last; tick++) {
            list.addLine(way.x(tick - 1), way.y(tick - 1), way.x(tick), way.y(tick), 4 * pixel, SHADOW);
        }
        for (int tick = 2; tick <= last; tick++) {
            int colour = blend(TIME, (double) tick / last);
            list.addLine(way.x(tick - 1), way.y(tick - 1), way.x(tick), way.y(tick), 2 * pixel, colour);
        }
        if (last > 0) {
            addDot(way.x(1), way.y(1), TIME[0]);
            addDot(way.x(last), way.y(last), survives ? TIME[TIME.length - 1] : HIT);
        }
    }

    private void addDot(float x, float y, int colour) {
        list.addCircle(x, y, 6 * pixel, SHADOW);
        list.addCircle(x, y, 4.5f * pixel, colour);
    }

    /** The colour that is a share of the way along some evenly spaced ones. */
    private static int blend(int[] colours, double share) {
        int from = Math.min(colours.length - 2, (int) (share * (colours.length - 1))), blended = 0;
        double past = share * (colours.length - 1) - from;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int a = colours[from] >>> shift & 0xFF, b = colours[from + 1] >>> shift & 0xFF;
            blended |= (int) Math.round(a + (b - a) * past) << shift;
        }
        return blended;
    }
}
