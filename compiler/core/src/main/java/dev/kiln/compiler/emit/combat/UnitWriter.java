package dev.kiln.compiler.emit.combat;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.script.OwnerWriter;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Fields;
import dev.kiln.compiler.model.Property;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Variable;
import dev.kiln.compiler.model.definition.UnitDef;
import dev.kiln.compiler.vocabulary.UnitProperties;
import dev.kiln.runtime.internal.combat.CardType;
import dev.kiln.runtime.internal.combat.UnitType;
import java.util.List;
import java.util.Set;

/** Writes a unit as a subclass of {@code UnitType}. */
public final class UnitWriter {
    /** The constants whose getters take no parameter. */
    private static final Set<Property> WITHOUT_A_UNIT =
            Set.of(UnitProperties.ATTACK, UnitProperties.SPRITE, UnitProperties.COOLDOWN_BY, UnitProperties.TURNS);

    private UnitWriter() {}

    public static void write(UnitDef unit, JavaClass type, Output output) {
        List<Ref> deck = unit.fields().list(UnitProperties.DECK).stream()
                .map(card -> (Ref) ((Expr.Literal) card).value())
                .toList();
        type.singleton(ClassName.get(UnitType.class), CodeBlock.of("$L, $L", arguments(unit, type), deck.size()));
        if (!deck.isEmpty()) {
            type.lookup("deck", CardType.class, deck);
        }
        members(unit, type, output);
    }

    /** The arguments that the constructors of a unit and of an enemy both start with. */
    public static CodeBlock arguments(UnitDef unit, JavaClass type) {
        return CodeBlock.of(
                "$S, $S, $S, $S, $L",
                unit.ref().id(),
                type.site,
                unit.fields().text(UnitProperties.NAME, unit.ref().id()),
                unit.fields().text(UnitProperties.DESCRIPTION, ""),
                OwnerWriter.words(unit.properties()));
    }

    /** Writes the methods that a unit and an enemy have alike. */
    public static void members(UnitDef unit, JavaClass type, Output output) {
        Fields fields = unit.fields();
        OwnerWriter.declare(unit.properties(), unit.span(), Variable.UNIT, type);
        fields.values().forEach((property, field) -> {
            if (WITHOUT_A_UNIT.contains(property)) {
                type.getter(property, field.value());
            } else if (!property.equals(UnitProperties.NAME) && !property.equals(UnitProperties.DESCRIPTION)) {
                type.getter(property, field.value(), Variable.UNIT);
            }
        });
        AttackWriter.flag("updates", fields.handlers().containsKey(UnitProperties.ON_UPDATE), type);
        AttackWriter.flag("choosesAnimation", fields.has(UnitProperties.ANIMATION), type);
        AttackWriter.flag("hurtsByContact", fields.has(UnitProperties.CONTACT_DAMAGE), type);
        StatusWriter.immunities(fields.list(UnitProperties.IMMUNE_TO), type);
        OwnerWriter.handlers(fields, List.of(Variable.UNIT), type);
        OwnerWriter.behave(unit.behaviour(), type);
        if (unit.body() != null) {
            BodyWriter.write(unit, unit.body(), type, output);
        }
    }
}
