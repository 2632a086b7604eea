package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a list of actions starts from: a play, or the attack that it follows up. Scripts know it as {@code parent}. */
public final class ActionParent {
    /** Starts actions. */
    @FunctionalInterface
    interface Launcher {
        void launch(ActionParent origin, ActionType action);
    }

    /** The caster's number for the play that it comes from. */
    int play;

    /** How many spellcasters deep it is. */
    int spells;

    Chord chord = Chord.NONE;
    float aimX, aimY;

    /** For a follow-up: the attack that set it off, which of its shots, and where that was and headed. */
    @Nullable
    Attack parent;

    int shotIndex;
    float x, y, heading;

    /** The handles of that shot's bullet and of the unit that it has just hit, or none. */
    long bullet, victim;

    private final Launcher launcher;
    private @Nullable Entity caster;

    ActionParent(Launcher launcher) {
        this.launcher = launcher;
    }

    /** Makes it the start of a play. */
    void begin(Entity caster, int play, Chord chord, float aimX, float aimY) {
        this.caster = caster;
        this.play = play;
        this.chord = chord;
        this.aimX = aimX;
        this.aimY = aimY;
        spells = 0;
        parent = null;
        shotIndex = 0;
        x = caster.positionX();
        y = caster.positionY();
        heading = -90f * caster.facing();
        bullet = Handles.NONE;
        victim = Handles.NONE;
    }

    void copy(ActionParent other) {
        begin(other.caster(), other.play, other.chord, other.aimX, other.aimY);
        spells = other.spells;
        parent = other.parent;
        shotIndex = other.shotIndex;
        x = other.x;
        y = other.y;
        heading = other.heading;
        bullet = other.bullet;
        victim = other.victim;
    }

    void archive(SnapshotArchive archive, Entity caster) {
        this.caster = caster;
        play = archive.of(play);
        spells = archive.of(spells);
        chord = archive.required(chord);
        aimX = archive.of(aimX);
        aimY = archive.of(aimY);
        parent = archive.reference(parent);
        shotIndex = archive.of(shotIndex);
        x = archive.of(x);
        y = archive.of(y);
        heading = archive.of(heading);
        bullet = archive.of(bullet);
        victim = archive.of(victim);
    }

    Entity caster() {
        return Objects.requireNonNull(caster);
    }

    boolean isFollowUp() {
        return parent != null;
    }

    /** Starts an action from here. */
    public void launch(ActionType action) {
        launcher.launch(this, action);
    }

    public float positionX() {
        return x;
    }

    public float positionY() {
        return y;
    }

    public float angle() {
        return heading;
    }

    public float damage() {
        return value(ActionField.DAMAGE);
    }

    public float knockback() {
        return value(ActionField.KNOCKBACK);
    }

    public float size() {
        return value(ActionField.SIZE);
    }

    public float speed() {
        return value(ActionField.SPEED);
    }

    public float lifetime() {
        return value(ActionField.LIFETIME);
    }

    public float range() {
        return value(ActionField.RANGE);
    }

    public float blastRadius() {
        return value(ActionField.BLAST_RADIUS);
    }

    public int count() {
        return (int) value(ActionField.COUNT);
    }

    private float value(ActionField field) {
        return parent == null ? field.initial : parent.value(field);
    }
}
