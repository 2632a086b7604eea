package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.store.ColumnIds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one world keeps for a bullet type: its table by age, its pools, and the count of its live bullets. */
public final class BulletTypeState {
    public final BulletType type;
    public final BulletTraits traits;

    /** Its place among the types that its world has met. */
    public final int number;

    public final AgeTable table;
    final int idHash;
    final int[] defaults;
    final List<BulletPool> pools = new ArrayList<>();

    /** The states of all the types that come from its definition, itself among them. */
    final List<BulletTypeState> ofDefinition;

    /** Whether a bullet's size follows from its age, unless its shot scales it. */
    final boolean shapeIsByAge;

    /** Whether a tabled bullet has nothing to do on entering a keyframe. */
    final boolean entersSilently;

    /** Whether a tabled bullet needs none of its type's code to start. */
    final boolean startsSilently;

    /** Whether its bullets keep their spawn angles as vectors too. */
    final boolean keepsDirections;

    /** The pools that its latest bullets were spawned in and faded in, which the next most likely want too. */
    @Nullable
    BulletPool spawnPool, fadingPool;

    int liveCount;

    BulletTypeState(BulletType type, int number, List<BulletTypeState> ofDefinition) {
        this.type = type;
        this.number = number;
        this.ofDefinition = ofDefinition;
        traits = type.traits;
        idHash = traits.id.hashCode();
        table = new AgeTable(KeyframeState.words(traits));
        defaults = ColumnIds.defaults(traits.ownWords + KeyframeState.words(traits));
        defaults[ColumnIds.LIFETIME] = Float.floatToIntBits(traits.lifetime);
        if (traits.fliesByHeading && !Float.isNaN(traits.startSpeed)) {
            defaults[ColumnIds.START_SPEED] = Float.floatToIntBits(traits.startSpeed);
        }
        defaults[ColumnIds.END_AGE] = lifetimeTicks(traits.lifetime);
        boolean byAge = traits.byAge[BulletValueIds.HIT_RADIUS];
        for (int value = BulletValueIds.RADIUS; value < BulletValueIds.CROSS_DISTANCE; value++) {
            byAge &= traits.byAge[value];
        }
        shapeIsByAge = traits.shape != ContentEnums.ShapeType.TRAIL && traits.byAge[BulletValueIds.WIDTH] && byAge;
        entersSilently = !traits.has(BulletTraits.ON_KEYFRAME) && !traits.hasOwnGoals && !traits.endsAfterKeyframes;
        startsSilently = entersSilently && !traits.starts && !traits.live && !traits.has(BulletTraits.ON_START);
        keepsDirections = traits.accelerates() && !traits.absoluteMove;
    }

    /** The age at which a lifetime in seconds is over, where 0 is no limit. */
    static int lifetimeTicks(float seconds) {
        return seconds == 0 ? Ticks.NEVER : Math.max(1, Ticks.of(seconds));
    }
}
