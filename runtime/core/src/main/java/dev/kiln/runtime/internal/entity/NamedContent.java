package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.asset.ReloadableContent;

/** Content that a game shows to its players by name. */
public abstract class NamedContent extends SourceLocatedContent {
    private final String name;
    private final String description;

    protected NamedContent(String id, String site, String name, String description) {
        super(id, site);
        this.name = name;
        this.description = description;
    }

    public final String name() {
        return ReloadableContent.<NamedContent>latest(this).name;
    }

    public final String description() {
        return ReloadableContent.<NamedContent>latest(this).description;
    }
}
