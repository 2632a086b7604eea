package dev.kiln.runtime.internal.asset;

import dev.kiln.runtime.content.Content;
import org.jspecify.annotations.Nullable;

/**
 * Content of which hot reload can make newer editions. A game holds only the first, which is its constant. So what a game
 * passes in goes through {@link #latest}, and what it is given back goes through {@link #constant}. Without hot reload, both
 * give the object itself.
 */
public abstract class ReloadableContent implements Content {
    private ReloadableContent constant = this;
    private volatile ReloadableContent latest = this;

    /** The newest edition of some content, as its class in the runtime. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // It stands where the cast would.
    public static <T extends ReloadableContent> T latest(Content content) {
        return (T) ((ReloadableContent) content).constant.latest;
    }

    /** The edition of some content that the game holds. */
    @SuppressWarnings("unchecked") // All editions are of one kind.
    public static <T extends Content> T constant(T content) {
        return (T) ((ReloadableContent) content).constant;
    }

    /** Whether two are editions of one definition. */
    public static boolean same(ReloadableContent a, @Nullable Content b) {
        return b instanceof ReloadableContent other && a.constant == other.constant;
    }

    /** Makes an edition that nothing has used yet the newest of a constant. What is running keeps the edition that it has. */
    public static void replace(ReloadableContent constant, ReloadableContent newer) {
        newer.constant = constant;
        constant.latest = newer;
    }
}
