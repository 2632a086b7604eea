package dev.kiln.runtime.content;

/** A compiled bullet definition. */
public interface BulletKind extends Content {}
