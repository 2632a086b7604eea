package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.DataKey;
import dev.kiln.runtime.draw.Sprite;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.entity.NamedContent;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The base of every generated card. It has one or more lists of actions, and its {@link Sequence} says which a play uses. */
public abstract class CardType extends NamedContent implements Card, Sprite.Illustrated {
    /** How a play picks a list. */
    public enum Sequence {
        /** There is only one. */
        ACTIONS,
        /** Each in turn. */
        COMBO,
        /** By how long the card was held. */
        CHARGES
    }

    /** Stands in for no card. Playing it is refused. */
    public static final CardType NONE = new CardType("", "", "", "", "", Sequence.ACTIONS, 1) {};

    final Sequence sequence;
    final int lists;
    final Set<ActionField> locks = EnumSet.noneOf(ActionField.class);

    private final String color;

    /** Takes, last, those of its own fields that chords cannot change. */
    protected CardType(
            String id,
            String site,
            String name,
            String description,
            String color,
            Sequence sequence,
            int lists,
            ActionField... locks) {
        super(id, site, name, description);
        this.color = color;
        this.sequence = sequence;
        this.lists = lists;
        Collections.addAll(this.locks, locks);
    }

    /** Whether cards of a colour can follow the first of a chord. */
    public static boolean joinsChords(String color) {
        return color.equals("red") || color.equals("blue");
    }

    @Override
    public final String color() {
        return latest().color;
    }

    @Override
    public final boolean joinsChords() {
        return joinsChords(color());
    }

    @Override
    public final int chargeLevels() {
        return latest().sequence == Sequence.CHARGES ? latest().lists : 0;
    }

    @Override
    public final Optional<Sprite> art() {
        return Optional.ofNullable(latest().artSprite());
    }

    @Override
    public final <T> T data(DataKey<T> key) {
        return key.read(latest().stored(key.name()));
    }

    @Override
    public final boolean hasData(DataKey<?> key) {
        return latest().stored(key.name()) != null;
    }

    @Override
    public final Optional<Card> upgraded() {
        return Optional.<Card>ofNullable(latest().nextLevel()).map(ReloadableContent::constant);
    }

    private CardType latest() {
        return ReloadableContent.latest(this);
    }

    @Override
    public int level() {
        return 0;
    }

    @Override
    public CardType base() {
        return this;
    }

    protected @Nullable CardType nextLevel() {
        return null;
    }

    protected @Nullable Sprite artSprite() {
        return null;
    }

    /** The value of a key of its data, boxed. */
    protected @Nullable Object stored(String key) {
        return null;
    }

    /** For each action that a play can start, which list it is in. */
    protected int[] rootLists() {
        return new int[0];
    }

    /** One of those actions. */
    protected ActionType root(int index) {
        throw new IndexOutOfBoundsException(id() + " has no actions");
    }

    /** Starts one of its lists of actions. */
    protected void act(Entity unit, ActionParent parent, int list) {}

    /** The hold that a list needs. */
    protected float hold(Entity unit, int list) {
        return 0;
    }

    protected float cost(Entity unit) {
        return 0;
    }

    protected float cooldown(Entity unit) {
        return 0;
    }

    protected float actionTime(Entity unit) {
        return 0;
    }

    protected float comboWindow(Entity unit) {
        return 1;
    }

    protected @Nullable ActionType chord() {
        return null;
    }

    protected @Nullable ActionType duplicateChord() {
        return null;
    }

    /** As the root of a chord, the effect that it takes from an added card in place of that card's own; or null. */
    protected @Nullable ActionType instead(CardType added) {
        return null;
    }
}
