package dev.kiln.compiler.diagnostic;

import static dev.kiln.compiler.diagnostic.Severity.ERROR;
import static dev.kiln.compiler.diagnostic.Severity.WARNING;

import java.util.Locale;

/** The kinds of mistake. Tools and CI rules rely on their names. */
public enum Code {
    UNREADABLE(
            ERROR,
            "A file cannot be read, is not the text or picture that its name says, or lies outside the content roots."),
    SYNTAX(ERROR, "A file or a script is not well formed."),
    LIMIT(ERROR, "Input is past one of Kiln's limits. The message gives the figure."),
    DUPLICATE_ID(ERROR, "Two definitions have the same id. Ids match whatever their letter case."),
    UNKNOWN_KIND(ERROR, "Kiln cannot tell what a definition is meant to be."),
    UNKNOWN_ID(ERROR, "A reference names no definition."),
    WRONG_KIND(ERROR, "A reference names a definition of another kind than the place needs."),
    CYCLE(ERROR, "A definition includes, or depends on, itself."),
    UNKNOWN_PROPERTY(ERROR, "A definition, action or call has a key that means nothing there."),
    MISSING_PROPERTY(ERROR, "Something that must be given is not."),
    CONFLICT(ERROR, "Two things are given that cannot both hold."),
    UNKNOWN_NAME(ERROR, "A script name, function, member, enum value, action, method or state does not exist."),
    WRONG_TYPE(ERROR, "A value is not of the type that its place needs."),
    BAD_VALUE(ERROR, "A value has the right type but is not one that its place allows."),
    NOT_CONSTANT(ERROR, "A value must be known at build time, but depends on the running world."),
    NOT_ALLOWED(ERROR, "An action or method cannot be used in this place, as with a Wait in a handler."),
    DOES_NOT_APPLY(ERROR, "A field of a card does not fit its action or its colour, as with `bouncy` on a hitscan."),
    UNSUPPORTED(ERROR, "A name of the format has no meaning in Kiln. The message says what to use."),
    DUPLICATE_KEY(WARNING, "An object has one key twice. The last wins."),
    NO_EFFECT(WARNING, "Something is accepted, but does nothing in Kiln or can never apply."),
    MISSING_ASSET(WARNING, "A sound or font is not in the content, so there is silence or the default font."),
    SUSPICIOUS(WARNING, "Something compiles, but is unlikely to do what its author meant.");

    private final Severity severity;
    private final String explanation;

    Code(Severity severity, String explanation) {
        this.severity = severity;
        this.explanation = explanation;
    }

    public Severity severity() {
        return severity;
    }

    public String explanation() {
        return explanation;
    }

    /** The name that messages show, such as {@code unknown-name}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
