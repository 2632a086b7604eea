package dev.kiln.runtime.content;

/** A compiled status, which a unit can bear. */
public interface Status extends Content {
    /** Its {@code name}, or else its id. */
    String name();
}
