package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;

/** How far a circle can move before it meets the arena's edge, an obstacle or another circle, and which way that faces. */
final class ObstacleCircleCast {
    /** The share of the way that is free. */
    float share;

    /** The unit vector out of what is met. */
    float normalX, normalY;

    private float x, y, wayX, wayY, radius;

    /** Starts with a way that is all free. What the circle already overlaps will stop only a move further in. */
    void begin(float x, float y, float wayX, float wayY, float radius) {
        this.x = x;
        this.y = y;
        this.wayX = wayX;
        this.wayY = wayY;
        this.radius = radius;
        share = 1;
    }

    void meetTerrain(Terrain terrain) {
        float margin = Math.max(radius, 2 * Terrain.SLACK);
        if (wayX != 0) {
            meet(((wayX > 0 ? terrain.right() - margin : terrain.left() + margin) - x) / wayX, -Math.signum(wayX), 0);
        }
        if (wayY != 0) {
            meet(((wayY > 0 ? terrain.top() - margin : terrain.bottom() + margin) - y) / wayY, 0, -Math.signum(wayY));
        }
        if (!terrain.hasObstacles()) {
            return;
        }
        int firstColumn = terrain.obstacles.firstColumnFrom(Terrain.tile(Math.min(x, x + wayX * share) - margin));
        int lastColumn = terrain.obstacles.lastColumnTo(Terrain.tile(Math.max(x, x + wayX * share) + margin));
        int lastRow = terrain.obstacles.lastRowTo(Terrain.tile(Math.max(y, y + wayY * share) + margin));
        for (int row = terrain.obstacles.firstRowFrom(Terrain.tile(Math.min(y, y + wayY * share) - margin));
                row <= lastRow;
                row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (terrain.holdsObstacle(column, row)) {
                    meetTile(x - column, y - row, margin);
                }
            }
        }
    }

    void meetCircle(float centerX, float centerY, float otherRadius) {
        meetPoint(x - centerX, y - centerY, radius + otherRadius, 0);
    }

    /** Takes the circle's place from the tile's centre. The tile, grown by the margin, has flat sides and round corners. */
    private void meetTile(float fromX, float fromY, float margin) {
        float outX = fromX - Scalars.clamp(fromX, -0.5f, 0.5f);
        float outY = fromY - Scalars.clamp(fromY, -0.5f, 0.5f);
        if (Vectors.dist(outX, outY) < margin - Terrain.SLACK) {
            boolean within = outX == 0 && outY == 0;
            meetPoint(within ? fromX : outX, within ? fromY : outY, margin + 1, 0);
            return;
        }
        meetSide(fromX, wayX, fromY, wayY, margin, Math.signum(fromX), 0);
        meetSide(fromY, wayY, fromX, wayX, margin, 0, Math.signum(fromY));
        for (int corner = 0; corner < 4; corner++) {
            // With slack, so that a circle which slides along a wall does not catch on the joins between its tiles.
            meetPoint(fromX + (corner & 1) - 0.5f, fromY + (corner >> 1) - 0.5f, margin, Terrain.SLACK / 2);
        }
    }

    private void meetSide(float at, float way, float beside, float wayBeside, float margin, float outX, float outY) {
        if (at * way < 0 && Math.abs(at) >= 0.5f + margin - Terrain.SLACK) {
            float reached = Math.max(0, (Math.abs(at) - 0.5f - margin) / Math.abs(way));
            if (Math.abs(beside + wayBeside * reached) <= 0.5f) {
                meet(reached, outX, outY);
            }
        }
    }

    /** Stops the way at a distance from a point, given its start from there, unless it would pass within a slack of that. */
    private void meetPoint(float fromX, float fromY, float distance, float slack) {
        double closing = -((double) fromX * wayX + (double) fromY * wayY);
        double squared = (double) wayX * wayX + (double) wayY * wayY;
        double apart = (double) fromX * fromX + (double) fromY * fromY;
        double inner = distance - slack;
        // A way that has been turned along the tangent still closes by a rounding error, which must not stop it.
        if (closing > 0
                && closing * closing > 1e-8 * squared * apart
                && closing * closing > squared * (apart - inner * inner)) {
            double room = closing * closing - squared * (apart - (double) distance * distance);
            float reached = (float) Math.max(0, (closing - Math.sqrt(room)) / squared);
            float outX = fromX + wayX * reached;
            float outY = fromY + wayY * reached;
            meet(reached, Vectors.normalizeX(outX, outY), Vectors.normalizeY(outX, outY));
        }
    }

    /** Of two things that are met at once, the choice must not depend on which was asked first. */
    private void meet(float reached, float outX, float outY) {
        float free = Math.max(0, reached);
        if (free < share || (free == share && (outX < normalX || (outX == normalX && outY < normalY)))) {
            share = free;
            normalX = outX;
            normalY = outY;
        }
    }
}
