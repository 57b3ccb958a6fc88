package raytutor.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import raytutor.formula.Expr.Name;
import raytutor.formula.Shape;
import raytutor.formula.Value;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.language.Language;
import raytutor.language.Spelling;
import raytutor.language.Text;
import raytutor.sheet.Lexicon;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Entry.Step;
import raytutor.topic.Given;
import raytutor.topic.Topic;

/**
 * Holds a value to the words before it, where they say which result it is and nothing more, as “the angle of refraction
 * is” does. A step's words are those of its title and its other names.
 */
record Captions(Hindsight sheet) {
    /** So many letters are the same in every case of a Polish noun. */
    private static final int STEM = 5;

    private static final Set<String> FILLERS = Lexicon.set("""
            the its it of is are at to so and then ray answer final becomes moves equals gives daje
            odp odpowiedz wynik koncowy ostatecznie wynosi jest wiec czyli zatem oraz promien dla przy w s t""");

    private static final Set<String> LEADS = Lexicon.set("at przy gives daje equals");
    private static final Set<String> FIRST = Lexicon.set("first nearest nearer closest pierwszy blizszy najblizszy");

    Optional<Culprit> belied() {
        for (Jotting value : sheet.values) {
            List<String> caption = isCaptioned(value) ? captionOf(value) : List.of();
            for (Quantity result : caption.isEmpty() ? List.<Quantity>of() : sheet.known.results()) {
                if (isOfItsSize(value, result)
                        && describes(caption, result, Set.of())
                        && !isExcused(value, result, caption)
                        && (!value.form().showsWork() || !sheet.isWritten(result))) {
                    return Optional.of(new Culprit(value, Optional.of(result)));
                }
            }
        }
        return sheet.known.results().stream()
                .flatMap(result -> standIn(result).stream())
                .findFirst();
    }

    /** A ray's t may be counted along its direction as given, but not by one who says that it is not. */
    Optional<Culprit> rawButCalledUnit() {
        return sheet.values.stream()
                .filter(value -> value.standing() == Standing.STEP
                        && value.identity.byName()
                        && value.chain().name().equals(Optional.of("t"))
                        && sheet.clues(value).speaksOfAUnitVector())
                .flatMap(value -> value.quantity().stream()
                        .filter(t -> t.id().equals("t"))
                        .map(t -> Quantity.of(t.method().by(t.method().topic().main()), t.place()))
                        .filter(t -> t.truth().isPresent() && !t.is(value.exact()))
                        .map(t -> new Culprit(value, Optional.of(t))))
                .findFirst();
    }

    /** Whether its words say that it is this step, by any method's title, and fit nothing that it truly is. */
    boolean calls(Jotting value, Quantity step) {
        List<String> caption = value.chain().label().stream()
                .filter(word -> !FILLERS.contains(word) && Character.isLetter(word.charAt(0)))
                .toList();
        List<Quantity> described = sheet.known.steps().stream()
                .filter(other -> caption.size() > 1 && other.isStep() && describes(caption, other, Set.of()))
                .toList();
        return described.stream().anyMatch(other -> other.place().equals(step.place()))
                && described.stream().noneMatch(other -> other.is(value.exact()));
    }

    /** For a vector that is found nowhere: one that makes no sense, in a sentence that has its one-word title. */
    private Optional<Culprit> standIn(Quantity result) {
        List<Set<String>> titles = result.method().step((Name) result.place()).stream()
                .flatMap(step -> Stream.of(Language.values())
                        .map(language ->
                                stems(Stream.of(Text.verbatim(step.title().in(language))))))
                .toList();
        titles.forEach(title -> title.removeAll(FILLERS));
        return sheet.values.stream()
                .filter(value ->
                        value.standing() == Standing.STRANGE && value.value().size() > 1 && isOfItsSize(value, result))
                .filter(value -> !sheet.isWritten(result)
                        && !sheet.isVindicated(value)
                        && value.chain().mood() == Mood.STATED)
                .filter(value -> value.chain().label().stream().anyMatch(word -> titles.contains(Set.of(stem(word)))))
                .findFirst()
                .map(value -> new Culprit(value, Optional.of(result)));
    }

    /** Working under a result's title may be a part of it, so it counts only where nothing goes on from it. */
    private boolean isCaptioned(Jotting value) {
        List<String> label = value.chain().label();
        boolean isLedUpTo = value.form() == Form.MENTIONED && LEADS.contains(label.get(label.size() - 1));
        boolean worked = value.form() == Form.COMPUTED || value.form() == Form.DEFINED;
        return value.chain().mood() == Mood.STATED
                && (value.form() == Form.BARE || isLedUpTo || (worked && !sheet.isUsed(value)));
    }

    /** A name belongs to it, as in “the weight of A”, unless it is a step's longer one, which speaks for itself. */
    private List<String> captionOf(Jotting value) {
        List<String> label = value.chain().label();
        Optional<String> name = value.chain().name().map(Spelling::fold).filter(word -> !label.contains(word));
        List<String> words = new ArrayList<>(label.subList(label.lastIndexOf(",") + 1, label.size()));
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        boolean presented = name.isPresent()
                || value.value().size() > 1
                || value.form().showsWork()
                || Lexicon.PRESENTS.contains(last)
                || LEADS.contains(last)
                || (label.size() == 1 && last.length() > 3);
        boolean named = name.isPresent()
                ? name.get().length() > 1 && sheet.clues(value).named().isPresent()
                : value.chain().name().isEmpty() && !value.chain().first().isNumeric();
        words.removeIf(word -> FILLERS.contains(word) || !Character.isLetter(word.charAt(0)));
        if (!presented || named || words.stream().allMatch(word -> word.length() == 1)) {
            return List.of();
        }
        name.filter(word -> !FILLERS.contains(word)).ifPresent(words::add);
        return words;
    }

    private static boolean isOfItsSize(Jotting value, Quantity result) {
        return result.truth().orElseThrow().size() == value.value().size();
    }

    /** The topic's own title may add a word, as in “the triangle's area”, unless that word is a rival's. */
    private static boolean describes(List<String> caption, Quantity quantity, Set<String> rivals) {
        Topic topic = quantity.method().topic();
        Name name = (Name) quantity.place();
        Set<String> own = stemsOf(quantity);
        Set<String> neutral = stems(Stream.of(topic.title()));
        neutral.removeAll(rivals);
        List<String> others = caption.stream()
                .filter(word -> !own.contains(stem(word))
                        && (word.length() < 2
                                || !topic.names().allInAnyCase(word).contains(name)))
                .toList();
        return others.size() < caption.size()
                && others.stream().map(Captions::stem).allMatch(neutral::contains);
    }

    /** It is that result by some method or in other units, or something else that the same words fit. */
    private boolean isExcused(Jotting value, Quantity result, List<String> caption) {
        Value truth = result.truth().orElseThrow();
        boolean hasUnits = result.id().startsWith("t") || ((Name) result.place()).shape() == Shape.COLOUR;
        boolean converted = result.isAngle()
                ? value.worked.cell().holds(Numbers.times(truth, Math.PI / 180))
                : hasUnits && value.standing() == Standing.KIN && value.isTelling();
        boolean isListed = result.id().equals("P")
                && sheet.values.stream()
                        .anyMatch(other -> other.chain().line() == value.chain().line() && result.is(other.exact()));
        boolean restatesAGiven = value.standing() == Standing.GIVEN
                && sheet.before(value).stream().noneMatch(sheet::isWork);
        // As “leaves at 4” is of one slab, on the way to where the ray leaves the box.
        boolean isInterim = value.standing().isRight()
                && value.identity.quantities().stream().noneMatch(Quantity::isResult)
                && sheet.after(value).stream().anyMatch(later -> result.is(later.exact()));
        return result.is(value.exact())
                || isInterim
                || converted
                || isListed
                || restatesAGiven
                || sheet.isVindicated(value)
                || (!result.id().equals("P") && Numbers.pointAlike(value.exact(), truth))
                || sheet.known.steps().stream()
                        .filter(step -> value.identity.quantities().contains(step)
                                || step.truth()
                                        .filter(value.worked.cell()::holds)
                                        .isPresent())
                        .anyMatch(step ->
                                step.place().equals(result.place()) || describes(caption, step, stemsOf(result)));
    }

    private static Set<String> stemsOf(Quantity quantity) {
        Topic topic = quantity.method().topic();
        Name name = (Name) quantity.place();
        Set<String> stems = stems(Stream.concat(
                topic.steps(name).stream().map(Step::title), topic.given(name).map(Given::title).stream()));
        if (quantity.isResult() && name.id().equals("P")) {
            Stream.concat(Clues.POINTS.stream(), FIRST.stream())
                    .map(Captions::stem)
                    .forEach(stems::add);
        }
        return stems;
    }

    private static Set<String> stems(Stream<Text> texts) {
        Set<String> stems = new HashSet<>();
        texts.flatMap(text -> Stream.of(Language.values()).map(text::in))
                .flatMap(words -> Stream.of(Spelling.fold(words).split("\\P{L}+", -1)))
                .forEach(word -> stems.add(stem(word)));
        return stems;
    }

    private static String stem(String word) {
        return word.substring(0, Math.min(STEM, word.length()));
    }
}
