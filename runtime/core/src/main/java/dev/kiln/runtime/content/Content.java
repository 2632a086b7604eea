package dev.kiln.runtime.content;

/** Something compiled from a content file. It is immutable, and any number of worlds may share it. */
public interface Content {
    /** Its path under the content root without the extension, plus {@code .key} if its file holds several. */
    String id();
}
