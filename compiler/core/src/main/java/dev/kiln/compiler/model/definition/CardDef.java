package dev.kiln.compiler.model.definition;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionParent;
import dev.kiln.runtime.internal.combat.CardType;
import dev.kiln.runtime.internal.combat.FormationTileList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A card.
 *
 * @param fields its cost and times
 * @param locks those of them that chords cannot change
 * @param lists what a play can start: one list, or one for each step of its combo or each of its charges
 * @param holds for each of its charges, the hold that it needs
 * @param attacks every action that any of its lists starts, follow-ups included
 * @param level 0 for a card as it is written; an upgrade has the same {@code ref}
 * @param levels its upgrades, if it is not one itself
 */
public record CardDef(
        Ref ref,
        Span span,
        String name,
        String color,
        Fields fields,
        Set<ActionField> locks,
        CardType.Sequence sequence,
        List<List<Action>> lists,
        List<Expr> holds,
        List<AttackDef> attacks,
        Optional<EffectDef> chord,
        Optional<EffectDef> duplicateChord,
        List<Instead> instead,
        CardFace face,
        List<Root> roots,
        int level,
        List<CardDef> levels)
        implements Model {
    /** An action that a play starts, and the index of the list that it is in. */
    public record Root(int list, Ref action) {}

    /** The id that a game knows it by. */
    public String id() {
        return idOf(ref, level);
    }

    /** The id of one level of a card. */
    public static String idOf(Ref card, int level) {
        return card.id() + (level == 0 ? "" : "+" + level);
    }

    /** The class of one level of this card. Those after the first lie inside the first's, as its attacks do. */
    public Ref classOf(int number) {
        return number == 0 ? ref : new Ref(Kind.ATTACK, ref.id() + "#Level" + number);
    }

    /** This card, and then its upgrades. */
    public Stream<CardDef> withLevels() {
        return Stream.concat(Stream.of(this), levels.stream());
    }

    /** An effect that it takes, as a root, in place of the {@code chord} of some cards; or with none, of any. */
    public record Instead(List<Ref> cards, EffectDef effect) {}

    /** What a list of actions starts from. Only the scripts of follow-ups and chord effects can name it. */
    public static final Variable PARENT = Variable.local("parent", new Type.Thing("Parent", ActionParent.class, false));

    public static final Variable SHOT_INDEX = Variable.local("shotIndex", Type.INT);

    /** The parameter that the tiles of a formation are added to. No script can name it. */
    public static final Variable TILES =
            Variable.local("tiles", new Type.Thing("Tiles", FormationTileList.class, false));

    public static final Variable VICTIM = Variable.local("victim", Variable.UNIT.type());
}
