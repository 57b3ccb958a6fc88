package raytutor.judge.rounding;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import raytutor.formula.Digits;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.judge.rounding.Paper.Penned;
import raytutor.topic.Entry.Step;

/**
 * One way in which a careful person could have got from the paper to a value, through the steps that are left out. The
 * first runs each keep to one manner throughout. The later ones are seeded, and mix them.
 */
final class Replay {
    static final int PLAIN_RUNS = 10;

    /** Runs after these are made only for a value that is just out of reach, and try rarer ways. */
    static final int USUAL_RUNS = 32;

    /** In what a run keeps to. */
    private enum Manner {
        FROM_PAPER,
        ROUNDING_EVERYTHING,
        FROM_MEMORY,
        ROUNDING_STEPS,
        ROUNDING_PRODUCTS,
        MIXED
    }

    private final Paper paper;
    private final Habit habit;
    private final Map<Name, Expr> supposed;
    private final Manner manner;
    private final boolean byFigures;
    private final int run;
    private final SplittableRandom dice;
    private final Map<String, Value> values = new HashMap<>();
    /** A wrong formula may lead back to itself. */
    private final Set<Name> begun = new HashSet<>();

    private final Evaluator evaluator = new Evaluator(values);

    Replay(Paper paper, Habit habit, Map<Name, Expr> supposed, int run) {
        this.paper = paper;
        this.habit = habit;
        this.supposed = supposed;
        this.run = run;
        manner = run < PLAIN_RUNS ? Manner.values()[run % 5] : Manner.MIXED;
        byFigures = run / 5 % 2 == 1;
        dice = new SplittableRandom(run);
    }

    Optional<Value> of(Expr formula) {
        Expr whole = paper.hasPieces() ? byReciprocal(formula).mapChildren(this::withPieces) : formula;
        findValues(whole);
        if (manner == Manner.ROUNDING_EVERYTHING
                || manner == Manner.ROUNDING_PRODUCTS
                || (manner == Manner.MIXED && dice.nextInt(3) == 0)) {
            boolean some = run >= USUAL_RUNS && run % 2 == 0;
            boolean sums = manner == Manner.MIXED ? dice.nextBoolean() : manner == Manner.ROUNDING_EVERYTHING;
            return evaluator.byHand(whole, part -> some && dice.nextBoolean() ? part : rounded(part), sums);
        }
        return evaluator.valueOf(whole);
    }

    private void findValues(Expr node) {
        if (node instanceof Binary binary) {
            findValues(binary.left());
            findValues(binary.right());
        } else if (!(node instanceof Name name)) {
            node.children().forEach(this::findValues);
        } else if (begun.add(name) && !values.containsKey(name.id())) {
            valueOf(name).ifPresent(value -> values.put(name.id(), value));
        }
    }

    /** Where 1/det is written, a division may use that. */
    private Expr byReciprocal(Expr node) {
        if (run % 2 == 1
                && node instanceof Binary quotient
                && quotient.operator() == Operator.OVER
                && !(quotient.left() instanceof Num)) {
            Expr reciprocal = Operator.OVER.of(Num.whole(1), quotient.right());
            Penned written = paper.at(reciprocal);
            return written == null ? node : Operator.TIMES.of(quotient.left(), Digits.exactly(written.value()));
        }
        return node;
    }

    private Expr withPieces(Expr node) {
        Penned written = node instanceof Name ? null : paper.at(node);
        if (written == null) {
            return byReciprocal(node).mapChildren(this::withPieces);
        }
        Value value = taken(node, written);
        Name piece = new Name("#" + values.size(), node, value.shape());
        values.put(piece.id(), value);
        return piece;
    }

    private Optional<Value> valueOf(Name name) {
        Penned written = paper.at(name);
        Value given = paper.truth.givens().get(name.id());
        if (written != null && !supposed.containsKey(name)) {
            return Optional.of(taken(name, written));
        } else if (given != null) {
            // A given such as 1/3 is jotted down like any step.
            return Optional.of(manner == Manner.MIXED ? jotted(given) : given);
        }
        Expr formula = supposed.get(name);
        List<Step> forms = formula == null ? paper.forms(name) : List.of();
        if (formula == null && forms.isEmpty()) {
            return Optional.empty();
        }
        return of(formula == null ? forms.get(run % forms.size()).formula() : formula)
                .map(this::jotted);
    }

    private Value jotted(Value value) {
        boolean rounds = manner == Manner.MIXED
                ? dice.nextInt(4) > 0
                : manner == Manner.ROUNDING_STEPS || manner == Manner.ROUNDING_EVERYTHING;
        return rounds ? value.map(number -> Scalar.of(rounded(number.value()))) : value;
    }

    private Value taken(Expr place, Penned written) {
        Value value = written.value();
        boolean fromMemory = manner == Manner.MIXED
                ? dice.nextBoolean()
                : manner == Manner.FROM_MEMORY || manner == Manner.ROUNDING_PRODUCTS;
        if (!fromMemory) {
            return value;
        }
        boolean afresh = !written.wrong() && (manner == Manner.MIXED ? dice.nextInt(3) == 0 : byFigures);
        double unit = habit.unit(value.distance(Scalar.of(0)));
        Optional<Value> held = afresh
                ? (place instanceof Name name
                                ? Optional.ofNullable(paper.truth.values().get(name.id()))
                                : paper.truth.evaluator().attempt(place).value())
                        .filter(truth -> truth.distance(value) <= 2 * unit)
                : workedAgain(place).filter(worked -> worked.distance(value) <= unit);
        return held.orElseGet(() -> written.wrong() && manner == Manner.MIXED
                ? value.map(number -> Scalar.of(number.value() + written.unit() * hiddenDigits(number)))
                : value);
    }

    private Optional<Value> workedAgain(Expr place) {
        List<Expr> formulas = paper.formulas(place);
        return formulas.isEmpty() || (formulas.get(0) instanceof Name given && given.equals(place))
                ? Optional.empty()
                : of(formulas.get(0));
    }

    private double hiddenDigits(Scalar number) {
        double side = dice.nextBoolean() ? 0.5 : -0.5;
        return habit.cuts() ? Math.signum(number.value()) * (side + 0.5) : side;
    }

    private double rounded(double number) {
        return habit.round(number, byFigures, manner == Manner.MIXED && run % 5 == 0 ? 1 : 0);
    }
}
