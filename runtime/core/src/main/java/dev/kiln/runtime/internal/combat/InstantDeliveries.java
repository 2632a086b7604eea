package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.Terrain;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.script.ScriptStage;

/** The deliveries that need no bullet. */
final class InstantDeliveries {
    private InstantDeliveries() {}

    /** Hits those nearest a point, past obstacles. */
    record Hitscan(AttackHits hits, FollowUps followUps) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShot strike, int shot) {
            followUps.spawned(strike);
            hits.scan(strike);
            hits.end(strike);
        }
    }

    /** Hits whoever stands on the tiles of a formation. */
    static final class Tiles implements Delivery {
        private final AttackHits hits;
        private final FollowUps followUps;
        private final TileOffsets tiles = new TileOffsets();

        Tiles(AttackHits hits, FollowUps followUps) {
            this.hits = hits;
            this.followUps = followUps;
        }

        @Override
        public void perform(RunningAction action, AttackShot strike, int shot) {
            ActionOrigin cast = action.cast;
            followUps.spawned(strike);
            tiles.clear();
            strike.attack()
                    .action
                    .tiles(
                            cast.caster(),
                            cast,
                            cast.isFollowUp() ? cast.shotIndex : strike.shotIndex,
                            cast.victim,
                            tiles);
            hits.strikeTiles(strike, tiles, cast.caster().facing());
            hits.end(strike);
        }
    }

    /** Marks the tile of its target, and lands there later. */
    record Targeted(ScriptStage stage, AttackHits hits, FollowUps followUps, WaitingActions waiting)
            implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShot strike, int shot) {
            // At least a tick, so that attacks which target each other's casters cannot go on for ever within one.
            float delay = Math.max(Ticks.DT, strike.attack().value(ActionField.LIFETIME));
            RunningAction mark = waiting.take().begin(action.cast, strike.attack(), stage.ticks(), delay);
            mark.landing = true;
            mark.fired = strike.shotIndex;
            mark.column = Terrain.tile(strike.pointX);
            mark.row = Terrain.tile(strike.pointY);
            strike.moveTo(mark.column, mark.row);
            waiting.keep(mark);
            followUps.spawned(strike);
        }

        void land(RunningAction mark, AttackShot strike) {
            strike.moveTo(mark.column, mark.row);
            strike.heading = -90f * mark.cast.caster().facing();
            hits.strikeTile(strike);
            hits.end(strike);
        }
    }

    /** Hits the caster. */
    record Self(AttackHits hits) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShot strike, int shot) {
            Entity caster = action.cast.caster();
            hits.hit(strike, caster, null);
            strike.moveTo(caster.positionX(), caster.positionY());
            hits.end(strike);
        }
    }

    /** Moves the caster: by a dash, which obstacles stop, or by a blink. */
    record Move(AttackHits hits, boolean blinks) implements Delivery {
        @Override
        public void perform(RunningAction action, AttackShot strike, int shot) {
            Entity caster = action.cast.caster();
            strike.heading += Delivery.jitter(strike);
            float wayX = Angles.angleToVecX(strike.heading);
            float wayY = Angles.angleToVecY(strike.heading);
            float distance = strike.attack().value(ActionField.DISTANCE);
            if (blinks) {
                caster.movement.blink(wayX, wayY, distance);
            } else {
                caster.movement.dash(wayX, wayY, distance);
            }
            strike.moveTo(caster.positionX(), caster.positionY());
            hits.end(strike);
        }
    }
}
