package dev.kiln.runtime.internal.arcade;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Settles the touches of one frame in order of time. Only the objects that a touch concerns are moved up to it, each keeping
 * the time that it stands at, so a touch costs the same however many objects there are.
 *
 * <p>The <i>bulk</i> is the longest run of objects that cannot touch each other: those of one definition, or of several that
 * stand still. It is left out of the spatial hash. Objects that are close in object order tend to be close in space, so the bulk
 * is tested in blocks, each with one bounding box.
 */
final class ContactSequencer {
    /** The pairs that one frame may consider. Thousands of objects in one spot would otherwise stall the game. */
    private static final int BUDGET = 20_000_000;

    /** How many pairs of the budget one touch counts as. */
    private static final int TOUCH_COST = 20;

    private static final int BLOCK = 16;

    /** How many changes of course in a frame are tested against every block, before it is cheaper to hash the bulk. */
    private static final int SCANS = 64;

    private final GameContext context;
    private final ObjectContactListener reactions;
    private final GameObject[] all;
    private final SweptBoundsGrid neighbours = new SweptBoundsGrid();
    private final ObjectTimeOfImpact contact = new ObjectTimeOfImpact();
    private final ContactQueue touches;
    private final GameObject[] colliders;

    /** The extent of each run of {@link #BLOCK} colliders. */
    private final SweptBounds[] blocks;

    private final SweptBounds course = new SweptBounds();

    /** The objects that the latest touch has changed, and all that have been moved up in this frame. */
    private final List<GameObject> changed = new ArrayList<>();

    private final List<GameObject> advanced = new ArrayList<>();
    private final boolean[] isChanged;

    private int count;
    private float totalSize;
    private boolean anyMoving;
    /** The indexes among the colliders at which the latest run of still definitions begins, and at which the latest definition does. */
    private int stillStart, definitionStart;

    private boolean definitionMoving;
    private int bulkStart;
    private int bulkEnd;
    private int scans;
    private int budget;
    private boolean running;
    private double now;

    ContactSequencer(GameContext context, GameObject[] all, ObjectContactListener reactions) {
        this.context = context;
        this.all = all;
        this.reactions = reactions;
        touches = new ContactQueue(all.length);
        colliders = new GameObject[all.length];
        blocks = Stream.generate(SweptBounds::new).limit(all.length / BLOCK + 1).toArray(SweptBounds[]::new);
        isChanged = new boolean[all.length];
    }

    /** Enters an object for this frame. They must come in object order. */
    void enter(GameObject object) {
        if (!canCollide(object)) {
            return;
        }
        if (count > 0 && colliders[count - 1].definition != object.definition) {
            endDefinition();
        }
        SweptBounds block = blocks[count / BLOCK];
        (count % BLOCK == 0 ? block.empty() : block).cover(object);
        colliders[count++] = object;
        definitionMoving |= isMoving(object);
        totalSize += object.width + object.height + Math.abs(object.velocityX) + Math.abs(object.velocityY);
    }

    /** Runs the rules of every touch among those entered. Each object is left at its own time, for {@link #finish}. */
    void settle() {
        endDefinition();
        if (anyMoving && bulkEnd - bulkStart < count) {
            running = true;
            budget = BUDGET;
            scans = 0;
            findTouches();
            for (ContactQueue.Touch touch = touches.take(); touch != null && budget > 0; touch = touches.take()) {
                react(all[touch.first], all[touch.second], touch);
            }
            if (budget <= 0) {
                context.report("too many objects lay in one place for all their collisions to be run");
            }
            running = false;
            now = 0;
            touches.clear();
        }
        count = 0;
        totalSize = 0;
        anyMoving = false;
        stillStart = 0;
        definitionStart = 0;
        bulkStart = 0;
        bulkEnd = 0;
    }

    /** Moves a shown object through the rest of the frame. */
    static void finish(GameObject object) {
        move(object, 1 - object.time);
    }

    /** Called once every shown object is finished. */
    void end() {
        for (int i = 0; i < advanced.size(); i++) {
            advanced.get(i).time = 0;
        }
        advanced.clear();
    }

    /** Must be called before a rule changes an object's place, motion, shape or part in the game. */
    void disturb(GameObject object) {
        if (running && !isChanged[object.index]) {
            isChanged[object.index] = true;
            changed.add(object);
            advance(object);
            touches.cancel(object);
        }
    }

    /** Whether an object now overlaps any of a set that can collide, other than itself and one more. */
    boolean overlapsAny(GameObject object, GameObject except, ObjectSet set) {
        for (GameObject third : set.objects) {
            if (third != object && third != except && third.collides() && contact.overlap(object, third, now)) {
                return true;
            }
        }
        return false;
    }

    private static boolean canCollide(GameObject object) {
        return object.collides() && object.definition.reach != ObjectDefinition.Reach.NOTHING;
    }

    private static boolean isMoving(GameObject object) {
        return object.hopped || object.hasMotion();
    }

    private void endDefinition() {
        int start = definitionMoving ? definitionStart : stillStart;
        if (count - start > bulkEnd - bulkStart
                && (!definitionMoving || colliders[start].definition.reach != ObjectDefinition.Reach.ALL)) {
            bulkStart = start;
            bulkEnd = count;
        }
        stillStart = definitionMoving ? count : stillStart;
        anyMoving |= definitionMoving;
        definitionStart = count;
        definitionMoving = false;
    }

    private void findTouches() {
        neighbours.reset(count - (bulkEnd - bulkStart), totalSize / (2 * count));
        searchAndAdd(0, bulkStart);
        searchAndAdd(bulkEnd, count);
        for (int from = bulkStart; from < bulkEnd; from = blockEnd(from)) {
            if (neighbours.mayMeet(blocks[from / BLOCK])) {
                for (int i = from; i < blockEnd(from); i++) {
                    searchNeighbours(colliders[i]);
                }
            }
        }
    }

    private void searchAndAdd(int from, int to) {
        for (int i = from; i < to; i++) {
            searchNeighbours(colliders[i]);
            neighbours.add(colliders[i]);
        }
    }

    /** The index just past the block that holds a member of the bulk. */
    private int blockEnd(int member) {
        return Math.min(bulkEnd, (member / BLOCK + 1) * BLOCK);
    }

    private void searchNeighbours(GameObject object) {
        if (budget > 0) {
            List<GameObject> near = neighbours.near(course.empty().cover(object));
            budget -= near.size();
            for (int i = 0; i < near.size(); i++) {
                consider(object, near.get(i));
            }
        }
    }

    private void scanBulk(GameObject object) {
        course.empty().cover(object);
        for (int from = bulkStart; from < bulkEnd; from = blockEnd(from)) {
            if (blocks[from / BLOCK].meets(course)) {
                for (int i = from; i < blockEnd(from); i++) {
                    consider(object, colliders[i]);
                }
            }
        }
    }

    private void consider(GameObject one, GameObject other) {
        GameObject first = one.index < other.index ? one : other;
        GameObject second = one.index < other.index ? other : one;
        if (first != second
                && (first.definition != second.definition || first.definition.reach == ObjectDefinition.Reach.ALL)
                && (isMoving(first) || isMoving(second))
                && first.collides()
                && second.collides()
                && (reactions.reactsTo(first, second) || reactions.reactsTo(second, first))
                && !touches.haveReacted(first.index, second.index)
                && contact.find(first, second, now)) {
            touches.add(first, second, Math.min(1, now + contact.delay), contact.side);
            budget -= TOUCH_COST;
        }
    }

    private void react(GameObject first, GameObject second, ContactQueue.Touch touch) {
        now = touch.time;
        advance(first);
        advance(second);
        reactions.touch(first, second, touch.side);
        reactions.touch(second, first, touch.side.opposite());
        for (int i = 0; i < changed.size(); i++) {
            GameObject object = changed.get(i);
            isChanged[object.index] = false;
            if (canCollide(object)) {
                if (++scans == SCANS) {
                    hashBulk();
                }
                scanBulk(object);
                searchNeighbours(object);
                neighbours.add(object);
            }
        }
        budget -= changed.size();
        changed.clear();
    }

    private void hashBulk() {
        neighbours.grow(count);
        for (int i = bulkStart; i < bulkEnd; i++) {
            neighbours.add(colliders[i]);
        }
        bulkEnd = bulkStart;
    }

    private void advance(GameObject object) {
        if (object.time < now) {
            if (object.time == 0) {
                advanced.add(object);
            }
            if (object.isShown()) {
                move(object, now - object.time);
            }
            object.time = now;
        }
    }

    private static void move(GameObject object, double frames) {
        object.x = (float) (object.x + object.motionX() * frames);
        object.y = (float) (object.y + object.motionY() * frames);
    }
}
