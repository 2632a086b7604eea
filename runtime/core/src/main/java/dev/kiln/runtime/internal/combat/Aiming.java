package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.store.Handles;

/** Works out where an attack starts and which way it heads. */
final class Aiming {
    private static final Crowd.Filter OTHER_THAN = (unit, handle) -> unit.handle() != handle;

    private final Combat combat;
    private final Attacks attacks;

    /** The point that the latest attack heads for. */
    float pointX, pointY;

    Aiming(Combat combat) {
        this.combat = combat;
        attacks = combat.attacks;
    }

    /** Sets an attack's position, heading and entity. */
    void aim(Fighter caster, int attack) {
        int form = attacks.form(attack);
        boolean follows = attacks.whole(attack, Slot.FOLLOWS) != 0;
        boolean formed = !Stat.AIM.appliesTo(form) || attacks.has(attack, Stat.FORMATION);
        int aim = attacks.whole(attack, Stat.AIM);
        if (aim == Choices.Aim.USUAL || formed) {
            aim = follows && form != Form.SELF ? Choices.Aim.ENTITY_MOUSE : Choices.Aim.CASTER_MOUSE;
        }
        pointX = attacks.number(attack, Slot.AIM_X);
        pointY = attacks.number(attack, Slot.AIM_Y);
        start(caster, attack, aim, follows);
        float x = attacks.number(attack, Slot.X);
        float y = attacks.number(attack, Slot.Y);
        if (aim == Choices.Aim.CASTER_AUTO || aim == Choices.Aim.ENTITY_AUTO || aim == Choices.Aim.MOUSE) {
            Fighter enemy = combat.crowd.nearest(x, y, Attacks.FRESH_ENEMY, attack);
            boolean scansFromPoint = form == Form.HITSCAN && aim == Choices.Aim.MOUSE;
            pointX = enemy == null || scansFromPoint ? pointX : enemy.positionX();
            pointY = enemy == null || scansFromPoint ? pointY : enemy.positionY();
        }
        float heading = formed ? facing(caster) : heading(caster, attack, x, y);
        float forward = attacks.number(attack, Stat.OFFSET);
        float left = attacks.number(attack, Stat.OFFSET_LEFT);
        attacks.set(attack, Slot.X, x + Vectors.rotateX(-left, forward, heading));
        attacks.set(attack, Slot.Y, y + Vectors.rotateY(-left, forward, heading));
        attacks.set(attack, Slot.HEADING, heading);
    }

    private void start(Fighter caster, int attack, int aim, boolean follows) {
        boolean atEntity = aim == Choices.Aim.ENTITY_AUTO || aim == Choices.Aim.ENTITY_MOUSE;
        if (aim == Choices.Aim.MOUSE) {
            place(attack, pointX, pointY, Handles.NONE);
        } else if (atEntity && follows) {
            place(attack, attacks.number(attack, Slot.SOURCE_X), attacks.number(attack, Slot.SOURCE_Y), Handles.NONE);
        } else {
            Fighter entity = atEntity ? combat.crowd.nearest(pointX, pointY, OTHER_THAN, caster.handle()) : null;
            Fighter unit = entity == null ? caster : entity;
            place(attack, unit.positionX(), unit.positionY(), unit.handle());
        }
    }

    private void place(int attack, float x, float y, long entity) {
        attacks.set(attack, Slot.X, x);
        attacks.set(attack, Slot.Y, y);
        attacks.set(attack, Slot.ANCHOR_X, x);
        attacks.set(attack, Slot.ANCHOR_Y, y);
        attacks.setHandle(attack, Slot.ENTITY, entity);
    }

    /** Toward the point; or, from the point itself, the way that its projectile went, away from the caster, or ahead. */
    private float heading(Fighter caster, int attack, float x, float y) {
        if (pointX != x || pointY != y) {
            return Angles.vecToAngle(pointX - x, pointY - y);
        }
        if (attacks.whole(attack, Slot.FOLLOWS) != 0) {
            return attacks.number(attack, Slot.SOURCE_HEADING);
        }
        return x == caster.positionX() && y == caster.positionY()
                ? facing(caster)
                : Angles.vecToAngle(x - caster.positionX(), y - caster.positionY());
    }

    private static float facing(Fighter unit) {
        return -90f * unit.facing();
    }
}
