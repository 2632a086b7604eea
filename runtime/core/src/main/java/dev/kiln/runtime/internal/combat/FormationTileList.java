package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.HandleList;

/** Where generated code lists the tiles of a formation, each forward and to the left of its start. */
public final class FormationTileList {
    private final HandleList packed = new HandleList();

    FormationTileList() {}

    public void add(float forward, float left) {
        packed.add(Vectors.pack(SafeNumbers.finite(forward), SafeNumbers.finite(left)));
    }

    void clear() {
        packed.clear();
    }

    int size() {
        return packed.size();
    }

    float forward(int index) {
        return Vectors.unpackX(packed.get(index));
    }

    float left(int index) {
        return Vectors.unpackY(packed.get(index));
    }
}
