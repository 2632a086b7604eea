package dev.kiln.runtime.internal.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much of something each definition has used. It allocates only for a definition that it has never met. */
public final class UsageTally {
    /** What one definition has used. */
    public static final class Share {
        public final String id;
        public String site = "";
        public long amount;

        private Share(String id) {
            this.id = id;
        }
    }

    private final Map<String, Share> byId = new HashMap<>();
    private final List<Share> shares = new ArrayList<>();
    private long total;

    public void add(ScriptOwner owner, long amount) {
        add(owner.definitionId(), owner.definitionSite(), amount);
    }

    public void add(String id, String site, long amount) {
        Share share = byId.get(id);
        if (share == null) {
            share = new Share(id);
            byId.put(id, share);
            shares.add(share);
        }
        share.site = site;
        share.amount += amount;
        total += amount;
    }

    public long total() {
        return total;
    }

    /** Of two as large, the one whose id sorts first, so that the order in which they were met does not matter. */
    public @Nullable Share largest() {
        Share largest = null;
        for (int i = 0; i < shares.size() && total > 0; i++) {
            Share share = shares.get(i);
            if (largest == null
                    || share.amount > largest.amount
                    || (share.amount == largest.amount && share.id.compareTo(largest.id) < 0)) {
                largest = share;
            }
        }
        return largest;
    }

    /** Takes a share out of the total. */
    public void cancel(Share share) {
        total -= share.amount;
        share.amount = 0;
    }

    public void clear() {
        for (int i = 0; total > 0; i++) {
            cancel(shares.get(i));
        }
    }
}
