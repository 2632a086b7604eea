package dev.kiln.compiler.vocabulary;

import static dev.kiln.compiler.vocabulary.Parameter.*;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.model.Builtin;
import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Input;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.model.Type;
import dev.kiln.runtime.internal.bullet.ContentEnums;
import dev.kiln.runtime.internal.effect.FloatingTextMethods;
import dev.kiln.runtime.internal.math.Easing;

/** The methods of floating text. */
final class TextNames {
    static final Expr WHITE = Expr.color(1, 1, 1, 1);
    static final Parameter FONT_SIZE = optional("fontSize", Expr.of(2.5f));

    private static final Type.Choice ALIGNMENT = Types.choice(
            ContentEnums.TextAlignment.class,
            "Center Left Right TopLeft TopRight BottomLeft BottomRight TopCenter BottomCenter");
    private static final Parameter COLOR = required("color", Type.COLOR);
    private static final Parameter SPACING = number("spacing");
    private static final String OUTLINE = "Outline";
    private static final float OUTLINE_WIDTH = 0.2f;

    private TextNames() {}

    static void declare(Members m) {
        m.function(
                "AddText",
                Type.VOID,
                "Gives it text, in place of any that it has. The text goes where it goes, and ends with it.",
                TextNames::addText,
                required("message", Type.STRING),
                optional("colorA", WHITE),
                optional("colorB", Type.COLOR),
                optional("font", new Type.Id(Kind.FONT)),
                optional("scale", Expr.vector(1, 1)),
                optional("outlineColor", Expr.color(0, 0, 0, 1)),
                optional("offset", Expr.vector(0, 0)),
                optional("material", Expr.of("")),
                optional("colorBlinkTime", Expr.of(0f)),
                FONT_SIZE,
                optional("outlineWidth", Type.FLOAT),
                optional("opacity", Expr.of(1f)),
                optional("alignment", new Expr.Literal(ALIGNMENT, ContentEnums.TextAlignment.CENTER)),
                optional("useAngle", Expr.of(false)),
                optional("lerpSpeed", Expr.of(1f)),
                optional("depth", new Expr.Literal(Types.DEPTH, ContentEnums.DepthLevel.FOREGROUND)));
        m.command(
                "DespawnText",
                FloatingTextMethods.class,
                "Fades its text while easing it to a scale, then removes it.",
                optional("scale", Expr.vector(1, 1)),
                optional("time", Expr.of(1f)),
                EffectNames.easing(Easing.QUAD_OUT));
        m.function(
                "GetTextSize",
                Builtin.of(Type.VECTOR, FloatingTextMethods.class, "textWidth", "textHeight")
                        .reading(Input.OWNER),
                "The width and height of its text; zero if it has none.");

        set(m, "Message", "Replaces its text's words.", required("message", Type.STRING));
        set(
                m,
                "LerpSpeed",
                "Sets the share of the way to new values that its text goes in a tick.",
                number("lerpSpeed"));
        set(m, "Size", "Eases its text to a font size.", number("size"));
        set(m, "Scale", "Eases its text to a scale.", vector("scale"));
        set(m, "Offset", "Eases its text to an offset from it.", vector("offset"));
        set(m, "Opacity", "Eases its text to an opacity.", number("opacity"));
        set(m, "Color", "Eases both of its text's colours to one.", COLOR);
        set(m, "ColorA", "Eases its text's first colour.", COLOR);
        set(m, "ColorB", "Eases its text's second colour.", COLOR);
        set(m, "ColorBlinkTime", "Sets the seconds that its text takes from one colour to the other.", number("time"));
        set(m, "OutlineColor", "Eases the colour of its text's outline.", COLOR);
        set(m, "OutlineWidth", "Eases the width of its text's outline: 1 is a fifth of a line.", number("width"));
        set(m, "CharacterSpacing", "Eases the room added between characters, in lines.", SPACING);
        set(m, "WordSpacing", "Eases the room added after a space, in lines.", SPACING);
        set(m, "LineSpacing", "Eases the room added between lines, in lines.", SPACING);
        set(
                m,
                "NumChars",
                "Shows only this many characters of its text; all, if it is negative.",
                required("numChars", Type.INT));
        set(m, "StartChars", "Hides this many characters at the start of its text.", required("startChar", Type.INT));
        set(m, "Alignment", "Sets which point of its text lies at its position.", required("alignment", ALIGNMENT));
    }

    private static void set(Members m, String what, String doc, Parameter parameter) {
        m.command("SetText" + what, FloatingTextMethods.class, doc, parameter);
    }

    private static Expr addText(CallSite site) {
        if (!(site.get("material") instanceof Expr.Literal literal && literal.value() instanceof String material)) {
            return site.refuse(Code.NOT_CONSTANT, "`material` must be known at build time; `outlineWidth` need not be");
        }
        boolean outlined = material.equalsIgnoreCase(OUTLINE);
        if (!outlined && !material.isEmpty()) {
            site.diagnostics()
                    .report(
                            Code.NO_EFFECT,
                            site.span(),
                            "the material " + Hints.quote(material) + " has no effect here",
                            "the only material is " + Hints.quote(OUTLINE));
        }
        return site.let(
                "color",
                site.get("colorA"),
                colorA -> site.call(
                        Members.effect(Type.VOID, FloatingTextMethods.class, "addText"),
                        site.receiver(),
                        site.get("message"),
                        colorA,
                        site.get("colorB", colorA),
                        site.get("font", Expr.of(Ref.standIn(Kind.FONT))),
                        site.get("scale"),
                        site.get("outlineColor"),
                        site.get("offset"),
                        site.get("colorBlinkTime"),
                        site.get("fontSize"),
                        site.get("outlineWidth", Expr.of(outlined ? OUTLINE_WIDTH : 0f)),
                        site.get("opacity"),
                        site.get("alignment"),
                        site.get("useAngle"),
                        site.get("lerpSpeed"),
                        site.get("depth")));
    }
}
