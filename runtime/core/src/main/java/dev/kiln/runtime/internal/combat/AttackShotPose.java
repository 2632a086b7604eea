package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.state.Handles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One shot of an attack at one moment: who made it, where it is and which way it heads. It is scratch, and no part of the state. */
final class AttackShotPose {
    /** Null once the caster is long dead and forgotten. */
    @Nullable
    Entity caster;

    int team, play, spells, shotIndex;
    float x, y, heading;

    /** Whether it is travelling along its heading. */
    boolean moving;

    /** Where it started before any offset, or for a sweep its centre; and the point that it heads for. */
    float originX, originY, pointX, pointY;

    /** The handles of the units that it spares, that it starts at and that it has picked; and of the one that ended it. */
    long spared, host, target, victim;

    /** The handles of its own bullet, and of the one that it follows up. */
    long bullet, source;

    private @Nullable Attack attack;

    /** Makes it a shot that is nowhere yet. */
    AttackShotPose begin(Attack attack, @Nullable Entity caster, int team, int play, int spells, int shotIndex) {
        this.attack = attack;
        this.caster = caster;
        this.team = team;
        this.play = play;
        this.spells = spells;
        this.shotIndex = shotIndex;
        moving = false;
        spared = Handles.NONE;
        host = Handles.NONE;
        target = Handles.NONE;
        victim = Handles.NONE;
        bullet = Handles.NONE;
        source = Handles.NONE;
        return this;
    }

    Attack attack() {
        return Objects.requireNonNull(attack);
    }

    /** The layers of the teams that it affects. */
    int layers() {
        return attack().hit.layers(team);
    }

    void moveTo(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** Moves it along its heading. */
    void advance(float distance) {
        moveTo(x + Angles.angleToVecX(heading) * distance, y + Angles.angleToVecY(heading) * distance);
    }
}
