package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.Handles;
import org.jspecify.annotations.Nullable;

/** Works out where a shot starts, which way it heads and whom it spares. */
final class Aiming {
    private final Targeting targeting;

    Aiming(Targeting targeting) {
        this.targeting = targeting;
    }

    /** Returns false if the shot needs a target and there is none. */
    boolean aim(ActionParent origin, AttackShotPose shot) {
        Attack attack = shot.attack();
        AttackSpec.Aim aim = attack.aim;
        boolean byFacing = !ActionField.AIM.appliesTo(attack.form) || aim.formation() != 0;
        int mode = mode(origin, attack, byFacing);
        boolean scans = attack.form == DeliveryMask.HITSCAN;
        boolean departs = attack.hasProjectile() && attack.projectile().departs();
        boolean named = aim.target() != ActionFieldConstants.Pick.USUAL;
        shot.pointX = origin.aimX;
        shot.pointY = origin.aimY;
        shot.source = origin.bullet;
        shot.spared =
                (departs || scans) && aim.target() != ActionFieldConstants.Pick.VICTIM ? origin.victim : Handles.NONE;
        long victim = shot.spared;
        Entity host = start(origin, shot, mode);
        boolean onOther = host != null && host != origin.caster();
        boolean auto = mode == ActionFieldConstants.Aim.CASTER_AUTO
                || mode == ActionFieldConstants.Aim.ENTITY_AUTO
                || mode == ActionFieldConstants.Aim.MOUSE;
        boolean picks =
                mode == ActionFieldConstants.Aim.TARGET || attack.form == DeliveryMask.TARGETED || (scans && named);
        shot.spared = onOther && auto && victim == Handles.NONE ? shot.host : victim;
        Entity target = auto || picks || named ? targeting.pick(shot, origin) : null;
        if (target == null && picks) {
            return false;
        }
        if (target != null) {
            shot.target = target.handle();
            if (picks || (auto && !(scans && mode == ActionFieldConstants.Aim.MOUSE))) {
                shot.pointX = target.positionX();
                shot.pointY = target.positionY();
            }
        }
        shot.heading = (byFacing ? facing(origin.caster()) : heading(origin, shot)) + aim.angle();
        if (mode == ActionFieldConstants.Aim.TARGET && target != null) {
            host = target;
            standOn(shot, target);
        }
        offset(shot, aim);
        if (!scans) {
            shot.spared =
                    departs && victim == Handles.NONE && host != null && startsOn(shot, host) ? host.handle() : victim;
        }
        return true;
    }

    private static int mode(ActionParent origin, Attack attack, boolean byFacing) {
        if (attack.aim.mode() != ActionFieldConstants.Aim.USUAL && !byFacing) {
            return attack.aim.mode();
        }
        boolean auto = attack.aim.target() != ActionFieldConstants.Pick.USUAL && !byFacing;
        if (origin.isFollowUp() && attack.form != DeliveryMask.SELF) {
            return auto ? ActionFieldConstants.Aim.ENTITY_AUTO : ActionFieldConstants.Aim.ENTITY_MOUSE;
        }
        return auto ? ActionFieldConstants.Aim.CASTER_AUTO : ActionFieldConstants.Aim.CASTER_MOUSE;
    }

    /** Puts a shot at its start, and returns the unit there, if any. One that starts on its target first looks for it from here. */
    private @Nullable Entity start(ActionParent origin, AttackShotPose shot, int mode) {
        boolean atEntity =
                mode == ActionFieldConstants.Aim.ENTITY_AUTO || mode == ActionFieldConstants.Aim.ENTITY_MOUSE;
        Attack attack = shot.attack();
        if (!Float.isNaN(attack.aim.atX())) {
            shot.moveTo(attack.aim.atX(), attack.aim.atY());
        } else if (mode == ActionFieldConstants.Aim.MOUSE) {
            shot.moveTo(origin.aimX, origin.aimY);
        } else if (origin.isFollowUp() && (atEntity || mode == ActionFieldConstants.Aim.TARGET)) {
            shot.moveTo(origin.x, origin.y);
            shot.host = attack.hasProjectile() && attack.projectile().follows ? origin.victim : Handles.NONE;
        } else {
            Entity other = atEntity ? targeting.nearestBut(origin.caster(), origin.aimX, origin.aimY) : null;
            Entity host = other == null ? origin.caster() : other;
            standOn(shot, host);
            return host;
        }
        return null;
    }

    private static void standOn(AttackShotPose shot, Entity unit) {
        shot.moveTo(unit.positionX(), unit.positionY());
        shot.host = unit.handle();
    }

    private static void offset(AttackShotPose shot, AttackSpec.Aim aim) {
        shot.originX = shot.x;
        shot.originY = shot.y;
        if (aim.offset() != 0 || aim.offsetLeft() != 0) {
            shot.moveTo(
                    shot.x + Vectors.rotateX(-aim.offsetLeft(), aim.offset(), shot.heading),
                    shot.y + Vectors.rotateY(-aim.offsetLeft(), aim.offset(), shot.heading));
        }
    }

    private static boolean startsOn(AttackShotPose shot, Entity unit) {
        return Vectors.dist(shot.x - unit.positionX(), shot.y - unit.positionY())
                <= unit.radius() + shot.attack().projectile().length / 2;
    }

    /** Toward its point; or, from the point itself, the way that its parent went, away from the caster, or ahead. */
    private static float heading(ActionParent origin, AttackShotPose shot) {
        if (shot.pointX != shot.x || shot.pointY != shot.y) {
            return Angles.vecToAngle(shot.pointX - shot.x, shot.pointY - shot.y);
        }
        Entity caster = origin.caster();
        if (origin.isFollowUp()) {
            return origin.heading;
        }
        return shot.x == caster.positionX() && shot.y == caster.positionY()
                ? facing(caster)
                : Angles.vecToAngle(shot.x - caster.positionX(), shot.y - caster.positionY());
    }

    private static float facing(Entity unit) {
        return -90f * unit.facing();
    }
}
