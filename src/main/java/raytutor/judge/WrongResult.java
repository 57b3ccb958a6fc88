package raytutor.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Value;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.language.Spelling;
import raytutor.sheet.Lexicon;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Solution;

/** Finds a value that is put forward as a result, or that an outcome rests on, and is not what it should be. */
record WrongResult(Hindsight sheet, Reached reached, Blame blame) {
    Optional<Culprit> find() {
        for (Quantity goal : sheet.known.goals()) {
            Optional<Jotting> claimed =
                    lastLike(goal).filter(value -> reached.lacks(goal) ? standsFor(value, goal) : spoils(value, goal));
            if (claimed.isPresent()) {
                return Optional.of(new Culprit(claimed.get(), Optional.of(goal)));
            }
        }
        if (sheet.hasSlip()) {
            return Optional.empty();
        }
        return astrayBeforeTheOutcome()
                .or(this::lastStrange)
                .or(this::misspelt)
                .map(value -> new Culprit(value, hinted(value)))
                .or(this::misconverted)
                .or(this::lookingLikeAResult)
                .or(new Captions(sheet)::belied)
                .or(new Lookalikes(sheet, reached)::find);
    }

    /** The last value of a goal's shape, unless it is a goal or already marked. */
    private Optional<Jotting> lastLike(Quantity goal) {
        int size = goal.truth().orElseThrow().size();
        return sheet.last(value -> value.value().size() == size && isPutForward(value, goal))
                .filter(value -> value.standing().compareTo(Standing.STRANGE) <= 0 && !sheet.isGoal(value));
    }

    private boolean isPutForward(Jotting value, Quantity goal) {
        boolean convertsAResult = value.standing() == Standing.KIN
                && value.feeds().stream().anyMatch(feed -> feed.standing() == Standing.STEP && sheet.isGoal(feed))
                && !isOpposite(value, goal);
        boolean counts =
                (sheet.isWork(value) && !isRemark(value)) || (value.form() != Form.MENTIONED && isCalled(value, goal));
        return value.form() != Form.EQUATION && value.chain().mood() == Mood.STATED && counts && !convertsAResult;
    }

    /** A number in the words that follow a calculation on its line. */
    private boolean isRemark(Jotting value) {
        return value.chain().links().size() == 1
                && value.chain().label().size() > 3
                && value.value().size() == 1
                && sheet.before(value).stream()
                        .anyMatch(earlier ->
                                earlier.chain().line() == value.chain().line());
    }

    /** For a goal that the sheet has not reached. */
    private boolean standsFor(Jotting value, Quantity goal) {
        boolean called = isCalled(value, goal);
        boolean closes = sheet.after(value).stream()
                .noneMatch(later -> sheet.isWork(later)
                        && later.identity.sources().isEmpty()
                        && later.standing() != Standing.STRANGE);
        if (called) {
            return value.standing() == Standing.STRANGE
                    || (closes && !value.identity.byName())
                    || isOutOfASlip(value, goal, closes);
        }
        boolean shown = !value.feeds().isEmpty()
                || value.form() != Form.BARE
                || sheet.values.stream().filter(sheet::isWork).count() > 2
                || value.isNearMissOf(goal);
        boolean isAnotherAngle = goal.isAngle()
                && value.isAngle()
                && value.standing() != Standing.STEP
                && value.chain().name().isPresent();
        return !reached.isDenied()
                && closes
                && (isAnotherAngle
                        || isNoUnitVector(value, goal)
                        || (value.standing() == Standing.STRANGE && shown)
                        || isOutOfASlip(value, goal, true));
    }

    private boolean isNoUnitVector(Jotting value, Quantity goal) {
        return value.value().size() == 3
                && value.standing() == Standing.KIN
                && sheet.clues(value).speaksOfAUnitVector()
                && Math.abs(Numbers.length(goal.truth().orElseThrow()) - 1) < 1e-9
                && Math.abs(Numbers.length(value.value()) - 1) > 0.05;
    }

    private boolean isOutOfASlip(Jotting value, Quantity goal, boolean closes) {
        return closes
                && !value.identity.byName()
                && (value.standing().compareTo(Standing.KIN) >= 0 || value.form() != Form.BARE)
                && blame.explanation(value, List.of(goal.id())).isPresent();
    }

    /** For a goal that stands right further up, and is then given again otherwise. */
    private boolean spoils(Jotting value, Quantity goal) {
        if (sheet.isVindicated(value)) {
            return false;
        } else if (isNamedLike(value, goal)) {
            return true;
        } else if (value.standing() == Standing.STRANGE) {
            return isCalled(value, goal) || value.isNearMissOf(goal) || hasAGoalsName(value);
        }
        boolean isResult = value.identity.quantities().stream().anyMatch(Quantity::isResult);
        boolean closes = sheet.after(value).stream().noneMatch(sheet::isWork);
        boolean isPut = value.chain()
                        .name()
                        .map(Spelling::fold)
                        .filter(Lexicon.ANSWERS::contains)
                        .isPresent()
                || (value.form() == Form.BARE
                        && (isOpposite(value, goal) || sheet.clues(value).isFinal()));
        return closes && isPut && value.value().size() > 1 && !isResult;
    }

    /** As t_out is like t_far, where the right t_far stands only among the numbers that it is chosen from. */
    private boolean isNamedLike(Jotting value, Quantity goal) {
        int stem = goal.id().indexOf('_') + 1;
        return stem > 0
                && value.standing() != Standing.STEP
                && value.form() == Form.BARE
                && value.chain()
                        .name()
                        .filter(word -> word.startsWith(goal.id().substring(0, stem)))
                        .isPresent()
                && sheet.values.stream()
                        .filter(other -> goal.is(other.exact()))
                        .noneMatch(other -> isCalled(other, goal));
    }

    private boolean hasAGoalsName(Jotting value) {
        return value.form() == Form.BARE
                && value.chain().name().isPresent()
                && sheet.before(value).stream()
                        .anyMatch(earlier -> sheet.isGoal(earlier)
                                && earlier.chain().name().equals(value.chain().name()));
    }

    private boolean isCalled(Jotting value, Quantity goal) {
        return sheet.clues(value).callsItTheAnswer(goal);
    }

    private static boolean isOpposite(Jotting value, Quantity step) {
        return value.isTelling() && step.is(Numbers.times(value.exact(), -1));
    }

    /** Where the work left the right road for good, before it came to a wrong outcome. */
    private Optional<Jotting> astrayBeforeTheOutcome() {
        boolean proven = !reached.restsOnNothing()
                && reached.missing().results().isEmpty()
                && sheet.last(sheet::isWork)
                        .filter(value -> value.standing() == Standing.STRANGE)
                        .isEmpty();
        if (!reached.isDenied() || proven) {
            return Optional.empty();
        }
        Optional<Jotting> first = Optional.empty();
        for (Jotting value : sheet.values) {
            if (sheet.isWork(value) && value.chain().line() <= reached.deniedAt() && !sheet.isVindicated(value)) {
                boolean merelyKin = value.standing() == Standing.KIN
                        && value.form() != Form.EQUATION
                        && value.quantity().isEmpty();
                if (value.standing() == Standing.STRANGE || merelyKin) {
                    first = first.or(() -> Optional.of(value));
                } else if (sheet.isEvidence(value)) {
                    first = Optional.empty();
                }
            }
        }
        return first;
    }

    /** Of an unfinished sheet, if an outcome rests on it or its name says what it should be. */
    private Optional<Jotting> lastStrange() {
        return sheet.last(value ->
                        value.standing() == Standing.STRANGE && sheet.isWork(value) && !sheet.isVindicated(value))
                .filter(value -> !reached.isComplete()
                        && (reached.restsOnNothing()
                                || hinted(value)
                                        .filter(step -> !sheet.isWritten(step))
                                        .isPresent()));
    }

    /** On an unfinished sheet, a name such as tca is held to what it means in its method. */
    private Optional<Jotting> misspelt() {
        return sheet.values.stream()
                .filter(value -> !reached.isComplete()
                        && !value.identity.byName()
                        && value.misnamed.isEmpty()
                        && value.form() != Form.EQUATION
                        && !sheet.isVindicated(value))
                .filter(value -> value.standing() == Standing.STRANGE
                        || (!value.isTelling() && !sheet.clues(value).suggests(value.exact())))
                .filter(value ->
                        value.chain().name().filter(word -> word.length() > 1).isPresent()
                                && sheet.clues(value).namesakes().stream()
                                        .anyMatch(step -> step.isStep() && step.admits(value.value())))
                .findFirst();
    }

    private Optional<Quantity> hinted(Jotting value) {
        return sheet.clues(value).loosely().stream()
                .filter(step -> step.isStep() && step.admits(value.value()))
                .findFirst();
    }

    /** What π makes of an angle that is a result is that angle in other units, and no other. */
    private Optional<Culprit> misconverted() {
        return sheet.values.stream()
                .filter(value ->
                        value.form() == Form.DEFINED && value.quantity().isEmpty() && !sheet.isUsed(value))
                .filter(value -> value.chain().links().stream()
                        .anyMatch(link -> link.isRead()
                                && link.expr() instanceof Binary product
                                && !product.operator().isSum()
                                && product.contains(Symbol.PI::equals)
                                && !product.contains(Call.class::isInstance)
                                && (value.isAngle()
                                        || product.contains(
                                                node -> node instanceof Num number && number.value() % 90 == 0))))
                .flatMap(value -> sheet.known.goals().stream()
                        .filter(goal -> goal.isAngle()
                                && value.feeds().stream().anyMatch(feed -> isInEitherUnit(feed, goal))
                                && !isInEitherUnit(value, goal))
                        .map(goal -> new Culprit(value, Optional.of(goal))))
                .findFirst();
    }

    private static boolean isInEitherUnit(Jotting value, Quantity angle) {
        Value degrees = angle.truth().orElseThrow();
        return Stream.of(degrees, Numbers.times(degrees, Math.PI / 180))
                .anyMatch(truth -> Numbers.same(truth, value.exact())
                        || value.worked.looseCell().holds(truth));
    }

    /** A result that the exercise does not ask for is still held to a vector that plainly resembles it. */
    private Optional<Culprit> lookingLikeAResult() {
        for (Jotting value : sheet.values) {
            boolean open = value.value().size() > 1
                    && !value.identity.byName()
                    && value.chain().mood() == Mood.STATED;
            for (Quantity result : open ? sheet.known.results() : List.<Quantity>of()) {
                if (result.admits(value.value()) && isTakenFor(value, result)) {
                    return Optional.of(new Culprit(value, Optional.of(result)));
                }
            }
        }
        return Optional.empty();
    }

    /** The far point of a sphere is on it too. */
    private boolean isAtARoot(Jotting point, Solution method) {
        return sheet.known.results().stream()
                .flatMap(result -> result.truth().filter(truth -> truth.size() == 1).stream())
                .flatMap(root -> Known.along(method, root.get(0)).stream())
                .anyMatch(point.worked.cell()::holds);
    }

    private boolean isTakenFor(Jotting value, Quantity result) {

        if (result.is(value.exact())
                || (!result.id().equals("P")
                        && Numbers.pointAlike(value.exact(), result.truth().orElseThrow()))
                || sheet.clues(value).isACheck()) {
            return false;
        } else if (value.form() == Form.BARE
                && sheet.clues(value).isFinal()
                && result.id().equals("P")) {
            return (value.standing() == Standing.STRANGE && !isAtARoot(value, result.method()))
                    || result.is(Numbers.times(value.exact(), -1));
        } else if (sheet.isWritten(result) || (sheet.isVindicated(value) && value.standing() == Standing.STRANGE)) {
            return false;
        }
        // A camera's results are all directions, and a mirrored one makes another camera.
        boolean allDirections = sheet.known.results().stream().allMatch(other -> other.admits(value.value()));
        return value.standing() == Standing.STRANGE
                ? value.form() == Form.BARE && value.isNearMissOf(result)
                : value.standing() == Standing.KIN && allDirections && isOpposite(value, result);
    }
}
