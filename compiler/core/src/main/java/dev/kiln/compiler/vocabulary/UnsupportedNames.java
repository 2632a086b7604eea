package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.model.Type;
import java.util.List;
import java.util.stream.Stream;

/** The names of the pattern format that Kiln cannot give an honest meaning, each with the reason and a way round. */
public final class UnsupportedNames {
    /**
     * A name that is refused.
     *
     * @param owner the type that it would be a member or a value of, or VOID if it would stand alone
     */
    public record Refusal(Type owner, String name, String reason, String help) {
        /** Reports a use of it. */
        public void report(Span span, Diagnostics diagnostics) {
            diagnostics.report(Code.UNSUPPORTED, span, Hints.quote(name) + " has no meaning in Kiln: " + reason, help);
        }
    }

    private static final String ONE_CLOCK = "every bullet takes one step a tick, so none has a time scale of its own";

    public static final List<Refusal> ALL = Stream.concat(
                    Stream.of(
                            new Refusal(
                                    Types.BULLET,
                                    "AddTimeScale",
                                    ONE_CLOCK,
                                    "slow the whole world with `\"target\": \"stage\"`, or this bullet with `SetVelocity` or a keyframe"),
                            new Refusal(
                                    Type.VOID,
                                    "bulletTimeScale",
                                    ONE_CLOCK,
                                    "read `timeScale`, which is the whole world's")),
                    Stream.of(
                                    "DoubleMirrorPatternRot",
                                    "DoubleMirrorEach",
                                    "DoubleMirrorBulletAngles",
                                    "DoubleMirror",
                                    "Triple",
                                    "Quad")
                            .map(name -> new Refusal(
                                    Types.MIRROR_MODE,
                                    name,
                                    "the format does not say what copies of a pattern it makes",
                                    "call `AddPattern` once for each copy, with its own `angle` and `mirrorMode`")))
            .toList();

    private UnsupportedNames() {}

    /** Reports a name if it is one of these, and returns whether it is. */
    public static boolean report(Type owner, String name, Span span, Diagnostics diagnostics) {
        for (Refusal refusal : ALL) {
            if (refusal.name().equalsIgnoreCase(name) && refusal.owner().equals(owner)) {
                refusal.report(span, diagnostics);
                return true;
            }
        }
        return false;
    }
}
