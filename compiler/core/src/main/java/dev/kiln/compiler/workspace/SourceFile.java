package dev.kiln.compiler.workspace;

import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Input;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A content file as an input of the database: whatever opens it depends on it. It is read when first opened. */
final class SourceFile implements ContentFile.Opener {
    final Path location;
    final ContentFile file;
    final Input input;
    private @Nullable Contents contents;

    SourceFile(Path location, String path, Format format, Database database) {
        this.location = location;
        file = new ContentFile(path, format, this, false);
        input = database.file(path, () -> contents().hash());
    }

    @Override
    public InputStream open() throws IOException {
        return new ByteArrayInputStream(readUpTo(Integer.MAX_VALUE));
    }

    @Override
    public byte[] readUpTo(int most) throws IOException {
        input.noteRead();
        byte[] bytes = contents().bytes();
        return bytes.length <= most ? bytes : Arrays.copyOf(bytes, most);
    }

    @Override
    public Optional<String> unsavedText() {
        input.noteRead();
        return contents().unsavedText();
    }

    synchronized Contents contents() {
        if (contents == null) {
            contents = Contents.read(location);
        }
        return contents;
    }

    synchronized boolean isRead() {
        return contents != null;
    }

    synchronized boolean isUnsaved() {
        return contents != null && contents.unsavedText().isPresent();
    }

    /** Puts an editor's text in place of what is on disk. */
    synchronized void edit(String text) {
        Contents edited = Contents.ofText(text);
        if (contents == null || !contents.readsAs(edited)) {
            contents = edited;
            input.noteChange();
        }
    }

    /** Forgets what it holds, so that the disk is read next. */
    synchronized void forget() {
        contents = null;
        input.noteChange();
    }

    synchronized void refresh() {
        if (contents != null && !isUnsaved() && contents.differsFrom(location)) {
            forget();
        }
    }
}
