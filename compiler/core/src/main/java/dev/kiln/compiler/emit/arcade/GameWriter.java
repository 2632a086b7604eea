package dev.kiln.compiler.emit.arcade;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.arcade.GameVariables;
import dev.kiln.compiler.model.arcade.LoadStep;
import dev.kiln.compiler.model.arcade.NamedIndex;
import dev.kiln.compiler.model.arcade.ObjectDef;
import dev.kiln.compiler.model.arcade.ObjectSetDef;
import dev.kiln.compiler.model.arcade.ObjectSpritesDef;
import dev.kiln.compiler.model.definition.GameDef;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.arcade.GameType;
import dev.kiln.runtime.internal.pixel.BakedPictureFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a game as a subclass of {@code GameType}, with its rules and states inside it. */
public final class GameWriter {
    private final SplitMethodBody load;
    private final SplitMethodBody layOut;
    private final RulesWriter rules;
    private final ObjectSpritesWriter sprites = new ObjectSpritesWriter();

    private GameWriter(GameDef game, JavaClass type) {
        SplitMethodBody.GameClass gameClass = new SplitMethodBody.GameClass(type);
        load = SplitMethodBody.procedure(gameClass, SplitMethodBody.Local.GAME);
        layOut = SplitMethodBody.procedure(gameClass, SplitMethodBody.Local.GAME);
        rules = new RulesWriter(game, gameClass);
    }

    public static void write(GameDef game, JavaClass type, Output output) {
        GameDef.Window window = game.window();
        type.singleton(
                ClassName.get(GameType.class),
                CodeBlock.of(
                        "$S, $S, $S, $L, $L, $L, $L, $L",
                        game.ref().id(),
                        type.site,
                        window.title(),
                        window.width(),
                        window.height(),
                        ObjectSpritesWriter.color(window.background()),
                        window.fullscreen(),
                        window.framerate()));
        GameWriter writer = new GameWriter(game, type);
        writer.writeLoad(game);
        writer.load.override("load", type.spec);
        writer.layOut.override("layOut", type.spec);
        if (!writer.sprites.pictures().isEmpty()) {
            type.spec.addField(FieldSpec.builder(
                            ParameterizedTypeName.get(List.class, Picture.class),
                            "PICTURES",
                            Modifier.PRIVATE,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer(
                            "$T.pictures($T.class, $S)",
                            BakedPictureFile.class,
                            type.name,
                            output.add(type.name, ".pixels", BakedPictureFile.bake(writer.sprites.pictures())))
                    .build());
        }
    }

    private void writeLoad(GameDef game) {
        load.comment("The objects.");
        game.definitions().forEach(this::declare);
        load.comment("Their grids and pictures, and values that depend on chance.");
        game.steps().forEach(this::step);
        load.comment("How they start.");
        for (int number = 0; number < game.definitions().size(); number++) {
            start(
                    new NamedIndex(number, game.definitions().get(number).name()),
                    game.definitions().get(number));
        }
        load.comment("The sets of them that rules and states name.");
        game.objectSets().forEach(this::objectSet);
        game.states().forEach(state -> load.statement("game.addState(new $T())", rules.state(state)));
    }

    private void declare(ObjectDef definition) {
        String traits = definition.traits().stream()
                .map(trait -> switch (trait) {
                    case HIDDEN -> ".hidden()";
                    case DISABLED -> ".disabled()";
                    case LOCKSTEP -> ".lockstep()";
                    case BY_PIXEL -> ".byPixel()";
                    case TURNING -> ".turning()";
                    case PLAYER -> ".player()";
                })
                .collect(Collectors.joining());
        load.statement(
                "game.define($S, $L, $L)$L", definition.name(), rules.rules(definition), definition.reach(), traits);
        definition.variables().keySet().forEach(name -> load.statement("game.objects.addVariable($S)", name));
        definition
                .grids()
                .forEach(grid ->
                        load.statement("game.objects.addGrid($S)", grid.label().name()));
    }

    private void step(LoadStep step) {
        if (step instanceof LoadStep.Store store) {
            load.statement("game.store($L, $L)", new NamedIndex(store.slot(), store.name()), store.value());
        } else if (step instanceof LoadStep.ResizeGrid resize) {
            ObjectSpritesDef.GridSize gridSize = resize.gridSize();
            load.statement(
                    "game.objects.resizeGrid($L, $L, $L, $L, $L)",
                    resize.grid(),
                    gridSize.columns(),
                    gridSize.rows(),
                    gridSize.paddingX(),
                    gridSize.paddingY());
        } else if (step instanceof LoadStep.AssignSprites assign) {
            sprites.write(assign, load);
        } else if (step instanceof LoadStep.ShareSprites like) {
            load.statement("game.sprites.share($L, $L, $L)", like.firstGrid(), like.lastGrid(), like.model());
        }
    }

    private void start(NamedIndex label, ObjectDef definition) {
        for (ObjectDef.GridDef grid : definition.grids()) {
            setEach(load, grid.label(), "startAt", grid.x(), grid.y());
            if (!grid.velocityX().is(0f) || !grid.velocityY().is(0f)) {
                setEach(load, grid.label(), "startVelocity", grid.velocityX(), grid.velocityY());
            }
            if (grid.followsNumbers()) {
                setEach(layOut, grid.label(), "startAt", grid.x(), grid.y());
            }
        }
        ObjectDef.Physics physics = definition.physics();
        load.forEach(load.expression("game.objects.members($L)", label), each -> {
            statementUnlessZero(
                    each, "self.startAcceleration($L, $L)", physics.accelerationX(), physics.accelerationY());
            statementUnlessZero(each, "self.startHeading($L)", physics.heading());
            statementUnlessZero(each, "self.setDrag($L)", physics.drag());
            int slot = 0;
            for (Map.Entry<String, Expr> variable : definition.variables().entrySet()) {
                each.statement(
                        "self.startVariable($L, $L)", new NamedIndex(slot++, variable.getKey()), variable.getValue());
            }
        });
    }

    /** Gives a pair of values to every cell of a grid, in a loop only if each works out its own. */
    private static void setEach(SplitMethodBody out, NamedIndex grid, String method, Expr x, Expr y) {
        if (GameVariables.isPersonal(x) || GameVariables.isPersonal(y)) {
            out.forEach(
                    out.expression("game.objects.cells($L)", grid),
                    each -> each.statement("self.$L($L, $L)", method, x, y));
        } else {
            out.statement("game.objects.$L($L, $L, $L)", method, grid, x, y);
        }
    }

    private static void statementUnlessZero(SplitMethodBody out, String format, Expr... values) {
        if (!Arrays.stream(values).allMatch(value -> value.is(0f))) {
            out.statement(format, (Object[]) values);
        }
    }

    private void objectSet(ObjectSetDef objectSet) {
        load.statement("game.objects.addSet($L)", objectSet.label());
        for (ObjectSetDef.Part part : objectSet.parts()) {
            if (part.cell() == ObjectSetDef.Part.EVERY_CELL) {
                load.statement("game.objects.addToSet($L, $L)", part.firstGrid(), part.lastGrid());
            } else {
                load.statement("game.objects.addCellToSet($L, $L)", part.firstGrid(), part.cell());
            }
        }
    }
}
