package dev.kiln.runtime.content;

/** A compiled test of content: an arena, some units and steps. */
public interface Scenario extends Content {}
