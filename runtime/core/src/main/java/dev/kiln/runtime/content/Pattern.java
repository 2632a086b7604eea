package dev.kiln.runtime.content;

/** A compiled bullet pattern, which a world can spawn. */
public interface Pattern extends Content {}
