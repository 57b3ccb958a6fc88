package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.language.Text;
import raytutor.topic.Entry.Misjudgement;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.OutcomeName;
import raytutor.topic.Solution;
import raytutor.topic.Solver;

/** Where the learner's values lead, beside the outcome that is true. */
final class Leads {
    /** A problem is near a border if moving one given by this share of its size crosses it. */
    private static final double BORDER = 0.01;

    private final Pass pass;
    private final Solution truth;
    private final Outcome actual;

    Leads(Pass pass, Outcome actual) {
        this.pass = pass;
        this.actual = actual;
        truth = pass.known.own().get(0);
    }

    /** By the exercise's method or by another. */
    boolean isTrue(OutcomeName claimed) {
        return claimed.covers(actual.name())
                || pass.known.methods().stream().anyMatch(method -> leadsTo(method, claimed));
    }

    /** An outcome that is not the true one may come from rounding, from a slip, or from a known misjudgement. */
    Finding untrue(OutcomeName claimed) {
        if (leadsTo(pass.papers.honest(truth).paper().flow(), claimed)) {
            return isNearBorder()
                    ? Finding.of(
                            Verdict.CORRECT,
                            Text.of("judge.outcome-by-rounding", actual.name().words()))
                    : Finding.of(Verdict.IMPRECISE, Text.of("judge.outcome-lost-in-rounding"));
        }
        boolean followed = pass.papers.hasSlip()
                && pass.known.methods().stream()
                        .anyMatch(method ->
                                leadsTo(pass.papers.own(method).paper().flow(), claimed));
        if (followed || pass.memory.hasUnfollowedSlip()) {
            return Finding.of(Verdict.CARRIED, Text.of("judge.follows"));
        }
        return actual.mistakes().stream()
                .filter(mistake -> ends(mistake, claimed) && mistake.when().holds(truth.evaluator()))
                .map(mistake -> Finding.named(mistake.id(), mistake.says()))
                .findFirst()
                .orElse(Finding.of(Verdict.WRONG, Text.of("judge.outcome-wrong")));
    }

    private boolean ends(Misjudgement mistake, OutcomeName claimed) {
        return mistake.claims().equals(claimed.id())
                || claimed.kindOf().filter(mistake.claims()::equals).isPresent()
                || truth.topic().outcomes().stream()
                        .anyMatch(name -> name.id().equals(mistake.claims()) && claimed.covers(name));
    }

    private static boolean leadsTo(Solution flow, OutcomeName claimed) {
        return endOf(flow).filter(claimed::covers).isPresent();
    }

    private static Optional<OutcomeName> endOf(Solution flow) {
        return flow.outcome().map(Outcome::name);
    }

    private boolean differs(Solution flow) {
        return !endOf(flow)
                .map(OutcomeName::id)
                .equals(Optional.of(actual.name().id()));
    }

    private boolean isNearBorder() {
        for (Map.Entry<String, Value> given : truth.givens().entrySet()) {
            Value value = given.getValue();
            for (int nudge = 0; nudge < 2 * value.size() && !value.shape().isMatrix(); nudge++) {
                List<Scalar> moved = new ArrayList<>(value.components());
                moved.set(
                        nudge / 2,
                        Scalar.of(value.get(nudge / 2) + (nudge % 2 == 0 ? BORDER : -BORDER) * Numbers.size(value)));
                Map<String, Value> givens = new HashMap<>(truth.givens());
                givens.put(given.getKey(), moved.size() == 1 ? moved.get(0) : new Vector(moved));
                if (differs(Solver.follow(truth.topic(), givens, Map.of()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether honest rounding has led to another test than the true one, after which nothing is left to compute. */
    boolean roundingStops() {
        Solution honest = pass.papers.honest(truth).paper().flow();
        return honest.outcome()
                .filter(test -> test.stops() && !test.equals(actual))
                .isPresent();
    }

    List<Text> notes() {
        Solution honest = pass.papers.honest(truth).paper().flow();
        Solution own = pass.papers.own(truth).paper().flow();
        if (differs(honest)) {
            return isNearBorder()
                    ? List.of(Text.of("judge.near-border", actual.name().words()))
                    : List.of();
        }
        return endOf(own)
                .filter(any -> differs(own))
                .map(led -> Text.of(
                        "judge.slip-changes-outcome", led.words(), actual.name().words()))
                .stream()
                .toList();
    }
}
