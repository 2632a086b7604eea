package dev.kiln.compiler.vocabulary;

import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The actions of the language, each with its keys besides {@code action}. */
public enum Verb {
    WAIT("Wait", "Pauses a behaviour, a subroutine or a scenario."),
    YIELD("Yield", "Waits for the next tick."),
    GOTO("Goto", "Goes to a state of the behaviour."),
    LOG("Log", "Gives a message to the world's listener."),
    EXPECT("Expect", "Fails a scenario unless a condition holds."),
    CONDITION("Condition", "Runs one of two lists."),
    SWITCH("Switch", "Runs the list that a number chooses."),
    REPEAT("Repeat", "Runs a list several times."),
    SET_VALUE("SetValue", "Sets a variable."),
    CALL_METHOD("CallMethod", "Calls a method, with its arguments by name."),
    CALL_SUBROUTINE("CallSubroutine", "Runs a subroutine.");

    /** The key that names an action's verb. */
    public static final String KEY = "action";

    private static final Map<Verb, PropertyTable> KEYS = new EnumMap<>(Verb.class);

    static {
        Stream.of(values()).forEach(verb -> KEYS.put(verb, new PropertyTable(verb.word)));
        Syntax any = Syntax.value(Type.INVALID);

        WAIT.keys().script("time", Type.FLOAT, "Seconds. Without it the wait never ends.");
        WAIT.keys().ignored("cantBeDelayed", "nothing delays a script");

        GOTO.keys().special("state", Syntax.either(Syntax.Fixed.NAME, Syntax.value(Type.INT)), "Its name.");
        LOG.keys().script("message", Type.STRING, "Text, in which each `${script}` stands for its value.");
        EXPECT.keys().script("condition", Type.BOOL, "What must hold.");

        CONDITION.keys().script("condition", Type.BOOL, "What chooses the list.");
        CONDITION.keys().handler("true", "Runs if it holds.");
        CONDITION.keys().handler("false", "Runs if it does not.");

        SWITCH.keys().script("value", Type.INT, "What chooses the list.");
        SWITCH.keys().special("cases", Syntax.named(Syntax.ACTIONS), "Whole numbers, each with its list.");
        SWITCH.keys().handler("default", "Runs if no case has the value.");

        REPEAT.keys().script("count", Type.INT, "How many times.");
        REPEAT.keys().script("delay", Type.FLOAT, "Seconds to wait after each time.");
        REPEAT.keys().handler("inner", "What it repeats.");

        SET_VALUE
                .keys()
                .special(
                        "name",
                        Syntax.Fixed.NAME,
                        "A declared property, or a value that has a `Set` method, such as `intVar`.");
        SET_VALUE.keys().special("value", any, "Its new value.");
        SET_VALUE.keys().script("index", Type.INT, "Which item, if it is a list. It wraps round.");

        CALL_METHOD.keys().special("method", Syntax.Fixed.METHOD, "Its name.");
        CALL_METHOD.keys().special("params", Syntax.named(Syntax.Fixed.ANYTHING), "Its arguments.");
        CALL_METHOD.keys().special("return", Syntax.Fixed.NAME, "The variable that keeps its result.");
        CALL_METHOD.keys().ignored("dynamic", "every call is bound at build time");

        CALL_SUBROUTINE.keys().special("path", Syntax.value(new Type.Id(Kind.SUBROUTINE)), "Its id.");
        CALL_SUBROUTINE.keys().special("params", Syntax.named(any), "Its arguments.");
        CALL_SUBROUTINE
                .keys()
                .special("coroutine", Syntax.Fixed.FLAG, "Starts it on its own, and goes on without waiting for it.");

        for (Verb verb : List.of(SET_VALUE, CALL_METHOD, CALL_SUBROUTINE)) {
            verb.keys().special("target", any, "What it acts on. By default, what the script runs on.");
        }
        for (Verb verb : List.of(CALL_METHOD, CALL_SUBROUTINE)) {
            verb.keys()
                    .special(
                            "ignoreNullRef",
                            Syntax.Fixed.FLAG,
                            "Does nothing if the target is gone, where that would be a fault.");
        }
        for (Verb verb : List.of(SET_VALUE, CALL_METHOD)) {
            verb.keys().special("type", Syntax.Fixed.NAME, "The target's type. It can be left out.");
        }
    }

    private final String word;
    private final String doc;

    Verb(String word, String doc) {
        this.word = word;
        this.doc = doc;
    }

    public static Optional<Verb> named(String word) {
        return Stream.of(values())
                .filter(verb -> verb.word.equalsIgnoreCase(word))
                .findFirst();
    }

    public String doc() {
        return doc;
    }

    public PropertyTable keys() {
        return Objects.requireNonNull(KEYS.get(this));
    }

    @Override
    public String toString() {
        return word;
    }
}
