package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.asset.ReloadableContent;

/** Content that knows where it was written, for the faults of its scripts. */
public abstract class SourceLocatedContent extends ReloadableContent {
    private final String id;
    private final String site;

    public SourceLocatedContent(String id, String site) {
        this.id = id;
        this.site = site;
    }

    @Override
    public final String id() {
        return id;
    }

    /** Its content file and line. */
    public final String site() {
        return site;
    }

    @Override
    public final String toString() {
        return id;
    }
}
