package dev.kiln.compiler.emit.arcade;

import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.ACTION;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.GAME;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.KEY;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.OTHER;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.SELF;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.SIDE;
import static dev.kiln.compiler.emit.arcade.SplitMethodBody.Local.SPEED;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.JavaText;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.arcade.Command;
import dev.kiln.compiler.model.arcade.NamedIndex;
import dev.kiln.compiler.model.arcade.ObjectDef;
import dev.kiln.compiler.model.arcade.ObjectRulesDef;
import dev.kiln.compiler.model.arcade.StateDef;
import dev.kiln.compiler.model.definition.GameDef;
import dev.kiln.runtime.internal.arcade.BoxSide;
import dev.kiln.runtime.internal.arcade.GameObject;
import dev.kiln.runtime.internal.arcade.GameStateType;
import dev.kiln.runtime.internal.arcade.ObjectRules;
import dev.kiln.runtime.internal.arcade.RunningGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the rules of a game's definitions, and its states, as classes inside the game's. */
final class RulesWriter {
    private final SplitMethodBody.GameClass gameClass;
    private final JavaNames names;
    private final boolean hasBullets;
    private final Map<ObjectRulesDef, ClassName> written = new HashMap<>();

    RulesWriter(GameDef game, SplitMethodBody.GameClass gameClass) {
        this.gameClass = gameClass;
        names = gameClass.type.names;
        hasBullets = game.hasBullets();
    }

    /** An instance of a definition's rules. */
    CodeBlock rules(ObjectDef definition) {
        return definition.rules().equals(ObjectRulesDef.NONE)
                ? CodeBlock.of("$T.NONE", ObjectRules.class)
                : CodeBlock.of("new $T()", written.computeIfAbsent(definition.rules(), rules -> write(definition)));
    }

    ClassName state(StateDef state) {
        ClassName name = gameClass.nestedName(state.name(), "State");
        SplitMethodBody press = SplitMethodBody.procedure(gameClass, GAME, KEY);
        SplitMethodBody resume = SplitMethodBody.procedure(gameClass, GAME, KEY);
        SplitMethodBody test = SplitMethodBody.question(gameClass, GAME);
        TypeSpec.Builder type = nested(name, GameStateType.class, "The state " + state.name(), state.span())
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement(press.expression("super($S, $L)", state.name(), state.shows())
                                .code())
                        .build());
        state.inputs().forEach((key, commands) -> {
            List<SplitMethodBody.Line> isKey = List.of(press.expression("key == $L", key));
            press.when(isKey, out -> CommandWriter.write(commands, out, names));
            resume.when(isKey, out -> CommandWriter.writeHeld(commands, out));
        });
        for (StateDef.Condition condition : state.conditions()) {
            if (!condition.tests().isEmpty()) {
                test.answer(
                        SplitMethodBody.join(
                                condition.tests().stream()
                                        .map(each -> holds(each, condition.value(), test))
                                        .toList(),
                                " || "),
                        out -> CommandWriter.write(condition.commands(), out, names));
            }
        }
        press.override("press", type);
        resume.override("resume", type);
        test.override("test", type);
        gameClass.type.spec.addType(type.build());
        return name;
    }

    private static SplitMethodBody.Line holds(StateDef.Test test, Expr value, SplitMethodBody out) {
        return switch (test.comparison()) {
            case REMAINING -> out.expression("game.set($L).isDownTo($L)", test.objectSet(), value);
            case AT_LEAST -> out.expression("game.set($L).hasAtLeast($L, $L)", test.objectSet(), test.slot(), value);
            case AT_MOST -> out.expression("game.set($L).hasAtMost($L, $L)", test.objectSet(), test.slot(), value);
        };
    }

    private ClassName write(ObjectDef definition) {
        ClassName name = gameClass.nestedName(definition.name(), "Rules");
        TypeSpec.Builder type = nested(name, ObjectRules.class, "The rules of " + definition.name(), definition.span());
        edges(definition.rules().edgeRules(), type);
        touches(
                definition.rules().touchRules().stream()
                        .filter(rule -> rule.filter().objects())
                        .toList(),
                type);
        shots(
                definition.rules().touchRules().stream()
                        .filter(rule -> hasBullets && rule.filter().bullets())
                        .toList(),
                type);
        actions(definition.rules().actions(), type);
        gameClass.type.spec.addType(type.build());
        return name;
    }

    private void edges(List<ObjectRulesDef.EdgeRule> rules, TypeSpec.Builder type) {
        SplitMethodBody atEdge = SplitMethodBody.procedure(gameClass, GAME, SELF, SIDE);
        SplitMethodBody stick = SplitMethodBody.procedure(gameClass, GAME, SELF, SIDE);
        for (ObjectRulesDef.EdgeRule rule : rules) {
            List<SplitMethodBody.Line> isEdge = rule.edges().size() == BoxSide.values().length
                    ? List.of()
                    : List.of(SplitMethodBody.join(
                            rule.edges().stream()
                                    .map(edge -> atEdge.expression("side == $L", edge))
                                    .toList(),
                            " || "));
            atEdge.when(isEdge, out -> CommandWriter.write(rule.commands(), out, names));
            if (rule.commands().contains(Command.Plain.STICK)) {
                stick.when(isEdge, out -> CommandWriter.plain(Command.Plain.STICK, out));
            }
        }
        atEdge.override("atEdge", type);
        stick.override("stick", type);
    }

    private void touches(List<ObjectRulesDef.TouchRule> rules, TypeSpec.Builder type) {
        SplitMethodBody reactsTo = SplitMethodBody.question(gameClass, GAME, OTHER);
        SplitMethodBody touch = SplitMethodBody.procedure(gameClass, GAME, SELF, OTHER, SIDE, SPEED);
        if (rules.stream().anyMatch(rule -> rule.filter().objectSet().isEmpty())) {
            type.addMethod(always("reactsTo")
                    .addParameter(RunningGame.class, "game")
                    .addParameter(GameObject.class, "other")
                    .build());
        } else {
            rules.stream()
                    .flatMap(rule -> rule.filter().objectSet().stream())
                    .distinct()
                    .forEach(objectSet -> reactsTo.answer(has(objectSet, reactsTo), out -> {}));
        }
        rules.forEach(rule -> rule(rule, rule.filter().objectSet(), touch));
        reactsTo.override("reactsTo", type);
        touch.override("touch", type);
    }

    private void shots(List<ObjectRulesDef.TouchRule> rules, TypeSpec.Builder type) {
        SplitMethodBody shot = SplitMethodBody.procedure(gameClass, GAME, SELF, OTHER, SIDE, SPEED);
        if (!rules.isEmpty()) {
            type.addMethod(always("reactsToBullets").build());
        }
        rules.forEach(rule -> rule(rule, Optional.empty(), shot));
        shot.override("shot", type);
    }

    private void rule(ObjectRulesDef.TouchRule rule, Optional<NamedIndex> others, SplitMethodBody out) {
        List<SplitMethodBody.Line> conditions = Stream.of(
                        others.map(objectSet -> has(objectSet, out)),
                        rule.slower().map(limit -> out.expression("speed < $L", limit)),
                        rule.faster().map(limit -> out.expression("speed >= $L", limit)),
                        rule.unless()
                                .map(objectSet ->
                                        out.expression("!game.overlapsAny(self, other, game.set($L))", objectSet)))
                .flatMap(Optional::stream)
                .toList();
        out.when(conditions, inside -> CommandWriter.write(rule.commands(), inside, names));
    }

    private void actions(List<ObjectRulesDef.ActionDef> actions, TypeSpec.Builder type) {
        SplitMethodBody act = SplitMethodBody.procedure(gameClass, GAME, SELF, ACTION);
        SplitMethodBody resume = SplitMethodBody.procedure(gameClass, GAME, SELF, ACTION);
        for (ObjectRulesDef.ActionDef action : actions) {
            List<SplitMethodBody.Line> isAction = List.of(act.expression("action == $L", action.label()));
            act.when(isAction, out -> CommandWriter.write(action.commands(), out, names));
            resume.when(isAction, out -> CommandWriter.writeHeld(action.commands(), out));
        }
        act.override("act", type);
        resume.override("resume", type);
    }

    private static SplitMethodBody.Line has(NamedIndex objectSet, SplitMethodBody out) {
        return out.expression("game.set($L).has(other)", objectSet);
    }

    private static MethodSpec.Builder always(String name) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(boolean.class)
                .addStatement("return true");
    }

    private static TypeSpec.Builder nested(ClassName name, Class<?> base, String what, Span span) {
        return TypeSpec.classBuilder(name)
                .superclass(base)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("$L, at $L.\n", JavaText.comment(what), JavaText.comment(span.site()));
    }
}
