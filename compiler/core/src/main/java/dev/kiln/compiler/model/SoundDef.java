package dev.kiln.compiler.model;

import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.runtime.sound.Sound;

/** A sound, whose bytes are what the game will hold. */
public record SoundDef(Ref ref, Span span, Sound sound) implements Model {}
