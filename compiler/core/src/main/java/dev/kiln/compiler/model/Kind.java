package dev.kiln.compiler.model;

import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.internal.BulletType;
import dev.kiln.runtime.internal.PatternType;
import dev.kiln.runtime.internal.Routine;

/** What a definition is. */
public enum Kind {
    PATTERN("pattern", PatternType.class),
    BULLET("bullet", BulletType.class),
    BEHAVIOUR("behaviour", Routine.class),
    SUBROUTINE("subroutine", Routine.class),
    SPRITE("sprite", Picture.class);

    private final String word;
    private final Class<?> javaType;

    Kind(String word, Class<?> javaType) {
        this.word = word;
        this.javaType = javaType;
    }

    /** The class of the {@code INSTANCE} that generated code reaches such a definition by. */
    public Class<?> javaType() {
        return javaType;
    }

    @Override
    public String toString() {
        return word;
    }
}
