package dev.kiln.compiler.model;

import dev.kiln.runtime.internal.combat.Form;
import dev.kiln.runtime.internal.combat.Stat;
import java.util.Locale;

/** How an action of a card is delivered, which decides the fields that apply to it. Each is a constant of {@link Form}. */
public enum Delivery {
    BULLET(Form.BULLET, "a bullet"),
    HITSCAN(Form.HITSCAN, "a hitscan"),
    ORBIT(Form.ORBIT, "an orbit"),
    BOMB(Form.BOMB, "a bomb"),
    TRAP(Form.TRAP, "a trap"),
    SWEEP(Form.SWEEP, "a sweep"),
    POKE(Form.POKE, "a poke"),
    POINT(Form.POINT, "a point attack"),
    AOE(Form.AOE, "an area attack"),
    DASH(Form.DASH, "a dash"),
    BLINK(Form.BLINK, "a blink"),
    SELF(Form.SELF, "an action on the caster"),
    PATTERN(Form.PATTERN, "a pattern"),
    TILES(Form.TILES, "an attack on tiles"),
    TARGETED(Form.TARGETED, "a targeted attack");

    private final int form;
    private final String phrase;

    Delivery(int form, String phrase) {
        this.form = form;
        this.phrase = phrase;
    }

    /** The one that a value of an action's {@code type}, {@code projectile}, {@code melee} or {@code movement} names. */
    public static Delivery named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    public boolean takes(Stat stat) {
        return stat.appliesTo(form);
    }

    /** Whether it is in a set of forms. */
    public boolean isAmong(int forms) {
        return (form & forms) != 0;
    }

    /** Its constant, for generated code. */
    public Expr literal() {
        return Expr.named(Form.class, name(), form);
    }

    @Override
    public String toString() {
        return phrase;
    }
}
