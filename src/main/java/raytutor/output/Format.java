package raytutor.output;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a command can write. */
public enum Format {
    TEXT("txt"),
    JSON("json", "jsonl"),
    SHEET("sheet"),
    CSV("csv"),
    PNG("png"),
    PDF("pdf"),
    HTML("html", "htm"),
    MARKDOWN("md"),
    LATEX("tex");

    /** Those that any document can be written in. */
    public static final List<Format> PRINTS = List.of(TEXT, PDF, HTML, MARKDOWN, LATEX);

    private final String endings;

    Format(String... endings) {
        this.endings = String.join(" ", endings);
    }

    public static List<Format> printsAnd(Format... others) {
        return Stream.concat(PRINTS.stream(), Stream.of(others)).toList();
    }

    /** By its name, or by a file's ending. */
    public static Optional<Format> of(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format ->
                        format.word().equals(lower) || format.endings().contains(lower))
                .findFirst();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String ending() {
        return endings().get(0);
    }

    private List<String> endings() {
        return List.of(endings.split(" "));
    }
}
