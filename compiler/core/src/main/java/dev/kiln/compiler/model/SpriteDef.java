package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.runtime.draw.Picture;

/** A picture that bullets can wear. */
public record SpriteDef(Ref ref, Span span, Picture picture) implements Model {}
