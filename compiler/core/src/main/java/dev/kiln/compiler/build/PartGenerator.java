package dev.kiln.compiler.build;

import dev.kiln.compiler.Compilation;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.build.BuildRecord.Part;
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
import java.util.function.Function;
import java.util.stream.Collectors;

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
        listings.add(madeFrom(
                Kind.SCENARIO,
                refs,
                ref -> ref.id() + names.variant(ref),
                scenarios -> generator.tests(scenarios, names)));
        Function<Ref, Part> partOf = ref -> Objects.requireNonNull(definitions.get(ref));
        List<LazyOutput> shared = List.of(
                madeFrom(Kind.SPRITE, refs, partOf.andThen(Part::key), sprites -> {
                    Output own = new Output();
                    sprites.forEach(sprite -> own.addAll(partOf.apply(sprite).output()));
                    return generator.atlas(sprites, own, names);
                }),
                madeFrom(
                        Kind.CARD,
                        refs,
                        partOf.andThen(Part::key),
                        cards -> generator.cardData(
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

    /** Files that follow from something of each definition of a kind. */
    private static LazyOutput madeFrom(
            Kind kind, List<Ref> refs, Function<Ref, String> keys, Function<List<Ref>, Output> writer) {
        List<Ref> own = refs.stream().filter(ref -> ref.kind() == kind).toList();
        return new LazyOutput(
                Hashes.of(kind + own.stream().map(keys).collect(Collectors.joining("\n"))), () -> writer.apply(own));
    }

    private static Map<String, Output> outputs(List<LazyOutput> wanted, Map<String, Output> kept) {
        Map<String, Output> outputs = new ConcurrentHashMap<>();
        DeepStack.forEach(
                wanted,
                each -> outputs.put(each.key(), Objects.requireNonNullElseGet(kept.get(each.key()), each.files())));
        return outputs;
    }
}
