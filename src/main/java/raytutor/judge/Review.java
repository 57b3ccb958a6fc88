package raytutor.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Solution;
import raytutor.topic.Solver;

/**
 * Looks back over a pass, as a teacher does who has reached the last line. A wrong value sends the search back to the
 * line that is at fault. A name that later lines bear out is the learner's own, and one that they do not is a slip.
 */
final class Review {
    private final Pass pass;
    private final Reached reached;
    private final Map<Chain, Ruling> rulings;
    private final Hindsight sheet;
    private final Blame blame;

    Review(Pass pass, Reached reached, Map<Chain, Ruling> rulings) {
        this.pass = pass;
        this.reached = reached;
        this.rulings = rulings;
        sheet = new Hindsight(pass);
        blame = new Blame(sheet, rulings.keySet());
    }

    /** Adds to the rulings, and returns whether another pass is needed. Each kind of finding waits for the one before. */
    boolean findsMore() {
        if (sheet.known.exercise.isEmpty()
                || sheet.values.stream()
                        .allMatch(value -> value.identity.byName()
                                && value.misnamed.isEmpty()
                                && value.worked.feeds().isEmpty())) {
            return false;
        }
        int before = rulings.size();
        for (Runnable look :
                List.<Runnable>of(this::acquit, this::traceFirstFault, this::traceResult, this::convictMisnamed)) {
            if (rulings.size() == before) {
                look.run();
            }
        }
        return rulings.size() > before;
    }

    private void rule(Jotting value, Ruling ruling) {
        rulings.putIfAbsent(value.chain(), ruling);
    }

    private void convict(Culprit culprit) {
        rule(culprit.value(), new Ruling.Convicted(culprit.place()));
    }

    private List<Judged.Weighed> faults() {
        return pass.judged.stream()
                .filter(judged -> judged instanceof Judged.Weighed
                        && pass.corrections.voiding(judged).isEmpty())
                .map(Judged.Weighed.class::cast)
                .filter(valued -> valued.jotting().standing() == Standing.WRONG
                        && valued.jotting().form() != Form.UNWORKED
                        && !rulings.containsKey(valued.jotting().chain()))
                .toList();
    }

    private void acquit() {
        faults().stream()
                .filter(fault -> fault.broken().isEmpty() && isBorneOut(fault.jotting()))
                .forEach(fault -> rule(fault.jotting(), new Ruling.Acquitted()));
    }

    /** Not the step that it is named for, but used to get a right value. A number with its sign lost is used so too. */
    private boolean isBorneOut(Jotting value) {
        if (!value.identity.byName()) {
            return false;
        }
        Quantity named = value.quantity().orElseThrow();
        if (!sheet.isVindicated(value)) {
            return isRelettered(value, named);
        } else if (named.isGiven() || sheet.known.isGoal(named) || named.is(Numbers.times(value.value(), -1))) {
            return value.form() == Form.DEFINED && !named.isResult();
        }
        return value.form() != Form.BARE
                || (value.isTelling()
                        && sheet.known.steps().stream().noneMatch(given -> given.isGiven() && given.is(value.value())));
    }

    /** Books give u, v and w to the corners in other orders. All of them are there, and the work on them is right. */
    private boolean isRelettered(Jotting value, Quantity named) {
        List<Quantity> results = sheet.known.results();
        return named.isResult()
                && value.chain().name().filter(letter -> letter.length() == 1).isPresent()
                && results.stream().anyMatch(result -> result.is(value.value()))
                && results.stream()
                        .allMatch(result -> sheet.values.stream().anyMatch(other -> result.is(other.exact())))
                && sheet.isBuiltOn(named, value);
    }

    /** A false link among written values is its own fault. Any other may be the first that shows of an earlier one. */
    private void traceFirstFault() {
        faults().stream()
                .filter(fault -> fault.broken()
                        .filter(link -> link.gives().reading().isNumeric()
                                || link.gives().source() == Meanings.Source.WRITTEN)
                        .isEmpty())
                .map(Judged.Weighed::jotting)
                .findFirst()
                .flatMap(fault ->
                        blame.before(fault, ids(fault.quantity().filter(any -> fault.form() != Form.DEFINED))))
                .ifPresent(this::convict);
    }

    private void traceResult() {
        new WrongResult(sheet, reached, blame)
                .find()
                .filter(result -> !rulings.containsKey(result.value().chain()))
                .ifPresent(result -> {
                    Optional<Culprit> earlier = blame.before(
                                    result.value(), ids(result.place().filter(sheet.known::isGoal)))
                            .or(() -> result.place()
                                    .filter(goal -> result.value().standing() == Standing.STRANGE
                                            && !sheet.clues(result.value()).callsItTheAnswer(goal))
                                    .flatMap(goal -> blame.explanation(result.value(), List.of())));
                    if (earlier.isEmpty()
                            && sheet.before(result.value()).stream()
                                    .anyMatch(value -> value.standing().isTainted()
                                            && value.quantity().isEmpty())) {
                        rule(result.value(), new Ruling.Excused());
                    } else {
                        convict(earlier.orElse(result));
                    }
                });
    }

    private static List<String> ids(Optional<Quantity> step) {
        return step.map(Quantity::id).stream().toList();
    }

    private void convictMisnamed() {
        for (Jotting value : sheet.values) {
            if (value.misnamed.isPresent()
                    && value.chain().mood() == Mood.STATED
                    && sheet.isWork(value)
                    && !isMeant(value, value.misnamed.get())) {
                // The next pass shows what follows from it.
                convict(blame.explanation(value, ids(value.misnamed)).orElse(new Culprit(value, value.misnamed)));
                return;
            }
        }
    }

    /** By its own formula, or by the work that goes on from it. After the step's right value, only a formula will do. */
    private boolean isMeant(Jotting value, Quantity named) {
        boolean byAnotherMethod = value.identity.byName()
                && value.quantity()
                        .filter(step -> !step.isOf(named.method().topic()))
                        .isPresent();
        boolean isAnotherGoal = sheet.isGoal(value)
                && value.form().showsWork()
                && !sheet.clues(value).isSymbolOf(named)
                && sheet.values.stream()
                        .anyMatch(other -> other != value
                                && other.identity.byName()
                                && other.quantity().equals(Optional.of(named)));
        if ((value.form() == Form.DEFINED && byAnotherMethod) || isAnotherGoal) {
            return true;
        }
        // Books that weigh A with u have a w among their u and v. Two results that have only changed places are a slip.
        boolean exchanged = value.form() == Form.BARE
                && named.isResult()
                && !value.identity.byName()
                && named.truth()
                        .filter(truth -> truth.size() == value.value().size())
                        .isPresent()
                && value.identity.quantities().stream().anyMatch(Quantity::isResult)
                && sheet.values.stream()
                        .noneMatch(other -> other.misnamed.isPresent()
                                && other.identity.quantities().stream().noneMatch(Quantity::isResult));
        if ((exchanged && !sheet.isBuiltOn(named, value))
                || isSwapped(value, named)
                || isLeftRaw(value, named)
                || isTheWrongRoot(value, named)
                || misleads(value, named)) {
            return false;
        }
        if (named.id().equals("t")
                && sheet.isGoal(value)
                && !value.chain().label().isEmpty()
                && !sheet.clues(value).isFinal()) {
            // As in “and leaves at t = 7”.
            return true;
        }
        boolean mayBeOwn = value.identity.byName()
                || sheet.isVindicated(value)
                || value.chain().name().filter(word -> word.length() > 3).isEmpty();
        boolean goesOn = sheet.after(value).stream()
                .anyMatch(later -> later.standing().isTainted() || (mayBeOwn && sheet.isEvidence(later)));
        boolean overturns = value.form() != Form.DEFINED
                && (!value.identity.byName() || sheet.clues(value).isFinal())
                && sheet.before(value).stream()
                        .anyMatch(earlier -> earlier.standing() == Standing.STEP
                                && earlier.identity.byName()
                                && named.is(earlier.exact())
                                && (!sheet.isGoal(value)
                                        || sheet.clues(value).isFinal()
                                        || earlier.chain()
                                                .name()
                                                .equals(value.chain().name())));

        return goesOn || (reached.isComplete() && !overturns && !isIdle(value, named));
    }

    /** With no line to bear out another meaning, a step's own symbol means that step, and so does any name of a goal. */
    private boolean isIdle(Jotting value, Quantity named) {
        boolean bySymbol = value.chain().label().isEmpty() && sheet.clues(value).isSymbolOf(named);
        boolean forAGoal = sheet.known.isGoal(named)
                && (value.standing() != Standing.STEP
                        || (!sheet.isVindicated(value)
                                && named.mistaken().stream().anyMatch(wrong -> Numbers.same(wrong, value.exact()))));
        return value.form() == Form.BARE
                && (bySymbol || forAGoal)
                && !value.identity.byName()
                && !sheet.isGoal(value)
                && !sheet.isBuiltOn(named, value)
                && sheet.after(value).stream()
                        .noneMatch(later -> named.is(later.exact())
                                && (!forAGoal || sheet.clues(later).suggests(later.exact())));
    }

    /** Letters and numbers may be dealt out in any order, but θi is no name for θt while θt stands for something else. */
    private boolean isSwapped(Jotting value, Quantity named) {
        return value.chain()
                        .name()
                        .filter(word -> Memory.plain(word)
                                        .chars()
                                        .filter(Character::isLetter)
                                        .count()
                                > 1)
                        .isPresent()
                && !value.identity.byName()
                && value.form() == Form.BARE
                && sheet.values.stream()
                        .anyMatch(other -> other.misnamed
                                .filter(step -> !step.equals(named)
                                        && value.identity.quantities().contains(step))
                                .isPresent());
    }

    /** Half of b, say, where a wrong outcome follows that only the full b's formula gives for it. */
    private boolean misleads(Jotting value, Quantity named) {
        Solution truth = named.method();
        return reached.isDenied()
                && value.chain().line() <= reached.deniedAt()
                && named.isStep()
                && !Solver.follow(truth.topic(), truth.givens(), Map.of(named.id(), value.value()))
                        .outcome()
                        .map(Outcome::name)
                        .equals(truth.outcome().map(Outcome::name));
    }

    /** “It hits at t = 7”, with the t that is the hit nowhere beside it. */
    private boolean isTheWrongRoot(Jotting value, Quantity named) {
        return value.form() == Form.BARE
                && named.id().equals("t")
                && named.truth().isPresent()
                && value.identity.quantities().stream()
                        .noneMatch(step -> step.place().equals(named.place()))
                && sheet.clues(value).isTheHit()
                && sheet.values.stream()
                        .noneMatch(
                                other -> other.chain().line() == value.chain().line() && named.is(other.exact()))
                && value.identity.quantities().stream()
                        .anyMatch(step ->
                                step.isResult() && step.isOf(named.method().topic()));
    }

    /** A unit vector's symbol with the vector that it is made from, and nothing to show that it was ever normalised. */
    private boolean isLeftRaw(Jotting value, Quantity named) {
        return value.form() == Form.BARE
                && value.identity.quantities().stream()
                        .anyMatch(step -> step.isStep() && step.id().equals(named.id() + "_raw"))
                && !value.identity.byName()
                && !sheet.isVindicated(value)
                && sheet.after(value).stream()
                        .allMatch(later -> later.form() == Form.BARE && sheet.isGoal(later) && later.identity.byName())
                && !sheet.isWritten(named);
    }
}
