package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.script.RunningWorld;

/** The delivery of each form. */
final class DeliveryTable {
    final InstantDeliveries.Targeted targeted;
    private final Delivery[] byBit = new Delivery[Integer.bitCount(DeliveryMask.ANY)];

    DeliveryTable(
            RunningWorld stage,
            ProjectileSpawner spawner,
            AttackHits hits,
            FollowUps followUps,
            WaitingActions waiting) {
        targeted = new InstantDeliveries.Targeted(stage, hits, followUps, waiting);
        put(DeliveryMask.BULLET, new ProjectileDelivery.Straight(spawner));
        put(DeliveryMask.ORBIT, new ProjectileDelivery.Orbit(spawner));
        put(DeliveryMask.BOMB, new ProjectileDelivery.Bomb(spawner));
        put(DeliveryMask.TRAP, new ProjectileDelivery.Trap(spawner));
        put(DeliveryMask.SWEEP, new ProjectileDelivery.Sweep(spawner));
        put(DeliveryMask.POKE, new ProjectileDelivery.Poke(spawner));
        put(DeliveryMask.POINT, new ProjectileDelivery.Point(spawner));
        put(DeliveryMask.AOE, new ProjectileDelivery.Area(spawner));
        put(DeliveryMask.PATTERN, new PatternDelivery(spawner));
        put(DeliveryMask.HITSCAN, new InstantDeliveries.Hitscan(hits, followUps));
        put(DeliveryMask.TILES, new InstantDeliveries.Tiles(hits, followUps));
        put(DeliveryMask.TARGETED, targeted);
        put(DeliveryMask.SELF, new InstantDeliveries.Self(hits));
        put(DeliveryMask.DASH, new InstantDeliveries.Move(hits, false));
        put(DeliveryMask.BLINK, new InstantDeliveries.Move(hits, true));
    }

    Delivery of(int form) {
        return byBit[Integer.numberOfTrailingZeros(form)];
    }

    private void put(int form, Delivery delivery) {
        byBit[Integer.numberOfTrailingZeros(form)] = delivery;
    }
}
