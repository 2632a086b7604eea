package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;

/** A status. */
public record StatusDef(Ref ref, Span span, Fields fields) implements Model {}
