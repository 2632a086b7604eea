package dev.kiln.compiler.build;

import dev.kiln.compiler.CompiledSource;
import dev.kiln.compiler.build.BuildRecord.Generated;
import dev.kiln.compiler.build.BuildRecord.Part;
import dev.kiln.compiler.emit.source.Output;
import dev.kiln.compiler.model.Kind;
import dev.kiln.compiler.model.Ref;
import dev.kiln.compiler.query.SavedAnswer;
import dev.kiln.compiler.workspace.SavedCheck;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Where a {@link BuildRecord} is kept. Only the build of Kiln that wrote one ever reads it, so its format has no version.
 *
 * <p>A large project's takes tens of megabytes. So that is seldom written, and a second file holds what has changed since.
 */
final class RecordFile {
    /** The whole is written again once the changes are more than one part in so many of it. */
    private static final int PARTS = 8;

    private final Path wholeFile;
    private final Path changesFile;
    private final String edition;
    private BuildRecord whole = BuildRecord.NONE;

    /** Tells the whole file from any other, so that changes are never laid over the wrong one. */
    private String stamp = "";

    /** Takes a hash of that build of Kiln, and of the settings that the record holds for. */
    RecordFile(Path file, String edition) {
        wholeFile = file;
        changesFile = file.resolveSibling(file.getFileName() + ".changes");
        this.edition = edition;
    }

    /** {@link BuildRecord#NONE} if there is none, or it is damaged, or it is of another edition. */
    BuildRecord read() throws IOException {
        Optional<Decoder> first = open(wholeFile, edition);
        if (first.isEmpty()) {
            return BuildRecord.NONE;
        }
        stamp = first.get().text();
        whole = read(BuildRecord.NONE, first.get());
        return open(changesFile, stamp).map(in -> read(whole, in)).orElse(whole);
    }

    /** Takes a record that shares all that it can with the one that was {@link #read}. */
    void write(BuildRecord record) throws IOException {
        if (!stamp.isEmpty()) {
            write(changesFile, List.of(stamp), whole, record);
            if (Files.size(changesFile) * PARTS <= Files.size(wholeFile)) {
                return;
            }
        }
        write(wholeFile, List.of(edition, UUID.randomUUID().toString()), BuildRecord.NONE, record);
        Files.deleteIfExists(changesFile);
    }

    private static Optional<Decoder> open(Path file, String heading) throws IOException {
        return Decoder.of(Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0])
                .filter(in -> in.text().equals(heading));
    }

    private static BuildRecord read(BuildRecord base, Decoder in) {
        return new BuildRecord(
                check(base.check(), in),
                check(base.gameCheck(), in),
                new Generated(
                        in.changes(base.generated().definitions(), () -> ref(in), () -> part(in)),
                        in.changes(base.generated().listings(), in::text, () -> output(in)),
                        in.changes(base.generated().shared(), in::text, () -> output(in))),
                in.changes(base.compiled(), in::text, () -> compiled(in)));
    }

    private static void write(Path file, List<String> headings, BuildRecord base, BuildRecord record)
            throws IOException {
        AtomicFiles.replace(file, draft -> {
            try (OutputStream stream = Files.newOutputStream(draft)) {
                Encoder out = new Encoder(stream);
                headings.forEach(out::text);
                write(base, record, out);
                out.finish();
            } catch (UncheckedIOException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }

    private static void write(BuildRecord base, BuildRecord record, Encoder out) {
        check(base.check(), record.check(), out);
        check(base.gameCheck(), record.gameCheck(), out);
        Generated generated = record.generated();
        out.changes(
                base.generated().definitions(), generated.definitions(), ref -> ref(ref, out), part -> part(part, out));
        out.changes(base.generated().listings(), generated.listings(), out::text, output -> output(output, out));
        out.changes(base.generated().shared(), generated.shared(), out::text, output -> output(output, out));
        out.changes(base.compiled(), record.compiled(), out::text, source -> compiled(source, out));
    }

    private static SavedCheck check(SavedCheck base, Decoder in) {
        return new SavedCheck(
                in.text(),
                in.text(),
                in.changes(base.answers(), in::text, () -> new SavedAnswer(in.texts(), in.texts(), in.flag())));
    }

    private static void check(SavedCheck base, SavedCheck check, Encoder out) {
        out.text(check.content());
        out.text(check.cards());
        out.changes(base.answers(), check.answers(), out::text, answer -> {
            out.texts(answer.lines());
            out.texts(answer.reads());
            out.flag(answer.reports());
        });
    }

    private static Ref ref(Decoder in) {
        return new Ref(Kind.valueOf(in.text()), in.text());
    }

    private static void ref(Ref ref, Encoder out) {
        out.text(ref.kind().name());
        out.text(ref.id());
    }

    private static Part part(Decoder in) {
        return new Part(in.text(), output(in));
    }

    private static void part(Part part, Encoder out) {
        out.text(part.key());
        output(part.output(), out);
    }

    private static Output output(Decoder in) {
        return new Output(new TreeMap<>(in.map(in::text, in::text)), new TreeMap<>(in.map(in::text, in::bytes)));
    }

    private static void output(Output output, Encoder out) {
        out.map(output.sources(), out::text, out::text);
        out.map(output.resources(), out::text, out::bytes);
    }

    private static CompiledSource compiled(Decoder in) {
        return new CompiledSource(
                in.text(), new TreeMap<>(in.map(in::text, in::bytes)), in.text(), new HashSet<>(in.texts()));
    }

    private static void compiled(CompiledSource source, Encoder out) {
        out.text(source.text());
        out.map(source.classes(), out::text, out::bytes);
        out.text(source.signature());
        out.texts(source.uses());
    }
}
