package dev.kiln.compiler.query;

import java.util.List;

/**
 * A summary's answer, or an input's version, as plain data that can outlive a process.
 *
 * @param reads the inputs and the summaries that it was worked out from, in the order of reading
 * @param reports whether anything was reported on the way, other than by those summaries
 */
public record SavedAnswer(List<String> lines, List<String> reads, boolean reports) {}
