package dev.kiln.compiler.check.combat;

import static dev.kiln.compiler.vocabulary.AttackProperties.*;

import dev.kiln.compiler.check.context.Context;
import dev.kiln.compiler.check.script.ActionChecker;
import dev.kiln.compiler.check.script.FieldsChecker;
import dev.kiln.compiler.check.script.Scope;
import dev.kiln.compiler.check.script.ValueChecker;
import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.Action;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Delivery;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.FollowUpLists;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.AttackDef;
import dev.kiln.compiler.model.definition.CardDef;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.vocabulary.AttackProperties;
import dev.kiln.compiler.vocabulary.BulletProperties;
import dev.kiln.compiler.vocabulary.CallSite;
import dev.kiln.compiler.vocabulary.Members;
import dev.kiln.runtime.internal.combat.ActionField;
import dev.kiln.runtime.internal.combat.ActionParent;
import dev.kiln.runtime.internal.combat.DeliveryMask;
import dev.kiln.runtime.internal.combat.FormationTileList;
import dev.kiln.runtime.internal.entity.UnitMethods;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the action lists of one card, and gathers the attacks in them. */
final class AttackChecker {
    private static final int MAX_ATTACKS = 6000;

    /** The looks of projectiles that are given none, by shape. */
    private static final List<String> USUAL_LOOKS =
            List.of("misc/bullet/card.circle", "misc/bullet/card.square", "misc/bullet/card.diamond");

    private static final float SWEEP_ARC = 90;
    private static final Builtin LAUNCH = Members.effect(Type.VOID, ActionParent.class, "launch");
    private static final Builtin INFLICT = Members.effect(Type.VOID, UnitMethods.class, "inflictFrom");
    private static final Builtin STRIKE = Members.effect(Type.VOID, FormationTileList.class, "add");

    private final Ref card;
    private final Scope scope;
    private final Context context;
    private final SortedMap<Integer, AttackDef> attacks = new TreeMap<>();
    private int count;

    AttackChecker(Ref card, Scope scope) {
        this.card = card;
        this.scope = scope;
        context = scope.context();
    }

    /** How many attacks it has met so far. */
    int count() {
        return count;
    }

    /** The attacks that it has met after some number of them, in the order written. */
    List<AttackDef> after(int earlier) {
        return List.copyOf(attacks.tailMap(earlier + 1).values());
    }

    /** A list that a play starts. */
    List<Action> roots(Json list) {
        return new ActionChecker(scope, json -> launch(json, scope.with(List.of(CardDef.SHOT_INDEX)), null)).list(list);
    }

    /** The statuses, follow-ups and spell of an action or a chord effect. */
    FollowUpLists followUps(Json.Obj json, Fields fields, Fields modifiers) {
        Map<Property, List<Action>> lists = new LinkedHashMap<>();
        if (fields.has(INFLICTS)) {
            CallSite site = scope.site(json.span());
            lists.put(
                    INFLICTS,
                    fields.list(INFLICTS).stream()
                            .<Action>map(status -> new Action.Do(
                                    site.call(INFLICT, CardDef.VICTIM.read(), status, Variable.UNIT.read()),
                                    json.span()))
                            .toList());
        }
        for (Property list : AttackProperties.FOLLOW_UPS) {
            if (json.has(list.name())) {
                Scope seen = scope.with(List.of(CardDef.PARENT, CardDef.SHOT_INDEX))
                        .with(list.equals(ON_HIT) ? List.of(CardDef.VICTIM) : List.of());
                lists.put(list, new ActionChecker(seen, each -> launch(each, seen, list)).list(json.get(list.name())));
            }
        }
        if (json.has(ON_INTERVAL.name()) != json.has(INTERVAL.name())) {
            context.diagnostics.report(
                    Code.MISSING_PROPERTY,
                    json.span(),
                    "`interval` and `onInterval` go together, but only one is given");
        }
        return new FollowUpLists(Collections.unmodifiableMap(lists), modifiers.find(SPELLCASTER));
    }

    /** The object under a key; or an empty one if there is none or, with a diagnostic, if it is something else. */
    Json.Obj object(Json.Obj json, Property key) {
        return Optional.ofNullable(json.get(key.name()))
                .flatMap(value -> context.object(value, Hints.quote(key.name())))
                .orElse(new Json.Obj(Map.of(), json.span()));
    }

    /** Takes the list of follow-ups that the action is in, or null for one that a play starts. */
    private Action launch(Json.Obj json, Scope seen, @Nullable Property list) {
        int number = ++count;
        Ref ref = new Ref(Kind.ATTACK, card.id() + "#Action" + number);
        if (number <= MAX_ATTACKS) {
            attacks.put(number, check(json, ref, seen, list));
        } else if (number == MAX_ATTACKS + 1) {
            context.diagnostics.report(
                    Code.LIMIT, json.span(), "this card is past the limit of 6,000 actions, counting follow-ups");
        }
        return new Action.Do(scope.site(json.span()).call(LAUNCH, CardDef.PARENT.read(), Expr.of(ref)), json.span());
    }

    private AttackDef check(Json.Obj written, Ref ref, Scope seen, @Nullable Property list) {
        LockedFields action = LockedFields.of(written, key -> true, context);
        Json.Obj json = action.object();
        LockedFields modifiers = LockedFields.of(object(json, MODIFIERS), key -> true, context);
        Fields fields = FieldsChecker.check(json, TABLE, seen);
        Fields modified = FieldsChecker.check(modifiers.object(), MODIFIER_TABLE, seen);
        DeliveryChecker form = new DeliveryChecker(json, fields, context);
        Delivery delivery = form.delivery();
        ActionFieldReader reader = new ActionFieldReader(seen);
        Map<ActionField, Expr> values = implied(delivery, json);
        List<ActionFieldReader.Given> all = Stream.concat(
                        reader.read(form.fields(), fields, TABLE).stream(),
                        reader.read(modifiers.object(), modified, MODIFIER_TABLE).stream())
                .filter(form::accepts)
                .toList();
        all.forEach(given -> values.put(given.field(), given.value()));
        ActionLints.report(json, all, list, context.diagnostics);
        warnOfLaser(json);
        return new AttackDef(
                ref,
                json.span(),
                list == null,
                fields.get(AttackProperties.INHERIT).is(true),
                delivery,
                Collections.unmodifiableMap(values),
                ActionLocks.of(action, modifiers),
                looks(delivery, fields),
                fields.find(PATH),
                tiles(json, seen),
                followUps(json, fields, modified));
    }

    /** The fields that follow from how an action is delivered. */
    private static Map<ActionField, Expr> implied(Delivery delivery, Json.Obj json) {
        Map<ActionField, Expr> values = new EnumMap<>(ActionField.class);
        if (delivery != Delivery.BULLET) {
            values.put(ActionField.PROJECTILE, delivery.literal());
        }
        if (delivery.isAmong(DeliveryMask.MELEE) && delivery.takes(ActionField.PIERCE) && !json.has("targets")) {
            values.put(ActionField.PIERCE, Expr.of(true));
        }
        if (delivery == Delivery.SWEEP) {
            values.put(ActionField.ARC, Expr.of(SWEEP_ARC));
        }
        return values;
    }

    private void warnOfLaser(Json.Obj action) {
        Context quiet = context.scratch();
        if (action.get(LOOK.name()) instanceof Json.Text id
                && quiet.find(id.value(), id.span(), Kind.LOOK)
                                .filter(look -> look.json() != null)
                                .map(look -> quiet.body(look).get(BulletProperties.SHAPE.name()))
                                .orElse(null)
                        instanceof Json.Text shape
                && shape.value().matches("(?i)\\W*(Laser|Trail)\\W*")) {
            context.diagnostics.report(
                    Code.NO_EFFECT,
                    id.span(),
                    "a card gives its shots a shape of its own, so they take only the colours of this laser",
                    "to fire it as a laser, put it in a pattern, and give the action `\"type\": \"pattern\"`");
        }
    }

    /** A hitscan has looks too, since a chord may make it a bullet. */
    private List<Ref> looks(Delivery delivery, Fields fields) {
        if (fields.find(LOOK).orElse(Expr.INVALID) instanceof Expr.Literal look) {
            return List.of((Ref) look.value());
        }
        return delivery.isAmong(DeliveryMask.PROJECTILES | DeliveryMask.SHAPED | DeliveryMask.AOE)
                ? USUAL_LOOKS.stream()
                        .flatMap(id -> context.resolve(id, fields.span(), Kind.LOOK).stream())
                        .toList()
                : List.of();
    }

    private List<Action> tiles(Json.Obj json, Scope seen) {
        if (!(json.get(FORMATION.name()) instanceof Json.Obj formation)) {
            return List.of();
        }
        context.allowOnly(formation, AttackProperties.TILES_TABLE.names(), "a formation");
        if (formation.get(AttackProperties.TILES.name()) instanceof Json.Arr tiles
                && tiles.items().isEmpty()) {
            context.diagnostics.report(Code.BAD_VALUE, tiles.span(), "`tiles` needs at least one item");
        }
        return context
                .member(formation, AttackProperties.TILES.name(), "a formation")
                .map(list -> context.items(list, "`tiles`"))
                .orElse(List.of())
                .stream()
                .<Action>map(tile -> new Action.Do(
                        scope.site(tile.span())
                                .call(STRIKE, CardDef.TILES.read(), ValueChecker.check(tile, Type.VECTOR, seen)),
                        tile.span()))
                .toList();
    }
}
