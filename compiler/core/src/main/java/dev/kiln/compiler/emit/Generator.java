package dev.kiln.compiler.emit;

import dev.kiln.compiler.model.BulletDef;
import dev.kiln.compiler.model.BulletMlDef;
import dev.kiln.compiler.model.CardDef;
import dev.kiln.compiler.model.FontDef;
import dev.kiln.compiler.model.HostDef;
import dev.kiln.compiler.model.Model;
import dev.kiln.compiler.model.PatternDef;
import dev.kiln.compiler.model.RoutineDef;
import dev.kiln.compiler.model.ScenarioDef;
import dev.kiln.compiler.model.SoundDef;
import dev.kiln.compiler.model.SpriteDef;
import dev.kiln.compiler.model.StatusDef;
import dev.kiln.compiler.model.UnitDef;
import dev.kiln.compiler.model.arcade.GameDef;
import dev.kiln.compiler.plan.BulletPlan;
import java.util.List;
import java.util.function.Function;

/** Writes checked definitions as Java. */
public final class Generator {
    private Generator() {}

    public static Output generate(List<Model> models, JavaNames names) {
        return assemble(models, names, model -> classes(List.of(model), names));
    }

    /** The same files, taking from a cache those of each definition that has not changed. */
    public static Output generate(List<Model> models, JavaNames names, OutputCache cache) {
        return assemble(models, names, cache.around(model -> classes(List.of(model), names), names));
    }

    /** Some scenarios and a JUnit class that runs them. They need the classes of the other definitions beside them. */
    public static Output generateTests(List<Model> scenarios, JavaNames names, OutputCache cache) {
        Output output = generate(scenarios, names, cache);
        if (!scenarios.isEmpty()) {
            ScenarioWriter.writeTests(scenarios, names, output);
        }
        return output;
    }

    private static Output assemble(List<Model> models, JavaNames names, Function<Model, Output> generator) {
        Output whole = new Output();
        for (Model model : models) {
            Output part = generator.apply(model);
            whole.sources().putAll(part.sources());
            whole.resources().putAll(part.resources());
        }
        ConstantsWriter.write(models, names, whole);
        return whole;
    }

    /** A definition's files must follow from its own model and the names alone, since that is all that the cache compares. */
    private static Output classes(List<Model> models, JavaNames names) {
        Output output = new Output();
        for (Model model : models) {
            JavaClass type = new JavaClass(names, model);
            if (model instanceof PatternDef pattern) {
                PatternWriter.write(pattern, type);
            } else if (model instanceof BulletMlDef pattern) {
                BulletMlWriter.write(pattern, type);
            } else if (model instanceof BulletDef bullet) {
                BulletWriter.write(BulletPlan.of(bullet), type);
            } else if (model instanceof SoundDef sound) {
                AssetWriter.write(sound, type, output);
            } else if (model instanceof FontDef font) {
                AssetWriter.write(font, type, output);
            } else if (model instanceof HostDef host) {
                HostWriter.write(host, type, output);
            } else if (model instanceof UnitDef unit) {
                UnitWriter.write(unit, type, output);
            } else if (model instanceof CardDef card) {
                CardWriter.write(card, type);
            } else if (model instanceof ScenarioDef scenario) {
                ScenarioWriter.write(scenario, type);
            } else if (model instanceof StatusDef status) {
                StatusWriter.write(status, type);
            } else if (model instanceof GameDef game) {
                GameWriter.write(game, type, output);
            } else if (model instanceof RoutineDef routine) {
                RoutineWriter.write(routine, type);
            } else {
                SpriteWriter.write((SpriteDef) model, type, output);
            }
            output.add(type.name, type.build(), model.span().source().path());
        }

        return output;
    }
}
