package raytutor.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Name;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Identity;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Solution;

/**
 * A value that is not the step or given that it is named for. It is a slip, unless it is plainly something else that
 * makes sense. Then it is misnamed, and the lines after it decide.
 */
final class Misnaming {
    private final Naming naming;
    private final Quantity named;
    private final Identifier identifier;
    private final Clues clues;
    private final Worked worked;

    Misnaming(Naming naming, Quantity named) {
        this.naming = naming;
        this.named = named;
        identifier = naming.identifier();
        clues = naming.clues();
        worked = identifier.worked();
    }

    Jotting jotting() {
        if (named.isGiven()) {
            return besideGiven();
        } else if (naming.isMisprint(named)) {
            return naming.notAs(named);
        } else if (named.isBeyondTheGivens()) {
            return naming.otherwise(Optional.empty());
        }
        return asAChannel()
                .or(this::asOneOfItsKind)
                .or(this::byTheMethodInUse)
                .or(this::asAnAside)
                .or(this::asAnotherStep)
                .orElseGet(this::asAnythingElse);
    }

    /** A given's name may be used again: for its unit vector, or for something that a formula defines. */
    private Jotting besideGiven() {
        Identity other = identifier.byValue(clues.loosely());
        boolean telling = Numbers.isTelling(worked.value());
        boolean isOther = telling
                && (other.standing() == Standing.STEP
                        || (other.standing() == Standing.KIN
                                && Numbers.pointAlike(named.truth().orElseThrow(), other.exact())));
        boolean amidWork = identifier.memory().hasWork()
                && (other.standing() == Standing.CARRIED
                        || (telling && worked.value().size() == 1)
                        || !worked.chain().rows().isEmpty()
                        || !worked.chain().label().isEmpty());
        Optional<Quantity> restated = named.restated().filter(step -> step.admits(worked.value()));
        boolean madeSense = isOther
                || other.standing() == Standing.STEP
                || (worked.form().showsWork() && other.standing() != Standing.STRANGE);
        if (restated.isPresent() && !madeSense) {
            return naming.plainly(restated.get()).orElseGet(() -> naming.notAs(restated.get()));
        }
        return naming.jotting(
                worked.form().showsWork() || isOther || amidWork ? other : naming.identity(Standing.WRONG, named));
    }

    /** A colour may be worked out one channel at a time, each under the colour's name. */
    private Optional<Jotting> asAChannel() {
        boolean isInARow = worked.value().size() == 1
                && identifier.memory().recent().stream()
                        .anyMatch(earlier -> earlier.value().size() == 1 && earlier.standing() != Standing.GIVEN);
        return named.truth().filter(truth -> truth.size() > 1 && isInARow).stream()
                .flatMap(truth -> truth.components().stream())
                .filter(worked.looseCell()::holds)
                .findFirst()
                .map(channel -> naming.jotting(Identity.of(Standing.KIN, channel, List.of())));
    }

    /** Where the working shows no step called t, as a box's does not, it is the letter of any wall's t. */
    private Optional<Jotting> asOneOfItsKind() {
        String letter = worked.chain().name().orElse("");
        Solution method = named.method();
        boolean isFree = letter.length() == 1
                && method.topic()
                        .names()
                        .byId(letter)
                        .flatMap(method::step)
                        .filter(step -> !method.isQuiet(step))
                        .isEmpty();
        if (!isFree) {
            return Optional.empty();
        }
        Identity other = identifier.byValue(clues.loosely());
        boolean isOne = named.id().startsWith(letter)
                && other.standing() == Standing.STEP
                && other.quantities().stream()
                        .anyMatch(step ->
                                step.id().startsWith(letter) && !step.id().equals(letter) && !step.isResult());
        return isOne ? Optional.of(naming.jotting(other)) : Optional.empty();
    }

    /** The same step, reached with the roundings of another method that the learner follows. */
    private Optional<Jotting> byTheMethodInUse() {
        return firstRight(clues.namesakes().stream().filter(other -> !differs(other) && isInUse(other.method())))
                .map(naming::jotting);
    }

    private boolean isInUse(Solution method) {
        return identifier.memory().recent().stream()
                .filter(earlier -> earlier.standing() == Standing.STEP)
                .flatMap(earlier -> earlier.quantity().stream())
                .anyMatch(step -> step.isOf(method.topic()));
    }

    /** “The viewport's corner is at s = 1”, said after s is found, is about another s. */
    private Optional<Jotting> asAnAside() {
        boolean inSentence = isInSentence(worked.chain())
                || identifier.memory().recent().stream()
                        .anyMatch(earlier ->
                                earlier.chain().line() == worked.chain().line()
                                        && earlier.standing() == Standing.STRANGE
                                        && isInSentence(earlier.chain()));
        boolean aside = inSentence
                && worked.form() == Form.BARE
                && !Numbers.isTelling(worked.value())
                && !clues.speaksOfTheResult()
                && (named.truth().isEmpty() || (isFoundAbove() && (isLetter() || !clues.isSymbolOf(named))));
        return aside ? Optional.of(naming.as(Standing.STRANGE, Optional.empty())) : Optional.empty();
    }

    private boolean isFoundAbove() {
        return identifier.memory().all.stream()
                .anyMatch(earlier -> earlier.standing() == Standing.STEP && includesNamed(earlier.identity));
    }

    /** What its name means by another method, or a step that is numbered otherwise. */
    private Optional<Jotting> asAnotherStep() {
        boolean settled = isOneOfSeveral()
                || named.truth().isEmpty()
                || (naming.countsFromOne() && named.id().length() > 1);
        return firstRight(alternatives())
                .map(right -> new Jotting(worked, right, settled ? Optional.empty() : Optional.of(named)));
    }

    private Stream<Quantity> alternatives() {
        boolean renumbered =
                isOneOfSeveral() || naming.countsFromOne() || named.id().length() == 1;
        return Stream.concat(
                clues.namesakes().stream()
                        .filter(other -> differs(other) && (worked.form() != Form.BARE || isOpen(other))),
                renumbered ? clues.siblings().stream().filter(this::differs) : Stream.empty());
    }

    /** One who has worked out |N| is normalising N, and has not chosen the method that does without. */
    private boolean isOpen(Quantity namesake) {
        return identifier.memory().recent().stream()
                .filter(earlier -> earlier.identity.byName() && earlier.standing() == Standing.STEP)
                .flatMap(earlier -> earlier.quantity().stream())
                .noneMatch(step -> step.place() instanceof Name name
                        && name.look() instanceof Call
                        && !namesake.method().has(name));
    }

    private Jotting asAnythingElse() {
        Optional<Identity> carried = Stream.concat(
                        alternatives(), clues.namesakes().stream().filter(other -> isInUse(other.method())))
                .flatMap(other -> identifier.carriedAs(other).stream())
                .findFirst();
        if (carried.isPresent()) {
            return naming.jotting(carried.get());
        }
        Identity other = identifier.byValue(
                List.of(named), !isBareSymbol() || !worked.chain().label().isEmpty());
        if (other.quantities().contains(named) && !other.sources().isEmpty()) {
            return naming.jotting(other);
        } else if (other.standing() == Standing.STEP && includesNamed(other)) {
            // Another method leaves more out, and so reaches further. That does not make this step right.
            return naming.notAs(named);
        } else if (other.standing() == Standing.CARRIED && (worked.isTainted() || isUnfollowed(other))) {
            return naming.jotting(naming.identity(Standing.CARRIED, named));
        } else if (isOneOfSeveral()) {
            return other.standing() == Standing.KIN && named.id().equals("P")
                    ? naming.jotting(other)
                    : naming.notAs(named);
        }
        return mayBeMeant(other) ? new Jotting(worked, other, Optional.of(named)) : naming.notAs(named);
    }

    /** Whether it comes from a slip that has no place in any method, such as a false equation. */
    private static boolean isUnfollowed(Identity other) {
        return other.sources().stream()
                .anyMatch(source ->
                        source.standing().isTainted() && source.quantity().isEmpty());
    }

    private boolean mayBeMeant(Identity other) {
        boolean mirrored = (named.isResult() || isBareSymbol())
                && worked.value().size() > 1
                && named.is(Numbers.times(other.exact(), -1));
        boolean leftRaw = other.standing() == Standing.GIVEN
                && isBareSymbol()
                && !clues.namesakes().stream().allMatch(this::isOpen);
        // A result's own symbol may be borrowed for another step, but not for twice itself.
        boolean scaled = named.isResult()
                && clues.isSymbolOf(named)
                && other.standing() == Standing.KIN
                && other.quantities().isEmpty()
                && worked.value().size() == 1
                && Stream.of(2.0, 0.5).anyMatch(factor -> named.is(Numbers.times(other.exact(), factor)));
        return other.standing().isRight()
                && !scaled
                && !mirrored
                && !leftRaw
                && (isDeclared(other) || speaksForItself(other));
    }

    /** By its formula, its equation, its sentence, or a name that is only like the step's. */
    private boolean isDeclared(Identity other) {
        boolean isStep = other.standing() == Standing.STEP;
        return worked.form() == Form.DEFINED
                || other.sources().stream().anyMatch(source -> source.form() == Form.EQUATION)
                || (isStep && worked.form() == Form.EQUATION)
                || (isStep && isInSentence(worked.chain()) && !clues.speaksOfTheResult())
                || !clues.isSymbolOf(named);
    }

    /** Books use single letters in many ways, but none has another meaning for edge2. */
    private boolean speaksForItself(Identity other) {
        boolean isStep = other.standing() == Standing.STEP;

        boolean isOtherStep = other.quantities().stream()
                .anyMatch(step -> step.id().startsWith(named.id() + "_")
                        || (isLetter()
                                && (!named.isResult()
                                        || step.isResult()
                                        || step.id().length() == 1)));
        return Numbers.isTelling(worked.value())
                && (worked.form() == Form.COMPUTED || (isStep && isOtherStep))
                && (isStep || !(identifier.known().isGoal(named) || (named.isResult() && !isLetter())));
    }

    private Optional<Identity> firstRight(Stream<Quantity> steps) {
        return steps.flatMap(step -> identifier.as(step).stream()).findFirst();
    }

    private boolean differs(Quantity other) {
        return other.truth().filter(named::is).isEmpty();
    }

    private boolean includesNamed(Identity identity) {
        return !identity.quantities().stream().allMatch(this::differs);
    }

    private boolean isOneOfSeveral() {
        return worked.chain().mood() == Mood.OFFERED || worked.chain().mood() == Mood.FORKED;
    }

    private boolean isLetter() {
        return worked.chain().name().filter(word -> word.length() == 1).isPresent();
    }

    private boolean isBareSymbol() {
        return worked.form() == Form.BARE && clues.isSymbolOf(named);
    }

    private static boolean isInSentence(Chain chain) {
        return chain.label().size() > 2;
    }
}
