package dev.kiln.compiler.plan;

import dev.kiln.compiler.model.Expr;
import dev.kiln.compiler.model.Property;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Optional;

/** One of the constants of {@link BulletValueIds}. */
public record ValueName(String constant, int number) {
    static final ValueName AIM = new ValueName("AIM", BulletValueIds.AIM);

    /** The value that is named after a property, if one is. */
    static Optional<ValueName> of(Property property) {
        return Arrays.stream(BulletValueIds.class.getFields())
                .filter(field -> field.getName().replace("_", "").equalsIgnoreCase(property.name()))
                .findFirst()
                .map(field -> new ValueName(field.getName(), numberOf(field)));
    }

    Expr literal() {
        return Expr.named(BulletValueIds.class, constant, number);
    }

    private static int numberOf(Field field) {
        try {
            return field.getInt(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
