package dev.kiln.sample;

/** A key, or a few, and what it does, as the player reads it. */
record Control(String keys, String action) {}
