package raytutor.judge;

import java.util.List;
import java.util.Optional;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Identity;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.judge.cause.Diagnosis;
import raytutor.judge.rounding.Habit;

/**
 * Weighs a value against its name. Under one of the workbook's names it is that step, if it can be.
 *
 * @param countsFromOne whether the sheet has a t₂, so that its t₁ is the workbook's t₀
 */
record Naming(Identifier identifier, Clues clues, boolean countsFromOne) {

    /** The step itself, right or carried; nothing if it is neither. */
    Optional<Jotting> plainly(Quantity named) {
        if (!named.admits(worked().value()) || isMisprint(named)) {
            return Optional.empty();
        } else if (named.isGiven()) {
            boolean copied = named.truth()
                    .filter(Habit.USUAL.cell(worked().written(), worked().value())::holds)
                    .isPresent();
            return copied ? Optional.of(jotting(identity(Standing.GIVEN, named))) : Optional.empty();
        }
        return identifier
                .as(named)
                .or(() -> isAccepted(named, false) ? Optional.of(identity(Standing.STEP, named)) : Optional.empty())
                .or(() -> identifier.carriedAs(named))
                .or(() -> isAccepted(named, true) ? Optional.of(identity(Standing.CARRIED, named)) : Optional.empty())
                .map(this::jotting);
    }

    boolean isAccepted(Quantity named, boolean carried) {
        Papers papers = identifier.papers();
        return (!carried || papers.hasSlip())
                && new Diagnosis(
                                carried ? papers.own(named.method()) : papers.honest(named.method()),
                                named.place(),
                                worked().cell())
                        .accepted()
                        .isPresent();
    }

    boolean isMisprint(Quantity named) {
        return identifier.known().exercise.stream()
                .flatMap(exercise -> exercise.misprints().stream())
                .anyMatch(misprint -> misprint.printed().sameAs(worked().value())
                        && Known.valueOf(named.method(), misprint.of())
                                .filter(named::is)
                                .isPresent());
    }

    /** A misprinted number is one wherever it stands. A misprinted vector may be the true value of another step. */
    boolean isMisprint() {
        return worked().value().size() == 1
                && worked().chain().links().size() > 1
                && identifier.known().exercise.stream()
                        .flatMap(exercise -> exercise.misprints().stream())
                        .anyMatch(misprint -> misprint.printed().sameAs(worked().value()));
    }

    /** For a value that has no name, or is not what its name says. */
    Jotting otherwise(Optional<Quantity> named) {
        return named.filter(step -> step.admits(worked().value()))
                .map(step -> new Misnaming(this, step).jotting())
                .orElseGet(() -> jotting(identifier.byValue(clues.loosely())));
    }

    Jotting notAs(Quantity named) {
        return jotting(identity(isOnlyCoarse(named) ? Standing.COARSE : Standing.WRONG, named));
    }

    /** 3 is a rounding of 3.2, but not where a known mistake gives just 3. */
    boolean isOnlyCoarse(Quantity named) {
        return identifier.isCoarse(named)
                && !isMisprint(named)
                && new Diagnosis(identifier.papers().own(named.method()), named.place(), worked().cell())
                        .knownMistake()
                        .isEmpty();
    }

    Identity identity(Standing standing, Quantity quantity) {
        Value exact = standing.isRight()
                ? quantity.truth().filter(worked().cell()::holds).orElse(identifier.exact())
                : identifier.exact();
        return new Identity(standing, List.of(quantity), exact, List.of(), true);
    }

    Jotting as(Standing standing, Optional<Quantity> quantity) {
        return jotting(new Identity(standing, quantity.stream().toList(), worked().value(), List.of(), false));
    }

    Jotting jotting(Identity identity) {
        return new Jotting(worked(), identity, Optional.empty());
    }

    private Worked worked() {
        return identifier.worked();
    }
}
