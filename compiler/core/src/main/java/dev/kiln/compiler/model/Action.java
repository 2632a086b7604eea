package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The one statement tree of every content language. */
public sealed interface Action {
    Span span();

    /** The expressions that it evaluates itself. */
    default List<Expr> operands() {
        return List.of();
    }

    /** The lists inside it. */
    default List<List<Action>> lists() {
        return List.of();
    }

    /** Whether it, or anything in it, can leave its script part way, and so needs a state machine. */
    default boolean suspends() {
        return lists().stream().flatMap(List::stream).anyMatch(Action::suspends);
    }

    /** Some actions, and every action inside them. */
    static Stream<Action> flatten(List<Action> actions) {
        List<Action> all = new ArrayList<>();
        collect(actions, all);
        return all.stream();
    }

    private static void collect(List<Action> actions, List<Action> into) {
        for (Action action : actions) {
            into.add(action);
            for (List<Action> list : action.lists()) {
                collect(list, into);
            }
        }
    }

    /** Evaluates a call for its effect. */
    record Do(Expr call, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(call);
        }
    }

    /** Sets a declared property, or a parameter of a routine. */
    record Assign(Variable variable, Expr value, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(value);
        }
    }

    /** Gives a value a name for the length of a list that does not suspend. */
    record With(Variable variable, Expr value, List<Action> body, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(value);
        }

        @Override
        public List<List<Action>> lists() {
            return List.of(body);
        }
    }

    record If(Expr condition, List<Action> then, List<Action> otherwise, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(condition);
        }

        @Override
        public List<List<Action>> lists() {
            return List.of(then, otherwise);
        }
    }

    record Switch(Expr value, SortedMap<Integer, List<Action>> cases, List<Action> otherwise, Span span)
            implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(value);
        }

        @Override
        public List<List<Action>> lists() {
            return Stream.concat(cases.values().stream(), Stream.of(otherwise)).toList();
        }
    }

    /** Evaluates its count once. */
    record Repeat(Expr count, List<Action> body, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(count);
        }

        @Override
        public List<List<Action>> lists() {
            return List.of(body);
        }
    }

    /**
     * Runs a list that does not suspend on each bullet of a selection. The list sees that bullet as its owner, and the
     * parameters, whose arguments are evaluated once and first; it sees nothing else of the script around it.
     */
    record Each(Expr selection, List<Variable> parameters, List<Expr> arguments, List<Action> body, Span span)
            implements Action {
        @Override
        public List<Expr> operands() {
            return Stream.concat(arguments.stream(), Stream.of(selection)).toList();
        }

        @Override
        public List<List<Action>> lists() {
            return List.of(body);
        }
    }

    /** Waits for a float of seconds, whose fractions of a tick carry over, or for an int of ticks. */
    record Wait(Expr time, Span span) implements Action {
        @Override
        public List<Expr> operands() {
            return List.of(time);
        }

        @Override
        public boolean suspends() {
            return true;
        }
    }

    /** Enters a state of the behaviour, by its place in the order written. */
    record Goto(int state, Span span) implements Action {
        @Override
        public boolean suspends() {
            return true;
        }
    }

    /** Runs another list on an owner. The arguments are in the order of its parameters. */
    record Invoke(Ref routine, Manner manner, Expr owner, List<Expr> arguments, Span span) implements Action {
        /** How one list runs another. */
        public enum Manner {
            /** It never waits, so it is a plain Java call. */
            DIRECT,
            /** It may wait, and the caller waits with it. Both have the same owner. */
            AWAIT,
            /** It starts as a script of its own on its owner, and the caller goes on. */
            DETACH
        }

        @Override
        public List<Expr> operands() {
            return Stream.concat(Stream.of(owner), arguments.stream()).toList();
        }

        @Override
        public boolean suspends() {
            return manner == Manner.AWAIT;
        }
    }
}
