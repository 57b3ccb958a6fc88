package raytutor.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link Reader} and {@link Example} say how a page marks its files, commands and typed lines. */
@DisabledOnOs(OS.WINDOWS)
class DocsTest {
    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesPrintWhatThePageShows(Path page) throws IOException {
        String differences = follow(page);
        assertTrue(differences.isEmpty(), differences);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        assertEquals(List.of(), brokenLinks(page), page.toString());
    }

    @Test
    void onlyWhatIsUntrueIsReported() throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), """
                # The `top`, again
                [a](#the-top-again) [b](page.md#bottom) ![c](none.png) [d](https://example.org/)

                ```text a/sheet.txt
                open sphere/1
                ```
                ```text a/sheet.txt +
                quit
                ```
                ```console
                $ cat 'a/sheet.txt'
                open sphere/1
                quit
                $ raytutor < a/sheet.txt
                …
                  O = (0, 0, 0)   D = (0, 0, 1)   C = (0, 0, 5)   r = 2
                …
                $ raytutor
                …
                L = t0 = 3 ⏎
                …
                $ raytutor calc "2 * 3" > six.txt
                $ cat six.txt
                …
                seven
                $ cat a/sheet.txt
                open sphere/1
                ```
                """);
        assertEquals(List.of("page.md#bottom", "none.png"), brokenLinks(page));
        String differences = follow(page);
        assertEquals(
                List.of("page.md:23: $ cat six.txt", "page.md:26: $ cat a/sheet.txt"),
                differences.lines().filter(line -> line.startsWith("page.md")).toList(),
                differences);
    }

    private String follow(Path page) throws IOException {
        for (String copied : List.of("exercises", "answers")) {
            FileUtils.copyDirectory(new File(copied), folder.resolve(copied).toFile());
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder reader = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        // SLF4J is here for other tests only, and PDFBox would make it complain.
                        "-Dslf4j.internal.verbosity=ERROR",
                        "-cp",
                        classPath,
                        Reader.class.getName(),
                        page.toAbsolutePath().toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        reader.environment().clear();
        reader.environment().put("LC_ALL", "C.UTF-8");
        return new String(reader.start().getInputStream().readAllBytes(), UTF_8);
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (String link : Page.read(page).links()) {
            URI uri = URI.create(link);
            if (!uri.isAbsolute()) {
                Path target = uri.getPath().isEmpty() ? page : page.resolveSibling(uri.getPath());
                if (!Files.exists(target)
                        || (uri.getFragment() != null
                                && !Page.read(target).anchors().contains(uri.getFragment()))) {
                    broken.add(link);
                }
            }
        }
        return broken;
    }
}
