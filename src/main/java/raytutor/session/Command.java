package raytutor.session;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import raytutor.language.Language;
import raytutor.language.Spelling;

/** What a learner can tell the tutor to do. Every word works in both languages, with or without its accents. */
enum Command {
    HINT("podpowiedź", "?", "podpowiedz"),
    SHOW("pokaż"),
    SKIP("pomiń"),
    BACK("cofnij", "wstecz"),
    RESTART("odnowa"),
    PLOT("rysuj", "rysunek"),
    EXPLORE("badaj", "suwaki"),
    CALC("policz", "kalkulator"),
    SOLVE("rozwiąż"),
    CHECK("sprawdź"),
    NEXT("dalej", "następne"),
    OPEN("otwórz"),
    LIST("lista"),
    LEARN("lekcja", "nauka"),
    PRACTICE("ćwicz", "practise", "trening"),
    REVIEW("powtórka", "powtórz"),
    PROGRESS("postęp", "postępy"),
    LANG("język", "language"),
    HELP("pomoc"),
    QUIT("koniec", "exit", "wyjdź");

    private final String polish;
    private final String others;

    Command(String polish, String... others) {
        this.polish = polish;
        this.others = String.join(" ", others);
    }

    static Optional<Command> of(String word) {
        String folded = Spelling.fold(word);
        for (Command command : values()) {
            String spellings = " " + command.id() + " " + command.polish + " " + command.others + " ";
            if (!folded.isEmpty() && Spelling.fold(spellings).contains(" " + folded + " ")) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    static List<String> words(Language language) {
        return List.of(values()).stream().map(command -> command.word(language)).toList();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String word(Language language) {
        return language == Language.PL ? polish : id();
    }

    /** With more words after it, one that takes none is the start of a sentence on a pasted sheet. */
    boolean takesWords() {
        return !List.of(HINT, SHOW, SKIP, BACK, RESTART, PLOT, NEXT, REVIEW, QUIT)
                .contains(this);
    }
}
