package raytutor.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Solution;
import raytutor.topic.Solver;

/** Decides, with the whole sheet in view, whether a step's name on another value is the learner's own or a slip. */
record Misnomers(Hindsight sheet, Reached reached) {

    /** By its own formula, or by the work that goes on from it. After the step's right value, only a formula will do. */
    boolean isMeant(Jotting value, Quantity named) {
        boolean byAnotherMethod = value.identity.byName()
                && value.quantity()
                        .filter(step -> !step.isOf(named.method().topic()))
                        .isPresent();
        boolean isAnotherGoal = sheet.isGoal(value)
                && !sheet.clues(value).isSymbolOf(named)
                && sheet.values.stream()
                        .anyMatch(other -> other != value
                                && other.quantity().equals(Optional.of(named))
                                && (value.form().showsWork()
                                        ? other.identity.byName()
                                        : other.form().showsWork()
                                                && other.chain().line()
                                                        < value.chain().line()
                                                && other.misnamed.isEmpty()));
        if ((value.form() == Form.DEFINED && byAnotherMethod) || isAnotherGoal) {
            return true;
        }
        if (isAnotherResult(value, named)
                || isSwapped(value, named)
                || isExchanged(value, named)
                || goesOnAsASlip(value, named)
                || isLeftRaw(value, named)
                || isTheWrongRoot(value, named)
                || new Captions(sheet).calls(value, named)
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

    /** Books that weigh A with u have a w among their u and v. Two results that have only changed places are a slip. */
    private boolean isAnotherResult(Jotting value, Quantity named) {
        return value.form() == Form.BARE
                && named.isResult()
                && !value.identity.byName()
                && named.truth()
                        .filter(truth -> truth.size() == value.value().size())
                        .isPresent()
                && value.identity.quantities().stream().anyMatch(Quantity::isResult)
                && sheet.values.stream()
                        .noneMatch(other -> other.misnamed.isPresent()
                                && other.identity.quantities().stream().noneMatch(Quantity::isResult))
                && !sheet.isBuiltOn(named, value);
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
        String name = Memory.plain(value.chain().name().orElse(""));
        return name.chars().filter(Character::isLetter).count() > 1
                && !value.identity.byName()
                && value.form() == Form.BARE
                && sheet.values.stream()
                        .anyMatch(other -> other.misnamed
                                .filter(step -> !step.equals(named)
                                        && value.identity.quantities().contains(step))
                                .isPresent());
    }

    /** Some books take the two edges in the other order, and u and v with them. The sheet then shows it. */
    private boolean isExchanged(Jotting value, Quantity named) {
        boolean isMutual = named.isResult()
                && !value.identity.byName()
                && sheet.values.stream()
                        .anyMatch(other -> other != value
                                && named.is(other.exact())
                                && other.misnamed
                                        .filter(step -> step.isResult() && step.is(value.exact()))
                                        .isPresent());
        List<Integer> numbered = sheet.known.steps().stream()
                .filter(step -> step.isStep()
                        && step.isOf(named.method().topic())
                        && step.id().matches("\\D+[12]")
                        && !step.isResult())
                .limit(2)
                .map(this::placeOf)
                .toList();
        return isMutual
                && numbered.size() == 2
                && numbered.get(0) <= numbered.get(1)
                && sheet.values.stream().noneMatch(other -> other.form() == Form.EQUATION);
    }

    /** How many values come before the first that equals the step. */
    private int placeOf(Quantity step) {
        return (int) sheet.values.stream()
                .filter(value -> !(value.standing() == Standing.GIVEN && value.identity.byName()))
                .takeWhile(value -> !step.is(value.exact()))
                .count();
    }

    /** It is no step, and a result that it would lead to in this step's place stands where the true one should. */
    private boolean goesOnAsASlip(Jotting value, Quantity named) {
        if (value.standing() == Standing.STEP || !named.isStep() || sheet.hasSlip()) {
            return false;
        }
        Solution truth = named.method();
        Map<String, Value> followed = Solver.follow(truth.topic(), truth.givens(), Map.of(named.id(), value.exact()))
                .values();
        return sheet.known.results().stream()
                .filter(result -> !result.equals(named) && followed.containsKey(result.id()))
                .filter(result -> sheet.values.stream().noneMatch(other -> result.is(other.exact())))
                .map(result -> followed.get(result.id()))
                .anyMatch(wrong -> sheet.after(value).stream()
                        .anyMatch(later -> later.isTelling()
                                && later.value().size() == wrong.size()
                                && later.worked.cell().holds(wrong)));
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
