package raytutor.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import raytutor.cli.Host;
import raytutor.cli.Main;
import raytutor.language.Language;

/**
 * Follows a page in the working folder, and prints each example that comes out otherwise. A fence headed "yaml a/b.yaml"
 * is saved as that file, or added to it if a "+" follows. One headed "console" is run. This is a program of its own
 * because a JVM cannot change its working folder.
 */
final class Reader {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-02T10:00:00Z"), ZoneOffset.UTC);
    private static final Pattern COMMAND =
            Pattern.compile("\\$ (?<words>(?:raytutor|cat)\\b.*?)(?: < (?<in>\\S+))?(?: > (?<out>\\S+))?(?: +#.*)?");

    private Reader() {}

    public static void main(String[] arguments) throws IOException {
        Path page = Path.of(arguments[0]);
        for (FencedCodeBlock fence : Page.read(page).fences()) {
            String[] info = fence.getInfo().split(" ", -1);
            if (info.length > 1) {
                save(Path.of(info[1]), fence.getLiteral(), info.length > 2);
            } else if (info[0].equals("console")) {
                int firstLine = fence.getSourceSpans().get(0).getLineIndex() + 2;
                for (Example example : Example.in(fence.getLiteral(), firstLine)) {
                    String output = run(example);
                    if (!example.shows(output)) {
                        System.out.printf(
                                "%s:%d: %s%nprints instead:%n%s%n",
                                page.getFileName(), example.line(), example.command(), output);
                    }
                }
            }
        }
    }

    private static void save(Path file, String text, boolean append) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.writeString(file, (append ? Files.readString(file) : "") + text);
    }

    private static String run(Example example) throws IOException {
        Matcher command = COMMAND.matcher(example.command());
        if (!command.matches() || command.group("words").matches("[^'\"]*[|;&].*")) {
            throw new IllegalArgumentException("Not one call of raytutor or cat: " + example.command());
        }
        List<String> words = split(command.group("words"));
        List<String> arguments = words.subList(1, words.size());
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        ByteArrayOutputStream out = command.group("out") == null ? screen : new ByteArrayOutputStream();
        if (words.get(0).equals("cat")) {
            for (String file : arguments) {
                Files.copy(Path.of(file), out);
            }
        } else {
            String input =
                    command.group("in") == null ? example.typed() : Files.readString(Path.of(command.group("in")));
            Host host = new Host(
                    new ByteArrayInputStream(input.getBytes(UTF_8)),
                    out,
                    new PrintStream(screen, true, UTF_8),
                    Map.of("RAYTUTOR_HOME", ".progress"),
                    Language.EN,
                    false,
                    CLOCK);
            Main.run(host, arguments.toArray(String[]::new));
        }
        if (command.group("out") != null) {
            Files.write(Path.of(command.group("out")), out.toByteArray());
        }
        return screen.toString(UTF_8);
    }

    /** By the shell itself, so that a command that passes here can be pasted. */
    private static List<String> split(String words) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + words)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> split = shell.inputReader(UTF_8).lines().toList();
        if (split.isEmpty()) {
            throw new IllegalArgumentException("The shell refuses: " + words);
        }
        return split;
    }
}
