package dev.kiln.compiler.plan;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.BulletDef;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * A bullet, rewritten as the methods and the traits of a {@code BulletType}.
 *
 * @param traits the calls that build its {@code BulletTraits}, in order
 * @param spawning the bodies of the methods that take only the bullet, by name
 * @param keyed the bodies of those that take its keyframe state and a keyframe's number as well
 * @param filters when each filtered keyframe plays, by its number
 * @param scripted the values that are worked out whenever they are needed, a part at a time
 * @param update what works out and keeps its live values, for one bullet
 * @param live the same values, for a whole chunk; empty if their scripts must run one bullet at a time
 * @param getters the rest of the bullet's own properties, as pure expressions
 * @param pictures the sprites that it wears, by picture number
 * @param costs what makes it slower than a plain bullet
 */
public record BulletPlan(
        BulletDef bullet,
        List<Trait> traits,
        Map<String, List<Action>> spawning,
        Map<String, List<Action>> keyed,
        SortedMap<Integer, Expr> filters,
        List<Scripted> scripted,
        List<Action> update,
        List<Live> live,
        Map<Property, Expr> getters,
        Map<Property, List<Action>> handlers,
        List<Ref> pictures,
        List<Cost> costs) {
    /** A call of a method of {@code BulletTraits}, with constant arguments. */
    public record Trait(String method, List<Expr> arguments) {}

    /** One part of a value that a script gives. */
    public record Scripted(ValueName name, int part, Expr value, Span span) {
        /** Its number among the {@code BulletValueIds}. */
        public int number() {
            return name.number() + part;
        }
    }

    /** A value that is kept in each step: the own word and the expression of each of its parts, and how many {@linkplain NumberedDraws draws} they look ahead at. */
    public record Live(List<Expr> words, List<Expr> parts, Expr draws, Span span) {}

    public static BulletPlan of(BulletDef bullet) {
        return new BulletPlanner(bullet).plan();
    }
}
