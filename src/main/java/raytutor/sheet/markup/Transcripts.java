package raytutor.sheet.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Has what was typed at Python's prompt go on, as a chain does, with the value that came back. */
final class Transcripts {
    private Transcripts() {}

    /** Compiled only for a sheet that has such a prompt. */
    private static final class Patterns {
        static final Pattern VALUE = Pattern.compile(" *(?:array|np\\.float64)?[-\\d.,e ()\\[\\]]*\\d[.)\\] ]*");
        static final Pattern NAME_AGAIN = Pattern.compile("^((\\w+) *=[^;]*); *(?:\\2|print\\(\\2\\))$");
        static final Pattern PRINT = Pattern.compile("^print\\((.*)\\)$");
        static final Pattern NAMES = Pattern.compile("\\w+(?:, *\\w+)+");
    }

    static List<PlainLine> chained(List<PlainLine> lines) {
        List<PlainLine> whole = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            PlainLine line = lines.get(at);
            boolean isAnswered = line.text().startsWith(">>> ")
                    && at + 1 < lines.size()
                    && lines.get(at + 1).first() == line.last() + 1
                    && Patterns.VALUE.matcher(lines.get(at + 1).text()).matches()
                    && !line.text().contains("#");
            whole.add(isAnswered ? line.with(asked(line.text()) + " =") : line);
        }
        return whole;
    }

    private static String asked(String typed) {
        Matcher twice =
                Patterns.NAME_AGAIN.matcher(typed.substring(">>> ".length()).strip());
        String asked = Patterns.PRINT.matcher(twice.replaceFirst("$1")).replaceFirst("$1");
        return Patterns.NAMES.matcher(asked).matches() ? "(" + asked + ")" : asked;
    }
}
