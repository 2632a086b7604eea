package dev.kiln.compiler.build;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.build.BuildRecord.Part;
import dev.kiln.compiler.check.combat.CardShape;
import dev.kiln.compiler.emit.Generator;
import dev.kiln.compiler.emit.LazyOutput;
import dev.kiln.compiler.emit.source.JavaNames;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.DeepStack;
import dev.kiln.compiler.query.Hashes;
import dev.kiln.compiler.workspace.CheckedDefinitions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Generates the parts of a build that differ from an earlier build's, and takes the rest from that. Use it on a {@link DeepStack}. */
final class PartGenerator {
    private final Generator generator = Compilation.GENERATOR;
    private final CheckedDefinitions checked;
    private final JavaNames names;
    private final Generated earlier;
    private int count;

    PartGenerator(CheckedDefinitions checked, JavaNames names, Generated earlier) {
        this.checked = checked;
        this.names = names;
        this.earlier = earlier;
    }

    /** How many definitions it has generated. */
    int count() {
        return count;
    }

    /** All the parts of a build that is to hold some definitions, which are in order of id. */
    Generated generate(List<Ref> refs) {
        Map<Ref, Part> definitions = definitions(refs);
        List<LazyOutput> listings = new ArrayList<>(generator.constants(refs, names));
        List<Ref> scenarios = ofKind(Kind.SCENARIO, refs);
        listings.add(new LazyOutput(
                Hashes.of("tests"
                        + scenarios.stream()
                                .map(ref -> names.variant(ref) + ref.id())
                                .toList()),
                () -> generator.tests(scenarios, names)));
        List<Ref> sprites = ofKind(Kind.SPRITE, refs);
        List<Part> baked = sprites.stream()
                .map(sprite -> Objects.requireNonNull(definitions.get(sprite)))
                .toList();
        List<Ref> cards = ofKind(Kind.CARD, refs);
        List<LazyOutput> shared = List.of(
                new LazyOutput(
                        Hashes.of("atlas" + baked.stream().map(Part::key).toList()), () -> atlas(sprites, baked)),
                new LazyOutput(
                        CardShape.ofAll(cards.stream().map(checked::shape)),
                        () -> generator.cardData(
                                cards.stream().map(checked::model).toList(), names)));
        return new Generated(definitions, outputs(listings, earlier.listings()), outputs(shared, earlier.shared()));
    }

    private Map<Ref, Part> definitions(List<Ref> refs) {
        Map<Ref, Part> parts = new ConcurrentHashMap<>();
        List<Ref> stale = new ArrayList<>();
        for (Ref ref : refs) {
            Part part = earlier.definitions().get(ref);
            if (part != null && part.key().equals(keyOf(ref))) {
                parts.put(ref, part);
            } else {
                stale.add(ref);
            }
        }
        DeepStack.forEach(
                stale, ref -> parts.put(ref, new Part(keyOf(ref), generator.definition(checked.model(ref), names))));
        count += stale.size();
        return parts;
    }

    private String keyOf(Ref ref) {
        StringBuilder key = new StringBuilder(checked.fingerprint(ref)).append(names.variant(ref));
        checked.references(ref).forEach(named -> key.append(names.variant(named)));
        return key.toString();
    }

    private Output atlas(List<Ref> sprites, List<Part> baked) {
        Output own = new Output();
        baked.forEach(part -> own.addAll(part.output()));
        return generator.atlas(sprites, own, names);
    }

    private static List<Ref> ofKind(Kind kind, List<Ref> refs) {
        return refs.stream().filter(ref -> ref.kind() == kind).toList();
    }

    private static Map<String, Output> outputs(List<LazyOutput> wanted, Map<String, Output> kept) {
        Map<String, Output> outputs = new ConcurrentHashMap<>();
        DeepStack.forEach(
                wanted,
                each -> outputs.put(each.key(), Objects.requireNonNullElseGet(kept.get(each.key()), each.files())));
        return outputs;
    }
}
