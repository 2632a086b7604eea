package dev.kiln.compiler.link;

import dev.kiln.compiler.diagnostic.Code;
import dev.kiln.compiler.diagnostic.Diagnostics;
import dev.kiln.compiler.diagnostic.Hints;
import dev.kiln.compiler.diagnostic.Span;
import dev.kiln.compiler.query.Database;
import dev.kiln.compiler.query.Query;
import dev.kiln.compiler.query.Topic;
import dev.kiln.compiler.read.ContentFile;
import dev.kiln.compiler.read.Format;
import dev.kiln.compiler.read.Json;
import dev.kiln.compiler.read.StandardLibrary;
import dev.kiln.compiler.read.TextFiles;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Every definition by its id, whatever the letter case. A file is read when an id first leads to it.
 *
 * <p>Each answer is a query, so whatever asks depends on it. {@link #find} makes the asker depend on the whole of the files
 * that it finds; the other lookups, only on their answers.
 */
public final class Catalog {
    private static final int SHARDS = 128;

    /** Spells files, for the summaries whose keys they are. */
    public final Topic<ContentFile> fileTopic;

    /** Spells addresses, likewise. */
    public final Topic<Address> addressTopic;

    private final Query<Boolean, SortedMap<String, List<ContentFile>>> filesById;

    /** The files by id again, in parts, so that a new file leaves most lookups as they were. */
    private final Query<Integer, SortedMap<String, List<ContentFile>>> shards;

    private final Query<String, List<ContentFile>> filesFor;
    private final Query<ContentFile, ParsedFile> parsed;
    private final Query<String, List<Definition>> named;
    private final Query<String, Boolean> defined;
    private final Query<String, Boolean> broken;
    private final Query<Format, List<ContentFile>> filesByFormat;
    private final Query<Mention, Boolean> mentions;
    private final Query<String, List<ContentFile>> filesMentioning;
    private final Query<String, String> hints;

    private record Mention(ContentFile file, String word) {}

    /**
     * @param content gives the files of the content roots
     * @param isProperty tests for the keys that a definition may have
     * @param recovers whether malformed JSON and XML define what they seem meant to, as an editor needs, or nothing
     */
    public Catalog(
            Database database, Supplier<List<ContentFile>> content, Predicate<String> isProperty, boolean recovers) {
        List<ContentFile> standard = StandardLibrary.files();
        filesById = database.query((all, diagnostics) -> byId(content.get(), standard));
        Supplier<FileNames> names = database.<Boolean, FileNames>query(
                        (all, diagnostics) -> new FileNames(everyFile().toList()))
                .untracked(true);
        fileTopic = new Topic<>(
                "file", file -> names.get().nameOf(file), name -> names.get().find(name));
        addressTopic =
                Topic.ofPairs("address", fileTopic, Topic.ofText("id"), Address::file, Address::id, Address::new);
        Query<Boolean, List<SortedMap<String, List<ContentFile>>>> sharded =
                database.query((all, diagnostics) -> shard(filesById.get(true)));
        shards = database.summary(
                new Topic<>("shard", String::valueOf, number -> Optional.of(Integer.valueOf(number))),
                (number, diagnostics) -> sharded.get(true).get(number),
                shard -> describe(shard.values().stream().flatMap(List::stream).toList()));
        filesFor = database.summary(Topic.ofText("filesFor"), (id, diagnostics) -> filesUpTo(id), Catalog::describe);
        parsed = database.query(
                (file, diagnostics) -> new DefinitionReader(isProperty, recovers, diagnostics).read(file));
        named = database.query(this::definitionsOf);
        defined = database.summary(Topic.ofText("defined"), (id, diagnostics) -> !find(id).isEmpty());
        broken = database.summary(Topic.ofText("broken"), (id, diagnostics) -> leadsToABrokenFile(id));
        filesByFormat = database.summary(
                new Topic<>("filesByFormat", Format::name, name -> Optional.of(Format.valueOf(name))),
                (format, diagnostics) ->
                        everyFile().filter(file -> file.format() == format).toList(),
                Catalog::describe);
        mentions = database.summary(
                Topic.ofPairs("mentions", fileTopic, Topic.ofText("word"), Mention::file, Mention::word, Mention::new),
                (mention, diagnostics) -> isMentioned(mention));
        filesMentioning = database.summary(
                Topic.ofText("filesMentioning"), (word, diagnostics) -> filesMentioning(word), Catalog::describe);
        hints = database.summary(Topic.ofText("hint"), (id, diagnostics) -> searchForHint(id));
    }

    public static String fold(String id) {
        return Normalizer.normalize(id, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The id that a reference means where it is written: one that starts with a dot is a sibling in its own file. */
    public static String absolute(String reference, Span where) {
        return reference.startsWith(".") ? ContentFile.idOf(where.source().path()) + reference : reference;
    }

    /** The files of the content roots in order of id, without the standard library's. The check of one definition must use {@link #filesOf}. */
    public List<ContentFile> files() {
        return everyFile().filter(file -> !file.standard()).toList();
    }

    public ParsedFile open(ContentFile file) {
        return parsed.get(file);
    }

    /** The definition at an address, unless it has gone. */
    public Optional<Definition> at(Address address) {
        // The address of a function leads to its whole file.
        String id = address.file().format() == Format.SCRIPT ? address.file().path() : address.id();
        return Optional.ofNullable(open(address.file()).get(fold(id)));
    }

    /**
     * The definitions of an id. A picture, a sound or a font may share one with a definition of another format, since a
     * reference says which it wants; any other clash is reported.
     */
    public List<Definition> find(String id) {
        return named.get(fold(id));
    }

    /** Whether an id names anything. */
    public boolean has(String id) {
        return defined.get(fold(id));
    }

    /** The spreadsheet row of an id, if it has no kind and so is only for including. Its table's mistakes are reported. */
    Optional<Definition> part(String id, Diagnostics diagnostics) {
        for (Tables tables : tablesFor(id).toList()) {
            Optional<Definition> row = tables.part(fold(id));
            if (row.isPresent()) {
                tables.use(row.get(), diagnostics);
                return row;
            }
        }
        return Optional.empty();
    }

    /** The ids of the files of one format. */
    public List<String> idsOf(Format format) {
        return filesOf(format).stream().map(ContentFile::id).toList();
    }

    /** The files of one format. Unlike {@link #files}, a check may ask for these. */
    public List<ContentFile> filesOf(Format format) {
        return filesByFormat.get(format);
    }

    /** The definitions of the JSON files that hold a word in quotes. No other file is parsed. */
    public List<Definition> mentioning(String word) {
        return definitionsIn(filesMentioning.get(word)).toList();
    }

    /** The rows of every spreadsheet, with a kind or without. */
    public Stream<Definition> rows() {
        return filesOf(Format.TABLE).stream()
                .flatMap(file -> Stream.concat(
                        open(file).definitions().stream(),
                        open(file).tables().stream().flatMap(Tables::parts)));
    }

    /** Whether an id leads to a file that could not be read, which has been reported already. */
    public boolean isBroken(String id) {
        return broken.get(fold(id));
    }

    /** Reports a reference that names nothing, with a hint. */
    public void reportUnknown(Code code, String reference, Span span, String what, Diagnostics diagnostics) {
        String id = absolute(reference, span);
        if (!isBroken(id) && tablesFor(id).noneMatch(each -> each.reportIfUnreadable(diagnostics))) {
            part(id, diagnostics);
            diagnostics.reportAndSearch(
                    code, span, "there is no " + what + " " + Hints.quote(reference), () -> hint(reference, span));
        }
    }

    /** Help for an id that names nothing. */
    public String hint(String id) {
        return hints.get(id);
    }

    private String hint(String reference, Span span) {
        String fileId = ContentFile.idOf(span.source().path());
        if (part(absolute(reference, span), new Diagnostics()).isPresent()) {
            return "that row has no `kind`, so it can only be included";
        }
        if (reference.startsWith("/")
                || reference.contains("../")
                || reference.contains(":")
                || reference.contains("\\")) {
            return "an id is a path under a content root, with forward slashes; nothing outside the roots is read";
        }
        if (reference.startsWith(".")) {
            return Hints.suggest(
                    reference,
                    idsNear(fileId + reference).stream()
                            .filter(near -> near.startsWith(fileId + "."))
                            .map(near -> near.substring(fileId.length()))
                            .toList());
        }
        return has(fileId + "." + reference) ? "did you mean " + Hints.quote("." + reference) + "?" : hint(reference);
    }

    private String searchForHint(String id) {
        List<String> inside = idsNear(id).stream()
                .filter(near -> fold(near).startsWith(fold(id) + "."))
                .toList();
        if (!inside.isEmpty()) {
            return "that file holds " + Hints.list(inside.subList(0, Math.min(inside.size(), 8)));
        }
        if (Format.of(id).isPresent()) {
            return "leave out the extension: " + Hints.quote(ContentFile.idOf(id));
        }
        List<String> ids = new ArrayList<>(idsNear(id));
        List<String> fileIds = filesById.get(true).values().stream()
                .map(same -> same.get(0).id())
                .toList();
        Hints.nearest(id.contains(".") ? ContentFile.idOf(id) : id, fileIds)
                .ifPresent(near -> ids.addAll(idsNear(near)));
        ids.removeIf(id::equalsIgnoreCase);
        return Hints.nearest(id, ids)
                .map(near -> "did you mean " + Hints.quote(near) + "?")
                .orElse("");
    }

    private List<String> idsNear(String id) {
        return Stream.concat(
                        definitionsIn(filesFor.get(fold(id))), tablesFor(id).flatMap(Tables::parts))
                .map(Definition::id)
                .toList();
    }

    private List<Definition> definitionsOf(String folded, Diagnostics diagnostics) {
        List<Definition> found = new ArrayList<>();
        for (ContentFile file : filesFor.get(folded)) {
            Definition definition = open(file).get(folded);
            if (definition == null) {
                continue;
            }
            found.stream()
                    .filter(other -> clash(other.file().format(), file.format()))
                    .findFirst()
                    .ifPresentOrElse(
                            other -> diagnostics.conflict(
                                    Code.DUPLICATE_ID,
                                    definition.span(),
                                    other.clashWith(definition.id(), file),
                                    other.span()),
                            () -> found.add(definition));
        }
        // A file that describes a sprite comes before an image of the same stem, which it most likely uses.
        found.sort(Comparator.comparing(definition -> definition.file().format() == Format.PICTURE));
        return List.copyOf(found);
    }

    private static boolean clash(Format a, Format b) {
        return a == b
                || EnumSet.of(Format.JSON, Format.XML, Format.TABLE, Format.ATLAS)
                        .containsAll(List.of(a, b));
    }

    private boolean leadsToABrokenFile(String folded) {
        return filesFor.get(folded).stream().anyMatch(file -> open(file).isBroken());
    }

    private List<ContentFile> filesMentioning(String word) {
        return files().stream()
                .filter(file -> file.format() == Format.JSON && mentions.get(new Mention(file, word)))
                .toList();
    }

    private static boolean isMentioned(Mention mention) {
        return TextFiles.read(mention.file(), new Diagnostics())
                .filter(source -> Json.Obj.fold(source.text()).contains('"' + mention.word() + '"'))
                .isPresent();
    }

    /** The files whose ids are this one up to a dot, or all of it. */
    private List<ContentFile> filesUpTo(String folded) {
        List<ContentFile> found = new ArrayList<>();
        for (int end = folded.length(); end > 0; end = folded.lastIndexOf('.', end - 1)) {
            String id = folded.substring(0, end);
            found.addAll(shards.get(shardOf(id)).getOrDefault(id, List.of()));
        }
        return found;
    }

    private Stream<Tables> tablesFor(String id) {
        return filesFor.get(fold(id)).stream()
                .filter(file -> file.format() == Format.TABLE)
                .flatMap(file -> open(file).tables().stream());
    }

    private Stream<Definition> definitionsIn(List<ContentFile> files) {
        return files.stream().flatMap(file -> open(file).definitions().stream());
    }

    /** The files in order of id, with those of the standard library that none overrides. */
    public Stream<ContentFile> everyFile() {
        return filesById.get(true).values().stream().flatMap(List::stream);
    }

    private static SortedMap<String, List<ContentFile>> byId(List<ContentFile> content, List<ContentFile> standard) {
        SortedMap<String, List<ContentFile>> files = new TreeMap<>();
        content.forEach(file ->
                files.computeIfAbsent(fold(file.id()), id -> new ArrayList<>()).add(file));
        standard.forEach(file -> files.putIfAbsent(fold(file.id()), List.of(file)));
        return files;
    }

    private static List<SortedMap<String, List<ContentFile>>> shard(Map<String, List<ContentFile>> files) {
        List<SortedMap<String, List<ContentFile>>> shards = Stream.<SortedMap<String, List<ContentFile>>>generate(
                        TreeMap::new)
                .limit(SHARDS)
                .toList();
        files.forEach((id, same) -> shards.get(shardOf(id)).put(id, same));
        return shards;
    }

    private static int shardOf(String folded) {
        return Math.floorMod(folded.hashCode(), SHARDS);
    }

    private static List<String> describe(List<ContentFile> files) {
        List<String> lines = new ArrayList<>();
        files.forEach(file -> lines.add(file.standard() ? "/" + file.path() : file.path()));
        return lines;
    }
}
