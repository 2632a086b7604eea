package dev.kiln.compiler.workspace;

import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.definition.Model;
import java.util.List;

/** What a build needs to know of the definitions that have a model. Any thread may ask. */
public interface CheckedDefinitions {
    /**
     * A hash of all that a model was made from: the text of some files, and the little that it learnt of others, such as the kind of what it names.
     * With one build of Kiln, equal fingerprints mean equal models, on any machine.
     */
    String fingerprint(Ref ref);

    /** A model's {@link CardShape}. */
    String shape(Ref ref);

    /** The definitions that a model names. */
    List<Ref> references(Ref ref);

    /** It may have to be checked first, so ask on a {@link DeepStack}. */
    Model model(Ref ref);
}
