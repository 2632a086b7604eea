package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.List;

/** What one {@code <object>} or {@code <group>} makes: grids of objects that share their rules. */
public final class ObjectDefinition {
    /** What its objects can ever collide with, as the compiler worked out. */
    public enum Reach {
        NOTHING,
        OTHERS,
        ALL
    }

    final String name;
    final int number;
    final Reach reach;
    final List<ObjectFormation> grids = new ArrayList<>();
    final List<String> variables = new ArrayList<>();
    GameObject[] objects = {};
    boolean hidden;
    boolean enabled = true;
    boolean lockstep;
    boolean byPixel;
    boolean turns;
    boolean isPlayer;

    ObjectDefinition(String name, int number, Reach reach) {
        this.name = name;
        this.number = number;
        this.reach = reach;
    }

    public ObjectDefinition hidden() {
        hidden = true;
        return this;
    }

    public ObjectDefinition disabled() {
        enabled = false;
        return this;
    }

    public ObjectDefinition lockstep() {
        lockstep = true;
        return this;
    }

    public ObjectDefinition byPixel() {
        byPixel = true;
        return this;
    }

    /** Its objects have a heading. */
    public ObjectDefinition turning() {
        turns = true;
        return this;
    }

    /** Patterns aim at it before any other. */
    public ObjectDefinition player() {
        isPlayer = true;
        return this;
    }

    /** The slot of a variable. Throws if there is none of this name. */
    int slotOf(String variable) {
        int slot = variables.indexOf(variable);
        if (slot < 0) {
            throw new IllegalArgumentException("`" + name + "` has no variable `" + variable + "`, only " + variables);
        }
        return slot;
    }
}
