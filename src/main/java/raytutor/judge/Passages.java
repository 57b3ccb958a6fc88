package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Judged.Spoken;
import raytutor.sheet.Lexicon;

/** The words of a sheet as a reader takes them: by the paragraph, and by where they stand among the work. */
final class Passages {
    private static final int MAX_WORDS = 200;

    final List<Spoken> paragraphs = new ArrayList<>();
    private final Map<Spoken, Spoken> beginnings = new HashMap<>();
    private final List<Jotting> values;
    private final int firstWork;
    private final int lastWork;

    Passages(Pass pass) {
        values = pass.memory.all;
        int[] work = IntStream.range(0, values.size())
                .filter(at -> isWork(values.get(at)))
                .toArray();
        firstWork = work.length == 0 ? values.size() : work[0];
        lastWork = work.length == 0 ? -1 : work[work.length - 1];
        for (Judged judged : pass.judged) {
            if (judged instanceof Spoken line) {
                add(line);
            }
        }
    }

    private static boolean isWork(Jotting value) {
        return value.standing() != Standing.GIVEN && !value.form().isAside();
    }

    /** A long line that stops in the middle of a sentence goes on in the next. */
    private void add(Spoken line) {
        int last = paragraphs.size() - 1;
        Spoken before = last < 0 ? line : paragraphs.get(last);
        if (before.line() == line.line() - 1 && before.wraps() && before.words().size() < MAX_WORDS) {
            List<String> both = Stream.concat(before.words().stream(), line.words().stream())
                    .toList();
            paragraphs.set(last, new Spoken(line.line(), both, line.valuesBefore(), line.wraps()));
            beginnings.put(paragraphs.get(last), before);
        } else {
            paragraphs.add(line);
        }
    }

    /** A paragraph of several lines without its last. */
    Optional<Spoken> beginning(Spoken paragraph) {
        return Optional.ofNullable(beginnings.get(paragraph));
    }

    /** A title or the task, before any work. */
    boolean introduces(Spoken passage) {
        List<String> words = passage.words();
        boolean concludes = words.stream().anyMatch(word -> Lexicon.ANSWERS.contains(word) || "⇒→".contains(word));
        boolean looksLikeATitle = words.size() > 4 && !words.contains(".") && !words.contains("#");
        return !concludes
                && words.size() > 2
                && passage.valuesBefore() <= firstWork
                && (lastWork >= 0 || looksLikeATitle);
    }

    /** Whether no work comes after it. */
    boolean closes(Spoken passage) {
        return passage.valuesBefore() > lastWork;
    }
}
