package dev.kiln.runtime.internal.spatial;

import dev.kiln.runtime.internal.math.Vectors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Circles that move one at a time between queries, in a quadtree of their centres. Each node knows the layers and the greatest
 * radius beneath it, so a query passes over whole regions that hold nothing that it wants, and one giant or distant circle slows
 * only the queries near it.
 *
 * @param <T> what the circles stand for
 */
public final class CircleTree<T> {
    private static final int SPLIT_ABOVE = 8, MERGE_AT = 4;
    private static final float FIRST_HALF_SIDE = 16, LEAST_HALF_SIDE = 1f / 16;

    /** One circle. Its owner keeps it, so that a move needs no search. */
    public static final class Circle<T> {
        private final T owner;
        private long rank;
        private float x, y, radius;
        private int layers;
        private @Nullable Node<T> leaf;
        private @Nullable Circle<T> previous, next;

        public Circle(T owner) {
            this.owner = owner;
        }
    }

    /** A square that holds either circles or four quarters. */
    private static final class Node<T> {
        float x, y, half, radius;
        int count, layers;

        @Nullable
        Node<T> parent;

        @Nullable
        Circle<T> first;

        final List<Node<T>> quarters = new ArrayList<>(4);

        boolean holds(float pointX, float pointY) {
            return pointX >= x - half && pointX < x + half && pointY >= y - half && pointY < y + half;
        }

        int quarterOf(float pointX, float pointY) {
            return (pointX >= x ? 1 : 0) | (pointY >= y ? 2 : 0);
        }
    }

    private final ArrayDeque<Node<T>> spare = new ArrayDeque<>();
    private final Node<T> root = new Node<>();

    /** The best that the running {@link #nearest} has found, and the square of its distance. */
    private @Nullable Circle<T> best;

    private float least;
    private int refused;

    /** An empty tree. */
    public CircleTree() {
        root.half = FIRST_HALF_SIDE;
    }

    /** Adds a circle at a finite point, on some layers given as bits. Of two circles that are as near, that of the lesser rank is the nearest. */
    public void add(Circle<T> circle, float x, float y, float radius, int layers, long rank) {
        circle.rank = rank;
        circle.x = x;
        circle.y = y;
        circle.radius = radius;
        circle.layers = layers;
        if (!root.holds(x, y)) {
            merge(root);
            while (!root.holds(x, y) && Float.isFinite(root.half)) {
                root.half *= 2;
            }
        }
        Node<T> node = root;
        for (count(node, circle); !node.quarters.isEmpty(); count(node, circle)) {
            node = node.quarters.get(node.quarterOf(x, y));
        }
        link(node, circle);
        splitIfFull(node);
    }

    /** Moves a circle that is in the tree. */
    public void move(Circle<T> circle, float x, float y) {
        if (Objects.requireNonNull(circle.leaf).holds(x, y)) {
            circle.x = x;
            circle.y = y;
        } else {
            remove(circle);
            add(circle, x, y, circle.radius, circle.layers, circle.rank);
        }
    }

    /** Removes a circle that is in the tree. */
    public void remove(Circle<T> circle) {
        Node<T> leaf = Objects.requireNonNull(circle.leaf);
        if (circle.previous == null) {
            leaf.first = circle.next;
        } else {
            circle.previous.next = circle.next;
        }
        if (circle.next != null) {
            circle.next.previous = circle.previous;
        }
        unlink(circle);
        for (Node<T> node = leaf; node != null; node = node.parent) {
            if (--node.count <= MERGE_AT) {
                merge(node);
            }
            // A pile on one spot cannot be split. It keeps its summary, which errs on the safe side, until it is small.
            if (node != leaf || leaf.count <= SPLIT_ABOVE) {
                summarize(node);
            }
        }
    }

    /** Removes every circle. */
    public void clear() {
        merge(root);
        for (Circle<T> circle = pop(root); circle != null; circle = pop(root)) {
            unlink(circle);
        }
        root.count = 0;
        root.half = FIRST_HALF_SIDE;
        summarize(root);
    }

    /** Adds to a list, in no set order, the owners on some layers whose circles come within a distance of a point along both axes. */
    public void near(float x, float y, float distance, int layers, List<? super T> into) {
        near(root, x, y, distance, layers, into);
    }

    private void near(Node<T> node, float x, float y, float distance, int layers, List<? super T> into) {
        if ((node.layers & layers) == 0) {
            return;
        }
        for (Circle<T> circle = node.first; circle != null; circle = circle.next) {
            float reach = distance + circle.radius;
            if (Math.abs(circle.x - x) <= reach && Math.abs(circle.y - y) <= reach && (circle.layers & layers) != 0) {
                into.add(circle.owner);
            }
        }
        for (int i = 0; i < node.quarters.size(); i++) {
            float reach = distance + node.radius;
            if (((i & 1) == 0 ? x - node.x : node.x - x) <= reach
                    && ((i & 2) == 0 ? y - node.y : node.y - y) <= reach) {
                near(node.quarters.get(i), x, y, distance, layers, into);
            }
        }
    }

    /** The owner on some layers whose centre is nearest a point, of those that a filter accepts. The filter must change nothing. */
    public @Nullable T nearest(float x, float y, int layers, Predicate<? super T> filter) {
        best = null;
        least = Float.POSITIVE_INFINITY;
        refused = 0;
        nearest(root, x, y, layers, filter);
        return best == null ? null : best.owner;
    }

    /**
     * How many circles the latest {@link #nearest} could not pass over: the pile that its answer lies in, or if it has none, all
     * that the filter refused. It does not depend on the order in which circles came and moved.
     */
    public int latestPile() {
        int pile = best == null ? refused : Objects.requireNonNull(best.leaf).count;
        return pile > SPLIT_ABOVE ? pile : 0;
    }

    private void nearest(Node<T> node, float x, float y, int layers, Predicate<? super T> filter) {
        float gapX = Math.max(0, Math.max(node.x - node.half - x, x - (node.x + node.half)));
        float gapY = Math.max(0, Math.max(node.y - node.half - y, y - (node.y + node.half)));
        if ((node.layers & layers) == 0 || Vectors.distSqr(gapX, gapY) > least) {
            return;
        }
        for (Circle<T> circle = node.first; circle != null; circle = circle.next) {
            float squared = Vectors.distSqr(circle.x - x, circle.y - y);
            if ((circle.layers & layers) != 0
                    && (best == null || squared < least || (squared == least && circle.rank < best.rank))) {
                if (filter.test(circle.owner)) {
                    best = circle;
                    least = squared;
                } else {
                    refused++;
                }
            }
        }
        // The point's own quarter comes first and the opposite one last, so that the bound tightens early.
        for (int i = 0, own = node.quarterOf(x, y); i < node.quarters.size(); i++) {
            nearest(node.quarters.get(own ^ i), x, y, layers, filter);
        }
    }

    private void splitIfFull(Node<T> node) {
        if (node.count <= SPLIT_ABOVE || node.half <= LEAST_HALF_SIDE) {
            return;
        }
        for (int i = 0; i < 4; i++) {
            Node<T> quarter = spare.isEmpty() ? new Node<>() : spare.pop();
            quarter.half = node.half / 2;
            quarter.x = node.x + ((i & 1) == 0 ? -quarter.half : quarter.half);
            quarter.y = node.y + ((i & 2) == 0 ? -quarter.half : quarter.half);
            quarter.parent = node;
            quarter.count = 0;
            summarize(quarter);
            node.quarters.add(quarter);
        }
        for (Circle<T> circle = pop(node); circle != null; circle = pop(node)) {
            Node<T> quarter = node.quarters.get(node.quarterOf(circle.x, circle.y));
            count(quarter, circle);
            link(quarter, circle);
        }
        for (int i = 0; i < 4; i++) {
            splitIfFull(node.quarters.get(i));
        }
    }

    /** Makes a node a leaf that holds all that was beneath it. */
    private void merge(Node<T> node) {
        for (int i = 0; i < node.quarters.size(); i++) {
            Node<T> quarter = node.quarters.get(i);
            merge(quarter);
            for (Circle<T> circle = pop(quarter); circle != null; circle = pop(quarter)) {
                link(node, circle);
            }
            spare.push(quarter);
        }
        node.quarters.clear();
    }

    private @Nullable Circle<T> pop(Node<T> leaf) {
        Circle<T> circle = leaf.first;
        leaf.first = circle == null ? null : circle.next;
        return circle;
    }

    private void link(Node<T> leaf, Circle<T> circle) {
        circle.leaf = leaf;
        circle.previous = null;
        circle.next = leaf.first;
        if (leaf.first != null) {
            leaf.first.previous = circle;
        }
        leaf.first = circle;
    }

    /** One that is out of the tree must not keep its old neighbours from the collector. */
    private void unlink(Circle<T> circle) {
        circle.previous = null;
        circle.next = null;
    }

    private void count(Node<T> node, Circle<T> circle) {
        node.count++;
        node.layers |= circle.layers;
        node.radius = Math.max(node.radius, circle.radius);
    }

    private void summarize(Node<T> node) {
        node.layers = 0;
        node.radius = 0;
        for (Circle<T> circle = node.first; circle != null; circle = circle.next) {
            node.layers |= circle.layers;
            node.radius = Math.max(node.radius, circle.radius);
        }
        for (int i = 0; i < node.quarters.size(); i++) {
            node.layers |= node.quarters.get(i).layers;
            node.radius = Math.max(node.radius, node.quarters.get(i).radius);
        }
    }
}
