package raytutor.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A command of a console fence, and the lines shown under it. A line "…" stands for any lines. A line that ends in " ⏎"
 * is a prompt of the tutor, and what was typed at it.
 */
record Example(int line, String command, List<String> shown) {
    private static final String ANY_LINES = "…";
    private static final String ENTER = " ⏎";

    /** Ends at its first sign, as in "b = ", "outcome: " and "> ". */
    private static final String PROMPT = "^.*?[=?:>] ";

    static List<Example> in(String fence, int firstLine) {
        List<Example> examples = new ArrayList<>();
        int line = firstLine;
        for (String part : fence.split("(?m)^(?=\\$ )", -1)) {
            List<String> lines = part.lines().toList();
            examples.add(new Example(line, lines.get(0), lines.subList(1, lines.size())));
            line += lines.size();
        }
        return examples;
    }

    String typed() {
        return shown.stream()
                .filter(text -> text.endsWith(ENTER))
                .map(text -> withoutEnter(text).replaceFirst(PROMPT, "") + "\n")
                .collect(Collectors.joining());
    }

    boolean shows(String output) {
        String expected = shown.stream().map(Example::withoutEnter).collect(Collectors.joining("\n"));
        return matches(lines(expected), lines(output));
    }

    private static boolean matches(List<String> expected, List<String> actual) {
        int gap = expected.indexOf(ANY_LINES);
        if (gap < 0) {
            return expected.equals(actual);
        }
        if (actual.size() < gap || !actual.subList(0, gap).equals(expected.subList(0, gap))) {
            return false;
        }
        for (int from = gap; from <= actual.size(); from++) {
            if (matches(expected.subList(gap + 1, expected.size()), actual.subList(from, actual.size()))) {
                return true;
            }
        }
        return false;
    }

    /** A page cannot show blank lines at either end, spaces after a line or a byte order mark. */
    private static List<String> lines(String text) {
        return text.replace("\uFEFF", "")
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .dropWhile(String::isEmpty)
                .toList();
    }

    private static String withoutEnter(String text) {
        return text.replaceFirst(ENTER + "$", "");
    }
}
