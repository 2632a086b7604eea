package dev.kiln.compiler.workspace;

import dev.kiln.compiler.query.SavedAnswer;
import java.util.Map;

/**
 * What a {@link BuildCheck} leaves for the next, as plain data.
 *
 * @param content a hash of all the files, if nothing was reported of them; else empty
 * @param cards a hash of the shapes of the cards, if nothing was reported of definitions together; else empty
 */
public record SavedCheck(String content, String cards, Map<String, SavedAnswer> answers) {
    public static final SavedCheck NONE = new SavedCheck("", "", Map.of());

    /** The same, of content that has a warning from elsewhere, and so must be looked at again to keep that in sight. */
    public SavedCheck withWarnings() {
        return new SavedCheck("", cards, answers);
    }
}
