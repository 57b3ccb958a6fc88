package raytutor.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import raytutor.language.Language;
import raytutor.language.Text;

/** A lesson, its topics and its exercises. A teacher's folder may add to a chapter, so it can lie on two shelves. */
public final class Chapter {
    private final String id;
    private final List<Shelf> shelves = new ArrayList<>();
    private final List<String> topicIds = new ArrayList<>();
    private @Nullable List<Listing> exercises;
    private @Nullable List<Yaml> about;

    /** A word of the glossary, with every spelling by which it can be looked up. */
    public record Term(Text name, List<String> spellings, Text meaning) {}

    Chapter(String id) {
        this.id = id;
    }

    void add(Shelf shelf, List<String> topics) {
        shelves.add(shelf);
        topicIds.addAll(topics);
    }

    public String id() {
        return id;
    }

    public List<String> topicIds() {
        return List.copyOf(topicIds);
    }

    public Text title() {
        return words("title").orElse(Text.verbatim(id));
    }

    /** Paragraphs, with empty lines between them. An indented line is a formula. */
    public Optional<Text> lesson() {
        return words("lesson");
    }

    public List<Term> glossary() {
        List<Term> terms = new ArrayList<>();
        for (Yaml file : about()) {
            for (Yaml term : file.items("glossary")) {
                term.only("term", "also", "en", "pl").get("term");
                Text name = term.words("term").orElseThrow();
                List<String> spellings = new ArrayList<>(List.of(name.in(Language.EN), name.in(Language.PL)));
                spellings.addAll(term.texts("also"));
                terms.add(new Term(name, spellings, term.words()));
            }
        }
        return terms;
    }

    public synchronized List<Listing> exercises() {
        if (exercises == null) {
            List<Listing> all = new ArrayList<>();
            for (Yaml file : files("exercises")) {
                for (Yaml item : file.items()) {
                    Listing listing = Listing.of(id, item);
                    if (all.stream().anyMatch(other -> other.id().equalsIgnoreCase(listing.id()))) {
                        throw item.error("course.id-twice", listing.id());
                    }
                    all.add(listing);
                }
            }
            exercises = List.copyOf(all);
        }
        return exercises;
    }

    /** The files of this name, the program's before a teacher's. */
    List<Yaml> files(String name) {
        return shelves.stream().flatMap(shelf -> shelf.file(id, name).stream()).toList();
    }

    private Optional<Text> words(String key) {
        return about().stream().flatMap(file -> file.words(key).stream()).findFirst();
    }

    private synchronized List<Yaml> about() {
        if (about == null) {
            about = files("chapter").stream()
                    .map(file -> file.only("title", "lesson", "glossary"))
                    .toList();
        }
        return about;
    }
}
