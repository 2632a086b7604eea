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
    boolean aim(ActionOrigin cast, AttackShot strike) {
        Attack attack = strike.attack();
        AttackSpec.Aim aim = attack.aim;
        boolean byFacing = !ActionField.AIM.appliesTo(attack.form) || aim.formation() != 0;
        int mode = mode(cast, attack, byFacing);
        boolean scans = attack.form == DeliveryMask.HITSCAN;
        boolean departs = attack.hasProjectile() && attack.projectile().departs();
        boolean named = aim.target() != ActionEnums.Pick.USUAL;
        strike.pointX = cast.aimX;
        strike.pointY = cast.aimY;
        strike.source = cast.bullet;
        strike.spared = (departs || scans) && aim.target() != ActionEnums.Pick.VICTIM ? cast.victim : Handles.NONE;
        long victim = strike.spared;
        Entity host = start(cast, strike, mode);
        boolean onOther = host != null && host != cast.caster();
        boolean auto = mode == ActionEnums.Aim.CASTER_AUTO
                || mode == ActionEnums.Aim.ENTITY_AUTO
                || mode == ActionEnums.Aim.MOUSE;
        boolean picks = mode == ActionEnums.Aim.TARGET || attack.form == DeliveryMask.TARGETED || (scans && named);
        strike.spared = onOther && auto && victim == Handles.NONE ? strike.host : victim;
        Entity target = auto || picks || named ? targeting.pick(strike, cast) : null;
        if (target == null && picks) {
            return false;
        }
        if (target != null) {
            strike.target = target.handle();
            if (picks || (auto && !(scans && mode == ActionEnums.Aim.MOUSE))) {
                strike.pointX = target.positionX();
                strike.pointY = target.positionY();
            }
        }
        strike.heading = (byFacing ? facing(cast.caster()) : heading(cast, strike)) + aim.angle();
        if (mode == ActionEnums.Aim.TARGET && target != null) {
            host = target;
            standOn(strike, target);
        }
        offset(strike, aim);
        if (!scans) {
            strike.spared = departs && victim == Handles.NONE && host != null && startsOn(strike, host)
                    ? host.handle()
                    : victim;
        }
        return true;
    }

    private static int mode(ActionOrigin cast, Attack attack, boolean byFacing) {
        if (attack.aim.mode() != ActionEnums.Aim.USUAL && !byFacing) {
            return attack.aim.mode();
        }
        boolean auto = attack.aim.target() != ActionEnums.Pick.USUAL && !byFacing;
        if (cast.isFollowUp() && attack.form != DeliveryMask.SELF) {
            return auto ? ActionEnums.Aim.ENTITY_AUTO : ActionEnums.Aim.ENTITY_MOUSE;
        }
        return auto ? ActionEnums.Aim.CASTER_AUTO : ActionEnums.Aim.CASTER_MOUSE;
    }

    /** Puts a shot at its start, and returns the unit there, if any. One that starts on its target first looks for it from here. */
    private @Nullable Entity start(ActionOrigin cast, AttackShot strike, int mode) {
        boolean atEntity = mode == ActionEnums.Aim.ENTITY_AUTO || mode == ActionEnums.Aim.ENTITY_MOUSE;
        Attack attack = strike.attack();
        if (!Float.isNaN(attack.aim.atX())) {
            strike.moveTo(attack.aim.atX(), attack.aim.atY());
        } else if (mode == ActionEnums.Aim.MOUSE) {
            strike.moveTo(cast.aimX, cast.aimY);
        } else if (cast.isFollowUp() && (atEntity || mode == ActionEnums.Aim.TARGET)) {
            strike.moveTo(cast.x, cast.y);
            strike.host = attack.hasProjectile() && attack.projectile().follows ? cast.victim : Handles.NONE;
        } else {
            Entity other = atEntity ? targeting.nearestBut(cast.caster(), cast.aimX, cast.aimY) : null;
            Entity host = other == null ? cast.caster() : other;
            standOn(strike, host);
            return host;
        }
        return null;
    }

    private static void standOn(AttackShot strike, Entity unit) {
        strike.moveTo(unit.positionX(), unit.positionY());
        strike.host = unit.handle();
    }

    private static void offset(AttackShot strike, AttackSpec.Aim aim) {
        strike.originX = strike.x;
        strike.originY = strike.y;
        if (aim.offset() != 0 || aim.offsetLeft() != 0) {
            strike.moveTo(
                    strike.x + Vectors.rotateX(-aim.offsetLeft(), aim.offset(), strike.heading),
                    strike.y + Vectors.rotateY(-aim.offsetLeft(), aim.offset(), strike.heading));
        }
    }

    private static boolean startsOn(AttackShot strike, Entity unit) {
        return Vectors.dist(strike.x - unit.positionX(), strike.y - unit.positionY())
                <= unit.radius() + strike.attack().projectile().length / 2;
    }

    /** Toward its point; or, from the point itself, the way that its parent went, away from the caster, or ahead. */
    private static float heading(ActionOrigin cast, AttackShot strike) {
        if (strike.pointX != strike.x || strike.pointY != strike.y) {
            return Angles.vecToAngle(strike.pointX - strike.x, strike.pointY - strike.y);
        }
        Entity caster = cast.caster();
        if (cast.isFollowUp()) {
            return cast.heading;
        }
        return strike.x == caster.positionX() && strike.y == caster.positionY()
                ? facing(caster)
                : Angles.vecToAngle(strike.x - caster.positionX(), strike.y - caster.positionY());
    }

    private static float facing(Entity unit) {
        return -90f * unit.facing();
    }
}
