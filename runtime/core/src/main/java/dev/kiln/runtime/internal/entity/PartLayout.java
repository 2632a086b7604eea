package dev.kiln.runtime.internal.entity;

/** Where a named part lies among the patches of its body, and what protects it. */
public abstract class PartLayout extends SourceLocatedContent {
    /** The part that holds a body together. */
    public static final String CORE = "core";

    final int firstPatch, endPatch;

    /** The parts that protect it, by their places among its unit's. */
    final int[] requires;

    PartLayout(String name, String site, int firstPatch, int endPatch, int[] requires) {
        super(name, site);
        this.firstPatch = firstPatch;
        this.endPatch = endPatch;
        this.requires = requires.clone();
    }
}
