package dev.kiln.runtime.dodge;

import dev.kiln.runtime.event.Fault;
import java.util.List;

/**
 * What a search found.
 *
 * @param tick the last tick of a way that survives; the tick by which every way has closed; or how far the search got
 * @param way the whole way, or else the longest start of one that was walked with no hit
 * @param margin the narrowest gap along it between the player and anything that hits, or infinity if there was nothing
 * @param peakBullets the most bullets that were live at once along it
 * @param faults what the content did wrong along it
 */
public record DodgeReport(
        Verdict verdict, int tick, Waypoints way, float margin, int peakBullets, List<Fault> faults) {}
