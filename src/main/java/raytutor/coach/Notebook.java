package raytutor.coach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import raytutor.coach.Assessment.Graded;
import raytutor.coach.Assessment.Illegible;
import raytutor.coach.Assessment.NewGivens;
import raytutor.coach.Assessment.OfValue;
import raytutor.coach.Assessment.Unjudged;
import raytutor.document.Block;
import raytutor.document.Report;
import raytutor.document.Style;
import raytutor.formula.Digits;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.judge.Judge;
import raytutor.judge.Mark;
import raytutor.judge.Marked;
import raytutor.judge.Verdict;
import raytutor.language.BadInput;
import raytutor.language.Language;
import raytutor.language.Text;
import raytutor.notation.PlainText;
import raytutor.sheet.Restating;
import raytutor.sheet.Statement;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.StatementReader;
import raytutor.topic.Entry.Step;
import raytutor.topic.Exercise;
import raytutor.topic.Exercise.Goal;
import raytutor.topic.Solution;
import raytutor.topic.Topic;

/** The lines written for one problem, judged as a sheet's are. Immutable. */
public final class Notebook {
    private static final Pattern SPELLED_OUT = Pattern.compile("=[^=]*\\p{L}[^=]*[=≈]");

    /**
     * What a line came to, which is nothing if it is no calculation.
     *
     * @param next the notebook with that line in it
     * @param otherMethod the method that the line is a right step of, where it is none of the present one
     */
    public record Written(List<Assessment> assessments, Notebook next, Optional<Topic> otherMethod) {
        Written(List<Assessment> assessments, Notebook next) {
            this(assessments, next, Optional.empty());
        }

        boolean isGraded() {
            return assessments.stream().anyMatch(Graded.class::isInstance);
        }

        boolean isRight() {
            return isGraded()
                    && assessments.stream().allMatch(each -> !(each instanceof Graded graded) || graded.isRight());
        }
    }

    private final Exercise exercise;
    private final List<Note> notes;
    private final String waiting;
    private @Nullable Marked marked;

    public Notebook(Exercise exercise) {
        this(exercise, List.of());
    }

    private Notebook(Exercise exercise, List<Note> notes) {
        this(exercise, notes, "");
    }

    private Notebook(Exercise exercise, List<Note> notes, String waiting) {
        this.waiting = waiting;
        this.exercise = exercise;
        this.notes = notes;
    }

    public Exercise exercise() {
        return exercise;
    }

    /** Any line of a sheet. A bare value is that of the asked formula: a step, a component, or a part such as b². */
    public Written write(String typed, Optional<Expr> asked) {
        Written written = add(typed, asked);
        boolean isForeign =
                !written.assessments.isEmpty() && written.assessments.stream().allMatch(Unjudged.class::isInstance);
        // A wrong value alone may be a slip, but one beside its formula shows what was meant.
        boolean isSpelledOut = written.isGraded()
                && !written.isRight()
                && SPELLED_OUT.matcher(typed).find();
        return isForeign || isSpelledOut
                ? new Written(written.assessments, written.next, otherMethod(typed, Optional.empty()))
                : written;
    }

    /** Another method in which this wrong value of a step is right. */
    Optional<Topic> methodThatFits(Name step, String value) {
        return new Notebook(exercise).add(value, Optional.of(step)).isRight()
                ? Optional.empty()
                : otherMethod(value, Optional.of(step));
    }

    private Optional<Topic> otherMethod(String typed, Optional<Name> asked) {
        return exercise.methods().stream()
                .filter(method -> method != exercise.topic())
                .filter(method -> {
                    Exercise other = exercise.by(method);
                    Optional<Expr> theirs =
                            asked.flatMap(other.solution()::step).map(Step::name);
                    Written written = new Notebook(other).add(typed, theirs);
                    return written.isRight()
                            && written.assessments.stream()
                                    .anyMatch(each -> each instanceof OfValue value
                                            && value.subject() instanceof Name name
                                            && other.solution().step(name).isPresent());
                })
                .findFirst();
    }

    /** The same lines, judged by another method of the problem as it was set. */
    public Notebook by(Exercise other) {
        return new Notebook(
                other,
                notes.stream()
                        .map(note -> note.asked()
                                        .filter(place -> !isIn(other, place))
                                        .isPresent()
                                ? new Note(note.typed(), "", Optional.empty(), Optional.empty(), note.told())
                                : note)
                        .toList());
    }

    /** Whether a step or a piece means the same by another method. */
    private boolean isIn(Exercise other, Expr place) {
        return place.all(Name.class).stream()
                .allMatch(name -> other.solution().has(name)
                        && exercise.solution().has(name)
                        && other.solution()
                                .value(name)
                                .sameAs(exercise.solution().value(name)));
    }

    public List<String> lines() {
        return notes.stream().map(Note::typed).toList();
    }

    /** Words in answer to the question about the outcome, or an outcome's id. */
    Written claim(String words) {
        return claim(words, words);
    }

    /** The outcome that a typed line stands for, as "no" does for a miss. */
    Written claim(String outcome, String typed) {
        return add(new Note(typed, "⇒ " + outcome, Optional.empty(), Optional.of(Mark.OUTCOME), false));
    }

    /** With a step that the learner was told, rounded. They may go on from that, or from the exact value. */
    Notebook told(Name step, Value printed) {
        String value = PlainText.of(Digits.exactly(printed)).in(Language.EN);
        return with(Note.telling(step, value));
    }

    /** The steps that have a right value. */
    Set<Name> settled() {
        Set<Name> settled = new HashSet<>(marked().answered());
        notes.stream()
                .filter(Note::told)
                .forEach(note -> settled.add((Name) note.asked().orElseThrow()));
        return settled;
    }

    /** Whether the outcome has been named rightly, with or without work. */
    boolean hasOutcome() {
        return Report.isOutcomeNamed(marked());
    }

    /** Whether the settled steps bear the outcome out. */
    boolean isDecided() {
        return Question.isDecided(exercise.solution(), settled())
                || (exercise.goal().outcome() && !missing().outcome());
    }

    /** What is left of the goal. The outcome is left until it is named beside work that bears it out. */
    Goal missing() {
        return marked().missing();
    }

    /** The solution as it follows from the learner's right values, with their rounding. */
    Solution asWritten() {
        return marked().asWritten();
    }

    /** Whether a slip changed the outcome, or rounding alone could. */
    List<Text> notes() {
        return marked().notes();
    }

    /** Of all the lines as one sheet, where a later value replaces an earlier one. */
    public Verdict verdict() {
        return marked().verdict();
    }

    /** Whether the outcome is named rightly, and only the work behind it is missing. */
    public boolean isAGuess() {
        return hasOutcome() && missing().outcome() && missing().results().isEmpty() && verdict() == Verdict.INCOMPLETE;
    }

    /** The last word on each subject, as a sheet has it. */
    List<Graded> standing() {
        return marked().marks().stream()
                .filter(mark -> !notes.get(mark.line() - 1).told())
                .map(assessor()::of)
                .filter(Graded.class::isInstance)
                .map(Graded.class::cast)
                .toList();
    }

    /** The lines as {@code check} reports them. */
    public List<Block> report(Style style) {
        return new Report("", lines(), marked(), style).blocks();
    }

    /** The same, giving nothing away. */
    public List<Block> reportSoFar(Style style) {
        return new Report("", lines(), marked().withoutTrueValues(), style).blocks();
    }

    private Marked marked() {
        if (marked == null) {
            List<String> texts = new ArrayList<>();
            Set<Object> later = new HashSet<>();
            for (int at = notes.size() - 1; at >= 0; at--) {
                texts.add(
                        0,
                        notes.get(at).subject().map(later::add).orElse(true)
                                ? notes.get(at).text()
                                : "");
            }
            List<Statement> statements = StatementReader.read(texts);
            Map<Chain, Expr> asked = new HashMap<>();
            for (Statement statement : statements) {
                if (statement instanceof Chain chain
                        && chain.first().line() > 0
                        && chain.label().isEmpty()) {
                    Note note = notes.get(chain.first().line() - 1);
                    note.asked()
                            .filter(any -> note.text().startsWith(chain.first().text()))
                            .ifPresent(place -> asked.put(chain, place));
                }
            }
            marked = Judge.mark(exercise, statements, asked);
        }
        return marked;
    }

    private Written add(String typed, Optional<Expr> asked) {
        LoneLine line = new LoneLine(typed, exercise.topic());
        if (exercise.isOwn() && new Restating(exercise).changesGivens(line.chains(), !notes.isEmpty())) {
            return restated(typed);
        }
        boolean answers = asked.isPresent()
                && line.isBare()
                && !goesOn(typed, line.chains().stream().findFirst());
        return add(answers ? Note.answering(asked.get(), typed) : line.note());
    }

    /** A given that is refused may only lack another, as an angle lacks its axis, so it waits for the next. */
    private Written restated(String typed) {
        Restating restating = new Restating(exercise);
        try {
            Exercise posed = restating.changedBy(StatementReader.read(List.of(typed, waiting)));
            return new Written(List.of(new NewGivens(posed)), this);
        } catch (BadInput refused) {
            return waiting.isEmpty()
                    ? new Written(
                            List.of(new Illegible(refused.text(), OptionalInt.empty())),
                            new Notebook(exercise, notes, typed))
                    : new Notebook(exercise, notes).restated(typed);
        }
    }

    /** "= 16" goes on from "Δ = 100 − 84". With a value far from that one, it is the next answer. */
    private boolean goesOn(String typed, Optional<Chain> chain) {
        if (!typed.strip().matches("[=≈].*")
                || notes.isEmpty()
                || notes.get(notes.size() - 1).told()) {
            return false;
        }
        Optional<Value> now = chain.flatMap(Chain::value)
                .flatMap(link -> Evaluator.NUMBERS.attempt(link.expr()).value());
        return marked().marks().stream()
                .filter(mark -> mark.line() == notes.size())
                .anyMatch(mark -> mark.value().isEmpty()
                        ? mark.subject().isPresent()
                        : now.filter(value ->
                                        value.distance(mark.value().get()) <= 0.05 + 0.01 * Math.abs(value.get(0)))
                                .isPresent());
    }

    private Assessor assessor() {
        return new Assessor(exercise, notes, marked());
    }

    private Notebook with(Note note) {
        List<Note> longer = new ArrayList<>(notes);
        longer.add(note);
        return new Notebook(exercise, longer);
    }

    private Written add(Note note) {
        Notebook next = with(note);
        List<Mark> marks = next.marked().marks().stream()
                .filter(mark -> mark.line() == next.notes.size())
                .toList();
        boolean claims = marks.stream().anyMatch(mark -> mark.read() instanceof Mark.Claimed);
        if (claims && marks.size() == 1 && note.subject().isEmpty()) {
            return add(note.settling(Optional.of(Mark.OUTCOME)));
        }
        List<Assessment> assessments = marks.stream().map(next.assessor()::of).toList();
        boolean graded = assessments.stream().anyMatch(Graded.class::isInstance);
        // A line that settles nothing takes the place of no other.
        Notebook kept = graded || note.subject().isEmpty() ? next : with(note.settling(Optional.empty()));
        Stream<Assessment> own =
                assessments.stream().filter(each -> !graded || !(each instanceof Unjudged aside) || aside.isFalse());
        return new Written(Stream.concat(next.slipsNewlySeen(this), own).toList(), kept);
    }

    /** A line that passed may turn out to be the slip, once the next shows what it was meant for. */
    private Stream<Assessment> slipsNewlySeen(Notebook before) {
        return marked().marks().stream()
                .filter(mark -> mark.verdict() == Verdict.WRONG && mark.line() < notes.size())
                .filter(mark -> before.marked().marks().stream()
                        .noneMatch(was -> was.line() == mark.line() && was.verdict() == Verdict.WRONG))
                .map(mark -> new Unjudged(
                        Text.of(
                                        "coach.looking-back",
                                        notes.get(mark.line() - 1).typed().strip())
                                .then(mark.finding().message()),
                        true));
    }
}
