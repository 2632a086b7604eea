package dev.kiln.compiler.model;

/** A definition that is known to exist, by its id as it was declared. */
public record Ref(Kind kind, String id) {}
