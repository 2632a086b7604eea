package dev.kiln.runtime.content;

import java.util.Optional;

/** A compiled unit, which a battle can spawn. */
public interface UnitKind extends Content {
    /** Its {@code name}, or else its id. */
    String name();

    /** Its {@code description}, or an empty string. */
    String description();

    /** Its base attack, if it has one. */
    Optional<Card> baseAttack();
}
