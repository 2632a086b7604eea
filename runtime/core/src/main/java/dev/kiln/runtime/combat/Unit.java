package dev.kiln.runtime.combat;

import dev.kiln.runtime.content.Card;
import dev.kiln.runtime.content.Status;
import dev.kiln.runtime.content.UnitKind;
import java.util.List;
import java.util.Optional;

/**
 * One unit of a battle. Lengths are in tiles, with tile 0,0 at the bottom left and centres on whole numbers; times are in
 * seconds. A unit that has left play stays readable, and ignores commands other than {@link #revive}.
 *
 * <p>The object stays good when its world restores one of its own snapshots. If the unit was not in that snapshot, or the
 * world is reset, it reads as dead.
 */
public interface Unit {
    /** A number that names it in its battle and in snapshots. Older units have smaller ones. */
    long handle();

    /** Its definition. */
    UnitKind kind();

    /** Its team. Even teams face +x and odd ones -x, and every other team is an enemy. */
    int team();

    /** The x of its centre. */
    float positionX();

    /** The y of its centre. */
    float positionY();

    /** The column of the tile that its centre is on. */
    int column();

    /** The row of that tile. */
    int row();

    /** The radius of the circle that projectiles hit. */
    float radius();

    /** Its pixels and parts, if it has {@code pixelHp}. */
    Optional<Body> body();

    /** Whether it is in play. */
    boolean isAlive();

    /** Its health. */
    float hp();

    /** The most health that it can have. */
    float maxHp();

    /** Its action points. */
    float ap();

    /** The most action points that it can have. */
    float maxAp();

    /** Whether it is still acting on its last play, and so cannot make another. */
    boolean isActing();

    /** Whether it bears a status. */
    boolean hasStatus(Status status);

    /** The nearest unit of another team. */
    Optional<Unit> findNearestEnemy();

    /** Walks in a direction at its speed for one tick, sliding along what is in the way. On a grid it is {@link #step}. */
    void move(float directionX, float directionY);

    /** Goes one tile in the nearest of eight directions, if the way is free and its last step is over; returns whether it did. */
    boolean step(float directionX, float directionY);

    /** Goes straight to a point, if it can stand there; returns whether it did. */
    boolean teleport(float x, float y);

    /** Plays one card at a point, held for as long as it has been {@linkplain #startCharging charging}. */
    PlayResult play(Card card, float aimX, float aimY);

    /** Plays a chord, whose first card acts. Cards that are in its hand are discarded and replaced. */
    PlayResult play(List<Card> chord, float aimX, float aimY);

    /** Whether playing a card alone would go ahead now. */
    boolean canPlay(Card card);

    /** The action points that a card costs it. */
    float cost(Card card);

    /** The time for which a card has yet to cool down. It starts to fall when the unit stops acting. */
    float cooldown(Card card);

    /** That time as a share of the whole cooldown: 1 just after the play, and 0 when the card is ready. */
    float cooldownShare(Card card);

    /** The most cards in one of its chords. */
    int maxChord();

    /** Starts to hold its next play, unless it already is. The play ends the charge. */
    void startCharging();

    /** Gives up the charge. */
    void stopCharging();

    /** The time for which it has been charging, or 0. */
    float charge();

    /** Which of a card's {@code charges} a play would use now, from 0. */
    int chargeLevel(Card card);

    /** The hold that one of a card's {@code charges} needs. */
    float chargeTime(Card card, int level);

    /** Its hand, as a read-only view. A card that is drawn takes the place of the one played. */
    List<Card> hand();

    /** The cards left to draw before the discards are shuffled back. */
    int deckCount();

    /** The cards played since the last shuffle. */
    int discardCount();

    /** Gathers all its cards, shuffles them and deals a new hand. Until then they come in the order written. */
    void shuffle();

    /** Deals special damage, which is not a hit. */
    void damage(float amount);

    /** Gives health, up to the maximum. */
    void heal(float amount);

    /** Gives it a status. */
    void inflict(Status status);

    /** Ends all its statuses. */
    void cleanse();

    /** Brings it back from 0 HP with some health, if it has room to stand. */
    void revive(float hp);

    /** Takes it out of play, running no handler. */
    void remove();
}
