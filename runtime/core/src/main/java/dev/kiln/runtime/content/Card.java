package dev.kiln.runtime.content;

/** A compiled card, which a unit can play. */
public interface Card extends Content {
    /** Its {@code name}, or else its id. */
    String name();

    /** Its {@code description}, or an empty string. */
    String description();

    /** Its {@code color} in lower case, or an empty string. */
    String color();

    /** Whether it can follow the first card of a chord, as red and blue cards can. */
    boolean joinsChords();

    /** How many {@code charges} it has; 0 if holding it changes nothing. */
    int chargeLevels();
}
