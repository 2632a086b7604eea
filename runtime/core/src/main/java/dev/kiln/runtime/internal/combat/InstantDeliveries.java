package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.RunningWorld;

/** The deliveries that need no bullet. */
final class InstantDeliveries {
    private InstantDeliveries() {}

    /** Hits those nearest a point, past obstacles. */
    record Hitscan(AttackHits hits, FollowUps followUps) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShotPose shot, int number) {
            followUps.spawned(shot);
            hits.scan(shot);
            hits.end(shot);
        }
    }

    /** Hits whoever stands on the tiles of a formation. */
    static final class Tiles implements Delivery {
        private final AttackHits hits;
        private final FollowUps followUps;
        private final FormationTileList tiles = new FormationTileList();

        Tiles(AttackHits hits, FollowUps followUps) {
            this.hits = hits;
            this.followUps = followUps;
        }

        @Override
        public void perform(RunningAction action, AttackShotPose shot, int number) {
            ActionParent origin = action.origin;
            followUps.spawned(shot);
            tiles.clear();
            shot.attack()
                    .action
                    .tiles(
                            origin.caster(),
                            origin,
                            origin.isFollowUp() ? origin.shotIndex : shot.shotIndex,
                            origin.victim,
                            tiles);
            hits.strikeTiles(shot, tiles, origin.caster().facing());
            hits.end(shot);
        }
    }

    /** Marks the tile of its target, and lands there later. */
    record Targeted(RunningWorld stage, AttackHits hits, FollowUps followUps, WaitingActions waiting)
            implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShotPose shot, int number) {
            // At least a tick, so that attacks which target each other's casters cannot go on for ever within one.
            float delay = Math.max(Ticks.DT, shot.attack().value(ActionField.LIFETIME));
            RunningAction mark = waiting.take().begin(action.origin, shot.attack(), stage.ticks(), delay);
            mark.landing = true;
            mark.fired = shot.shotIndex;
            mark.column = Terrain.tile(shot.pointX);
            mark.row = Terrain.tile(shot.pointY);
            shot.moveTo(mark.column, mark.row);
            waiting.keep(mark);
            followUps.spawned(shot);
        }

        void land(RunningAction mark, AttackShotPose shot) {
            shot.moveTo(mark.column, mark.row);
            shot.heading = -90f * mark.origin.caster().facing();
            hits.strikeTile(shot);
            hits.end(shot);
        }
    }

    /** Hits the caster. */
    record Self(AttackHits hits) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShotPose shot, int number) {
            Entity caster = action.origin.caster();
            hits.hit(shot, caster, null);
            shot.moveTo(caster.positionX(), caster.positionY());
            hits.end(shot);
        }
    }

    /** Moves the caster: by a dash, which obstacles stop, or by a blink. */
    record Move(AttackHits hits, boolean blinks) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShotPose shot, int number) {
            Entity caster = action.origin.caster();
            shot.heading += Delivery.jitter(shot);
            float wayX = Angles.angleToVecX(shot.heading);
            float wayY = Angles.angleToVecY(shot.heading);
            float distance = shot.attack().value(ActionField.DISTANCE);
            if (blinks) {
                caster.movement.blink(wayX, wayY, distance);
            } else {
                caster.movement.dash(wayX, wayY, distance);
            }
            shot.moveTo(caster.positionX(), caster.positionY());
            hits.end(shot);
        }
    }
}
