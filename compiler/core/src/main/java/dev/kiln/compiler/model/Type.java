package dev.kiln.compiler.model;

import dev.kiln.runtime.internal.combat.CombatSubsystem;
import dev.kiln.runtime.internal.entity.BodyPart;
import dev.kiln.runtime.internal.entity.Entity;
import dev.kiln.runtime.internal.script.RunningWorld;
import java.util.List;
import java.util.OptionalInt;

/** The type of a script value. In Java a value is one or more parts, each a primitive or an immutable object. */
public sealed interface Type {
    Type INT = new Basic("Int", int.class, "");
    Type FLOAT = new Basic("Float", float.class, "");
    Type DOUBLE = new Basic("Double", double.class, "");
    Type BOOL = new Basic("Bool", boolean.class, "");
    Type STRING = new Basic("String", String.class, "");
    Type VECTOR = new Basic("Vector2", float.class, "x y");
    Type COLOR = new Basic("Color", float.class, "r g b a");
    Type RECT = new Basic("Rect", float.class, "x y width height");
    Type VOID = new Basic("nothing", void.class, "");

    /** The type of what has already been reported as wrong. It fits anywhere, so that one mistake gives one message. */
    Type INVALID = new Basic("unknown", void.class, "");

    /** The Java type of each part. */
    Class<?> partClass();

    /** The names of its parts, if it has several. */
    default List<String> partNames() {
        return List.of("");
    }

    default int parts() {
        return partNames().size();
    }

    default boolean isNumber() {
        return this == INT || this == FLOAT || this == DOUBLE;
    }

    default boolean isTuple() {
        return parts() > 1;
    }

    /** Whether it only has members, as {@code rand} and a host do, and is no value. */
    default boolean isNamespace() {
        return this instanceof Thing thing && thing.javaType() == Void.class && !thing.canEnd();
    }

    /** The words that it takes in a frame. */
    default int words() {
        return partClass() == long.class || partClass() == double.class ? 2 : parts();
    }

    /** The types that need no declaration. Each has one instance. */
    final class Basic implements Type {
        private final String word;
        private final Class<?> partClass;
        private final List<String> partNames;

        private Basic(String word, Class<?> partClass, String partNames) {
            this.word = word;
            this.partClass = partClass;
            this.partNames = List.of(partNames.split(" "));
        }

        @Override
        public Class<?> partClass() {
            return partClass;
        }

        @Override
        public List<String> partNames() {
            return partNames;
        }

        @Override
        public String toString() {
            return word;
        }
    }

    /**
     * An enum, whose values are numbered from {@code first}.
     *
     * @param constants the runtime class that has an int constant for each value, named in upper snake case
     */
    record Choice(String name, List<String> values, int first, Class<?> constants) implements Type {
        public OptionalInt find(String value) {
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i).equalsIgnoreCase(value)) {
                    return OptionalInt.of(i + first);
                }
            }
            return OptionalInt.empty();
        }

        @Override
        public Class<?> partClass() {
            return int.class;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /**
     * Something in the running world. One that can end is kept as a handle, and its {@link #keeper} then has the two methods
     * {@code name(long, String)} to follow one and {@code nameExists(long)} to test it.
     */
    record Thing(String name, Class<?> javaType, boolean canEnd) implements Type {
        /** The class that follows its handles: the stage itself, or one whose static methods take the stage first. */
        public Class<?> keeper() {
            return javaType == Entity.class || javaType == BodyPart.class ? CombatSubsystem.class : RunningWorld.class;
        }

        @Override
        public Class<?> partClass() {
            return canEnd ? long.class : javaType;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** A list of fixed length among a pattern's properties. As a value it is the address of its first item. */
    record Row(Type item, int length) implements Type {
        @Override
        public Class<?> partClass() {
            return int.class;
        }

        @Override
        public int words() {
            return length * item.words();
        }

        @Override
        public String toString() {
            return item + "[]";
        }
    }

    /** A reference to a definition. */
    record Id(Kind kind) implements Type {
        @Override
        public Class<?> partClass() {
            return kind.javaType();
        }

        @Override
        public String toString() {
            return kind + " id";
        }
    }
}
