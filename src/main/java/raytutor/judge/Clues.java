package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Value;
import raytutor.language.Spelling;
import raytutor.sheet.Lexicon;
import raytutor.sheet.Statement.Chain;
import raytutor.topic.Solution;

/** What a chain's name and the words before it say about which quantity it is. */
record Clues(Known known, Chain chain) {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    static final Set<String> POINTS = Lexicon.set(
            "hit hits intersection impact trafienie trafienia trafia punkcie pkt przeciecie przeciecia przebicia");
    private static final Set<String> FINAL = Lexicon.set("answer final odp odpowiedz");

    private static final Set<String> ANOTHER = Lexicon.set("""
            second far farther further other also again exit twice two both back line would
            drugi drugie dalszy dalsze takze tez dwa oba ponownie prosta""");
    private static final Set<String> UNIT = Lexicon.set("hat unit normalised normalized jednostkow znormalizowan");
    private static final Set<String> NOT =
            Lexicon.set("no not non un without units normal nie bez jednostkach normalna normalnej");
    private static final int LABEL_WORDS = 8;

    /** Its left side, unless it starts with its numbers. */
    Optional<Expr> subject() {
        boolean has = chain.first().isRead()
                && !chain.first().isNumeric()
                && chain.equated().size() > 1;
        return has || (chain.links().size() == 1 && chain.name().isPresent())
                ? Optional.of(chain.first().expr())
                : Optional.empty();
    }

    /** The given or step that its left side spells in the exercise's own method. */
    Optional<Quantity> named() {
        return known.own().stream().findFirst().flatMap(this::in);
    }

    private Optional<Quantity> in(Solution method) {
        return spoken(method).or(() -> subject().flatMap(subject -> Known.spelled(method, subject)));
    }

    /** The verb of “leaves at t = 7” says which t it is. */
    private Optional<Quantity> spoken(Solution method) {
        List<String> label = chain.label();
        if (label.size() < 2 || !Lexicon.AT.contains(label.get(label.size() - 1))) {
            return Optional.empty();
        }
        return method.topic().names().allInAnyCase(label.get(label.size() - 2)).stream()
                .filter(name -> method.topic().results().contains(name)
                        && chain.name().filter(name.id()::startsWith).isPresent())
                .map(name -> Quantity.of(method, name))
                .findFirst();
    }

    /** What the same name means in the other methods. */
    List<Quantity> namesakes() {
        return known.methods().stream()
                .skip(1)
                .flatMap(method -> in(method).stream())
                .toList();
    }

    /** The steps whose names differ from its own by a number, as t, t₀ and t₁ do. */
    List<Quantity> siblings() {
        String stem = chain.name().map(Clues::stem).orElse("");
        return stem.isEmpty()
                ? List.of()
                : known.steps().stream()
                        .filter(step -> step.isResult() && stem(step.id()).equals(stem))
                        .toList();
    }

    private static String stem(String word) {
        String plain = Memory.plain(word);
        int end = plain.length();
        while (end > 0 && Character.isDigit(plain.charAt(end - 1))) {
            end--;
        }
        return plain.substring(0, end);
    }

    /** All that its name or its words may mean, in any case and by any method. */
    List<Quantity> loosely() {
        List<String> words = new ArrayList<>();
        chain.name().ifPresent(name -> words.add(name.startsWith("P(") ? "P" : name));
        words().stream().filter(word -> word.length() > 2).forEach(words::add);
        List<Quantity> found = new ArrayList<>(siblings());
        for (Solution method : known.methods()) {
            in(method).ifPresent(found::add);
            for (String word : words) {
                for (Name name : method.topic().names().allInAnyCase(word)) {
                    found.add(Quantity.of(method, name));
                }
            }
        }
        return found;
    }

    /** Those of its name, and then those before it, the nearest first. */
    private List<String> words() {
        List<String> words = new ArrayList<>();
        chain.name()
                .ifPresent(name -> WORD_BREAK
                        .splitAsStream(name)
                        .filter(word -> !word.isEmpty())
                        .map(Spelling::fold)
                        .forEach(words::add));
        for (int at = chain.label().size() - 1; at >= Math.max(0, chain.label().size() - LABEL_WORDS); at--) {
            words.add(chain.label().get(at));
        }
        return words;
    }

    /** Whether it is put forward as the answer, in so many words or by a result's name. */
    boolean callsItTheAnswer(Quantity goal) {
        boolean isPoint = goal.id().equals("P");
        return words().stream().anyMatch(word -> Lexicon.ANSWERS.contains(word) || (isPoint && POINTS.contains(word)))
                || loosely().stream().anyMatch(other -> other.place().equals(goal.place()));
    }

    boolean speaksOfTheResult() {
        return words().stream().anyMatch(word -> Lexicon.ANSWERS.contains(word) || POINTS.contains(word));
    }

    /** Whether one of the quantities that it may mean has this value. */
    boolean suggests(Value exact) {
        return loosely().stream().anyMatch(step -> step.is(exact));
    }

    /** Whether it is said to be where the ray hits, with no word of another hit. */
    boolean isTheHit() {
        return words().stream().anyMatch(POINTS::contains) && words().stream().noneMatch(ANOTHER::contains);
    }

    boolean speaksOfAUnitVector() {
        return words().stream().anyMatch(word -> UNIT.stream().anyMatch(word::startsWith))
                && words().stream().noneMatch(NOT::contains);
    }

    boolean isFinal() {
        return words().stream().anyMatch(FINAL::contains);
    }

    /** As in t ∈ (0, 13). */
    boolean isARange() {
        return !chain.label().isEmpty()
                && "∈∉".contains(chain.label().get(chain.label().size() - 1));
    }

    boolean isACheck() {
        return chain.label().stream().anyMatch(Lexicon.CHECKS::contains);
    }

    /** Whether its name is the step's own symbol, and not one of the other words for it. */
    boolean isSymbolOf(Quantity step) {
        if (chain.name().isEmpty()) {
            return subject().filter(Call.class::isInstance).isPresent() && named().equals(Optional.of(step));
        }
        String word = Memory.plain(chain.name().get());
        return word.equals(Memory.plain(step.id()))
                || (step.place() instanceof Name name
                        && name.look() instanceof Symbol look
                        && word.equals(Memory.plain(look.text())));
    }
}
