package dev.kiln.runtime.combat;

/** A patch of a {@link Body} that has one pool of health, or all the patches of one name. Lengths are in tiles. */
public interface Part {
    /** The unit that it belongs to. */
    Unit unit();

    /** Its name, as written. */
    String name();

    /** Its health. */
    float hp();

    /** The most health that it can have. */
    float maxHp();

    /** Whether it has health, and its unit is in play. */
    boolean isAlive();

    /** Whether it lives, and takes no damage because a part that it requires lives too. */
    boolean isProtected();

    /** The x of its middle. */
    float positionX();

    /** The y of its middle. */
    float positionY();

    /** Deals damage to each of its patches, unless it is protected. */
    void damage(float amount);

    /** Gives health to each of its living patches, up to the maximum. */
    void heal(float amount);
}
