package dev.kiln.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each relative link in the project's pages leads to a file, and to a heading if it names one. */
class LinksTest {
    private static final Pattern CODE = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern LINK =
            Pattern.compile("(?:]\\(|src=\"|href=\")(?!\\w+:)([^)\"#\\s]*)(?:#([^)\"\\s]+))?[)\"]");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    @Test
    void noLinkIsBroken() {
        List<String> broken = Project.pages().stream()
                .flatMap(page -> LINK.matcher(prose(page))
                        .results()
                        .filter(link -> !leadsSomewhere(page, link))
                        .map(link -> page + ": " + link.group()))
                .toList();

        assertEquals("", String.join("\n", broken));
    }

    private static boolean leadsSomewhere(Path page, MatchResult link) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        return Files.exists(target)
                && (link.group(2) == null
                        || HEADING.matcher(prose(target))
                                .results()
                                .map(heading -> heading.group(1)
                                        .toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w -]", "")
                                        .replace(' ', '-'))
                                .anyMatch(link.group(2)::equals));
    }

    private static String prose(Path page) {
        return CODE.matcher(Project.read(page)).replaceAll("");
    }
}
