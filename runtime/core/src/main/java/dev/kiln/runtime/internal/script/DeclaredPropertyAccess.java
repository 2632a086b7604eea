package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.state.PropertyOwner;
import dev.kiln.runtime.internal.state.ScriptFault;
import dev.kiln.runtime.internal.state.WordHeap;

/** Reaches the declared properties of a pattern or a bullet, from scripts that cannot be sure at build time of its definition. */
public final class DeclaredPropertyAccess {
    private DeclaredPropertyAccess() {}

    /** The address of a property, by its name in lower case; or 0 if the pattern has none. */
    public static int find(PatternInstance pattern, String name, String type, String site) {
        int word = pattern.type.wordOf(name);
        if (word >= 0 && !pattern.type.typeOf(name).equals(type)) {
            throw mistaken(RunningWorld.of(pattern), pattern.type, name, pattern.type.typeOf(name), type, site);
        }
        return word < 0 ? 0 : pattern.properties + word;
    }

    public static int findInBullet(Bullet bullet, String name, String type, String site) {
        int word = bullet.type().wordOf(name);
        if (word >= 0 && !bullet.type().typeOf(name).equals(type)) {
            throw mistaken(
                    RunningWorld.of(bullet), bullet.type(), name, bullet.type().typeOf(name), type, site);
        }
        return word < 0 ? 0 : bullet.properties() + word;
    }

    /** Like {@link #find}, for a property that must be there. */
    public static int require(PatternInstance pattern, String name, String type, String site) {
        return required(RunningWorld.of(pattern), find(pattern, name, type, site), site);
    }

    public static int requireInBullet(Bullet bullet, String name, String type, String site) {
        return required(RunningWorld.of(bullet), findInBullet(bullet, name, type, site), site);
    }

    /** The block of a bullet's properties, for a script of the definition that declares them, which it may have ceased to be. */
    public static int of(Bullet bullet, BulletType declaring) {
        if (bullet.type() != declaring && !bullet.type().isOf(declaring)) {
            throw RunningWorld.of(bullet)
                    .guard
                    .fault(
                            declaring.traits.site,
                            "a script used a property of `" + declaring
                                    + "` after its bullet was transformed, so it was stopped");
        }
        return bullet.properties();
    }

    private static int required(RunningWorld stage, int address, String site) {
        if (address == 0) {
            throw stage.guard.fault(
                    site, "a script set a property that its target does not declare, so it was stopped");
        }
        return address;
    }

    private static ScriptFault mistaken(
            RunningWorld stage, Content definition, String name, String declared, String taken, String site) {
        return stage.guard.fault(
                site,
                "a script took the " + declared + " `" + name + "` of `" + definition.id() + "` as " + taken
                        + ", so it was stopped");
    }

    /** Shuffles a list of items of so many words each, by its owner's random stream. */
    public static void shuffle(RunningWorld stage, PropertyOwner owner, int first, int length, int words, String site) {
        WordHeap heap = stage.heap;
        stage.guard.spend(length, site);
        for (int last = length - 1; last > 0; last--) {
            int picked = Scalars.wholeBetween(owner.random(), 0, last + 1);
            for (int word = 0; word < words; word++) {
                heap.swap(first + last * words + word, first + picked * words + word);
            }
        }
    }
}
