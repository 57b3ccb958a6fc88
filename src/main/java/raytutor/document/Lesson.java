package raytutor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import raytutor.course.Chapter;
import raytutor.course.Course;
import raytutor.document.Block.Heading;
import raytutor.document.Block.Role;
import raytutor.document.Block.Row;
import raytutor.document.Block.Table;
import raytutor.document.Block.Together;
import raytutor.language.BadInput;
import raytutor.language.Language;
import raytutor.language.Spelling;
import raytutor.language.Text;

/** What {@code learn} shows: a chapter's lesson, or the meaning of a term. */
public record Lesson(Course course, Style style) {
    private static final List<String> ALL = List.of("all", "wszystko");
    private static final List<String> GLOSSARY = List.of("glossary", "słowniczek", "słownik");

    /**
     * A chapter by its id or title, a term or a symbol in either language, or the chapter of a topic or an exercise.
     * No words give the list of lessons. Unknown words are refused, with the nearest known ones.
     */
    public List<Block> about(String typed) {
        String words = typed.strip().replaceAll("\\s+", " ");
        Optional<Chapter> named = course.chapters().stream()
                .filter(chapter -> isOneOf(words, names(chapter)))
                .findFirst();
        if (words.isEmpty()) {
            return contents();
        } else if (named.isPresent()) {
            return of(named.get());
        } else if (isOneOf(words, ALL)) {
            return everyChapter(chapter -> join(lesson(chapter, 1), glossary(chapter, 3, style.say("learn.glossary"))));
        } else if (isOneOf(words, GLOSSARY)) {
            return everyChapter(chapter -> glossary(chapter, 2, title(chapter)));
        }
        List<Block> meanings = new Glossary(course, style).find(words);
        return meanings.isEmpty() ? of(chapterHolding(words)) : meanings;
    }

    /** The chapter's lesson, and the terms that can be looked up. */
    public List<Block> of(Chapter chapter) {
        String terms = chapter.glossary().stream()
                .map(term -> term.name().in(style.language()))
                .collect(Collectors.joining(", "));
        return terms.isEmpty()
                ? lesson(chapter, 2)
                : join(lesson(chapter, 2), List.of(style.paragraph(Role.NOTE, "learn.terms", terms)));
    }

    /** The chapters' names and the glossary's spellings, for completion. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        course.chapters().forEach(chapter -> words.addAll(names(chapter)));
        words.addAll(new Glossary(course, style).spellings());
        words.addAll(ALL);
        words.addAll(GLOSSARY);
        return words.stream().distinct().toList();
    }

    private List<Block> lesson(Chapter chapter, int level) {
        Text text = chapter.lesson().orElse(Text.of("learn.no-lesson"));
        return join(List.of(new Heading(level, title(chapter))), new Prose(style).spaced(text.in(style.language())));
    }

    private List<Block> glossary(Chapter chapter, int level, String heading) {
        List<Block> entries = new Glossary(course, style).entries(chapter);
        return entries.isEmpty() ? entries : join(List.of(new Heading(level, heading)), entries);
    }

    private List<Block> contents() {
        List<Row> rows = course.chapters().stream()
                .map(chapter -> new Row(Role.PLAIN, List.of(chapter.id(), title(chapter))))
                .toList();
        return List.of(
                new Together(List.of(style.paragraph(Role.LABEL, "learn.lessons"), new Table(List.of(), rows))),
                style.paragraph(Role.NOTE, "learn.how"));
    }

    private Chapter chapterHolding(String words) {
        return course.chapters().stream()
                .filter(chapter -> isOneOf(words, chapter.topicIds()))
                .findFirst()
                .or(() -> course.findExercise(words).map(course::chapterOf))
                .orElseThrow(() -> new BadInput(Text.of("learn.unknown", words)
                        .then(Spelling.suggestion(words, words()))
                        .then(Text.of("learn.see-glossary"))));
    }

    private List<Block> everyChapter(Function<Chapter, List<Block>> blocks) {
        return course.chapters().stream()
                .flatMap(chapter -> blocks.apply(chapter).stream())
                .toList();
    }

    private String title(Chapter chapter) {
        return chapter.title().in(style.language());
    }

    private static List<String> names(Chapter chapter) {
        return List.of(
                chapter.id(), chapter.title().in(Language.EN), chapter.title().in(Language.PL));
    }

    private static boolean isOneOf(String words, List<String> names) {
        return names.stream().map(Spelling::fold).anyMatch(Spelling.fold(words)::equals);
    }

    private static List<Block> join(List<Block> first, List<Block> second) {
        List<Block> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
