package dev.kiln.runtime.internal.arcade;

/** A variable of one object, which a number shows or an animation follows. */
public record Dial(int batch, int cell, int slot) {
    float read(Playfield game) {
        return game.actor(batch, cell).variables[slot];
    }
}
