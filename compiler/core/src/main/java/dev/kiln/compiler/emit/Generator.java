package dev.kiln.compiler.emit;

import dev.kiln.compiler.emit.asset.SpriteWriter;
import dev.kiln.compiler.emit.combat.CardDataWriter;
import dev.kiln.compiler.emit.combat.ScenarioWriter;
import dev.kiln.compiler.emit.script.JavaClass;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import java.util.List;

/** Writes checked definitions as Java, all at once or in the parts that an incremental build keeps apart. */
public final class Generator {
    private final ModelWriter<Model> writer;

    public Generator(ModelWriter<Model> writer) {
        this.writer = writer;
    }

    /** All the parts but the tests. */
    public Output generate(List<Model> models, JavaNames names) {
        Output whole = new Output();
        models.forEach(model -> whole.addAll(definition(model, names)));
        List<Ref> refs = models.stream().map(Model::ref).toList();
        whole.addAll(atlas(refs, whole, names));
        whole.addAll(cardData(models, names));
        constants(refs, names).forEach(each -> whole.addAll(each.files().get()));
        return whole;
    }

    /** A definition's own files. They must follow from its model and the names alone, since a build compares no more. */
    public Output definition(Model model, JavaNames names) {
        Output output = new Output();
        JavaClass type = new JavaClass(names, model);
        writer.write(model, type, output);
        output.add(type.name, type.build(), model.span().source().path());
        return output;
    }

    /** The atlas of the sprites among some definitions. Takes an output that holds their own files. */
    public Output atlas(List<Ref> refs, Output own, JavaNames names) {
        Output output = new Output();
        SpriteWriter.writeAtlas(refs, own, names, output);
        return output;
    }

    /** The keys of the data of the cards among some models. */
    public Output cardData(List<Model> models, JavaNames names) {
        Output output = new Output();
        CardDataWriter.writeKeys(models, names, output);
        return output;
    }

    /** The classes through which game code reaches some definitions, which are in order of id. */
    public List<LazyOutput> constants(List<Ref> refs, JavaNames names) {
        return ConstantsWriter.write(refs, names);
    }

    /** The JUnit class that runs the scenarios among some definitions, if there are any. */
    public Output tests(List<Ref> refs, JavaNames names) {
        Output output = new Output();
        List<Ref> scenarios =
                refs.stream().filter(ref -> ref.kind() == Kind.SCENARIO).toList();
        if (!scenarios.isEmpty()) {
            ScenarioWriter.writeTests(scenarios, names, output);
        }
        return output;
    }
}
