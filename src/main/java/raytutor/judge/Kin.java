package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Expr.Tuple;
import raytutor.formula.Function;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Identity;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.sheet.Link;

/** Finds where a value that is no step comes from: an earlier value again, or one operation on what is at hand. */
record Kin(Known known, Memory memory, Habit habit, Worked worked) {
    private static final int PAIRED = 6;
    private static final Name U = Link.name("U");
    private static final Name W = Link.name("W");
    private static final Expr LENGTH = Function.LENGTH.of(U);
    private static final Expr SQUARE = Operator.TIMES.of(U, U);
    private static final Expr NEGATIVE = new Expr.Negation(U);
    private static final Expr IN_8_BITS = Operator.TIMES.of(Num.whole(255), U);
    private static final Expr RECIPROCAL = Operator.OVER.of(Num.whole(1), U);
    private static final List<Expr> OF_A_NUMBER = List.of(
            NEGATIVE,
            SQUARE,
            Function.SQRT.of(U),
            RECIPROCAL,
            Operator.TIMES.of(Num.whole(2), U),
            Operator.OVER.of(U, Num.whole(2)),
            IN_8_BITS);
    private static final List<Expr> OF_AN_ANGLE = List.of(
            Operator.OVER.of(Operator.TIMES.of(U, Symbol.PI), Num.whole(180)),
            Operator.MINUS.of(Num.whole(180), U),
            Function.ARCCOS.of(U),
            Function.COS.of(U));
    private static final List<Expr> MEASURES = List.of(LENGTH, SQUARE);
    private static final List<Expr> OF_A_VECTOR = List.of(NEGATIVE, Function.NORMALIZE.of(U), IN_8_BITS);
    private static final List<Expr> OF_TWO =
            List.of(Operator.MINUS.of(U, W), Operator.PLUS.of(U, W), Operator.TIMES.of(U, W), Operator.OVER.of(U, W));
    private static final List<Expr> OF_TWO_VECTORS =
            List.of(Operator.MINUS.of(U, W), Operator.PLUS.of(U, W), Operator.CROSS.of(U, W), Operator.EACH.of(U, W));

    /** A given, a true quantity or an earlier value. */
    private record AtHand(Value value, Value exact, List<Jotting> source) {
        static AtHand of(Value truth) {
            return new AtHand(truth, truth, List.of());
        }
    }

    /** The same value as an earlier one, perhaps with fewer digits. */
    Optional<Identity> repeat() {
        if (worked.form().compareTo(Form.BARE) > 0) {
            return Optional.empty();
        }
        Spread typed = Habit.asTyped(worked.written(), worked.value());
        List<Jotting> recent = memory.recent();
        // The very number counts before one that it may be a rounding of.
        boolean isThere = recent.stream()
                .anyMatch(earlier -> !earlier.form().isAside()
                        && earlier.value().size() == worked.value().size()
                        && Numbers.same(earlier.value(), worked.value()));
        for (Jotting earlier : recent) {
            Value value = earlier.value();
            boolean named = worked.chain().name().isPresent()
                    && worked.chain().name().equals(earlier.chain().name());
            boolean plain = Numbers.same(value, worked.value())
                    || (!isThere
                            && !isNormalised(value)
                            && (named
                                    || Habit.decimals(worked.written()) > 0
                                    || worked.answer().roughly()));
            if (value.size() == worked.value().size()
                    && (!earlier.form().isAside()
                            || (earlier.form() == Form.UNWORKED
                                    && earlier.standing().isTainted()))
                    && typed.holds(value)
                    && plain) {
                Identity same = earlier.identity;
                Standing standing = same.standing().isTainted() ? Standing.CARRIED : same.standing();
                return Optional.of(new Identity(standing, same.quantities(), same.exact(), List.of(earlier), false));
            }
            for (Value child : earlier.worked.offspring()) {
                if (worked.value().size() == 1 && worked.cell().holds(child)) {
                    return Optional.of(from(child, List.of(earlier)));
                }
            }
        }
        return Optional.empty();
    }

    /** (1, 0, 0) after (0.93, 0, 0) is no rounding. */
    private boolean isNormalised(Value earlier) {
        return earlier.size() == 3
                && Math.abs(Numbers.length(worked.value()) - 1) < 1e-9
                && Math.abs(Numbers.length(earlier) - 1) > 0.02;
    }

    /** Of the problem's own quantities. Among so many, only an exact match is more than chance. */
    Optional<Identity> ofTheProblem() {
        List<Quantity> pool =
                Stream.concat(known.steps().stream(), known.pieces().stream()).toList();
        for (Quantity quantity : pool) {
            Value truth = quantity.truth().orElseThrow();
            if (!quantity.isStep() && truth.size() == worked.value().size() && isExactly(truth)) {
                return Optional.of(new Identity(Standing.KIN, List.of(quantity), truth, List.of(), false));
            }
        }
        if (isListOfSteps() || known.steps().stream().anyMatch(this::isParallel)) {
            return Optional.of(Identity.of(Standing.KIN, worked.value(), List.of()));
        }
        for (Quantity quantity : worked.exacts().isEmpty() ? known.steps() : pool) {
            Value truth = quantity.truth().orElseThrow();
            boolean sure = !worked.exacts().isEmpty();
            List<Value> kin = new ArrayList<>(worked.value().size() == 1 ? truth.components() : List.of());
            if (sure && worked.value().size() == 1) {
                truth.components().forEach(component -> kin.add(component.times(component)));
            }
            if (truth.shape().isMatrix() && quantity.isGiven()) {
                kin.add(diagonal(truth));
            }
            for (Expr formula : sure ? unary(truth) : List.of(NEGATIVE)) {
                Valuation.evaluated(formula, Map.of("U", truth)).ifPresent(kin::add);
            }
            for (Value value : kin) {
                if (value.size() == worked.value().size() && isExactly(value)) {
                    return Optional.of(Identity.of(Standing.KIN, value, List.of()));
                }
            }
        }
        return Optional.empty();
    }

    /** The factors of a scaling. */
    private static Value diagonal(Value matrix) {
        int columns = matrix.shape().columns();
        return Vector.of(IntStream.range(0, Math.min(3, matrix.shape().rows()))
                .mapToDouble(i -> matrix.get(i * columns + Math.min(i, columns - 1)))
                .toArray());
    }

    /** As (t₀, t₁) or (t, u, v). */
    private boolean isListOfSteps() {
        return worked.value().size() > 1
                && (Habit.decimals(worked.written()) > 0 || worked.value().size() == 2)
                && IntStream.range(0, worked.value().size())
                        .allMatch(i -> worked.value().get(i) != 0
                                && known.steps().stream()
                                        .flatMap(step -> step.isStep() ? step.truth().stream() : Stream.empty())
                                        .flatMap(truth -> worked.value().size() == 2
                                                ? truth.components().stream()
                                                : Stream.of(truth))
                                        .anyMatch(truth -> truth.size() == 1
                                                && worked.looseCell().holds(i, truth.get(0))));
    }

    /** A direction may be kept at any length, to spare the roots. */
    private boolean isParallel(Quantity step) {
        Value truth = step.truth().orElseThrow();
        Value own = worked.exacts().isEmpty() ? worked.value() : worked.exacts().get(0);
        return step.isStep()
                && !known.isGoal(step)
                && own.size() == 3
                && truth.size() == 3
                && Math.abs(Numbers.length(truth) - 1) < 1e-9
                && Numbers.length(own) > 1.5
                && Numbers.same(Numbers.times(own, 1 / Numbers.length(own)), truth);
    }

    private boolean isExactly(Value truth) {
        return worked.exacts().stream().anyMatch(exact -> Numbers.same(exact, truth))
                || (worked.cell().holds(truth)
                        && (worked.exacts().isEmpty() || truth.size() > 1 || Habit.decimals(worked.written()) > 2));
    }

    private List<Expr> unary(Value of) {
        if (of.size() == 1) {
            return worked.value().size() > 1
                    ? List.of()
                    : Stream.concat(OF_A_NUMBER.stream(), OF_AN_ANGLE.stream()).toList();
        }
        return of.shape().isMatrix() ? List.of() : worked.value().size() == 1 ? MEASURES : OF_A_VECTOR;
    }

    /** Of the givens and the last few values. */
    Optional<Identity> ofTheSheet() {
        List<AtHand> hand = new ArrayList<>();
        for (Jotting earlier : memory.recent()) {
            if (earlier.standing() != Standing.GIVEN
                    && earlier.form() != Form.MENTIONED
                    && earlier.form() != Form.EQUATION) {
                hand.add(new AtHand(earlier.value(), earlier.exact(), List.of(earlier)));
            }
        }
        List<AtHand> paired = new ArrayList<>(hand.subList(0, Math.min(PAIRED, hand.size())));
        known.own()
                .forEach(method -> method.givens().values().forEach(given -> {
                    hand.add(AtHand.of(given));
                    paired.add(AtHand.of(given));
                }));
        for (AtHand one : hand) {
            for (Expr formula : unary(one.value)) {
                Optional<Identity> found = tried(formula, one, one);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        for (AtHand one : paired) {
            for (AtHand other : paired) {
                for (Expr formula : one.equals(other) ? List.<Expr>of() : binary(one, other)) {
                    Optional<Identity> found = tried(formula, one, other);
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        }
        return assembled();
    }

    /** Two numbers make too many others for that to be a reason to tick one. They can only show a slip carried on. */
    private List<Expr> binary(AtHand one, AtHand other) {
        boolean vector = worked.value().size() > 1;
        if (one.value.size() > 1 && other.value.size() > 1) {
            return vector ? OF_TWO_VECTORS : List.of(Operator.TIMES.of(U, W));
        } else if (one.value.size() > 1) {
            return vector ? OF_TWO.subList(1, 4) : List.of();
        }
        boolean slipped = Stream.of(one, other)
                .flatMap(each -> each.source.stream())
                .anyMatch(source -> !source.standing().isRight());
        return vector || other.value.size() > 1 || !slipped ? List.of() : OF_TWO;
    }

    private Optional<Identity> tried(Expr formula, AtHand one, AtHand other) {
        Optional<Value> value = Valuation.evaluated(formula, Map.of("U", one.value, "W", other.value));
        // A byte may be off by one, which of a small number says nothing.
        if (value.isEmpty()
                || value.get().size() != worked.value().size()
                || (formula.equals(IN_8_BITS) && Numbers.size(worked.value()) < 5)) {
            return Optional.empty();
        }
        Spread near = worked.cell()
                .widened(i -> formula.equals(IN_8_BITS)
                        ? 1
                        : 0.02 * Math.abs(worked.value().get(i)));
        if (!near.holds(value.get())) {
            return Optional.empty();
        }
        Value exact = Valuation.evaluated(formula, Map.of("U", one.exact, "W", other.exact))
                .orElse(value.get());
        boolean fits = formula.equals(IN_8_BITS)
                ? worked.cell().widened(i -> 1).meets(Spread.of(exact).hull(Spread.of(value.get())))
                : worked.exacts().stream().anyMatch(own -> Numbers.same(own, exact))
                        || (Habit.asTyped(worked.written(), worked.value()).holds(exact)
                                && Habit.decimals(worked.written()) > 0)
                        || worked.cell().meets(Spread.of(exact).hull(Spread.of(value.get())));
        return fits
                ? Optional.of(from(
                        exact,
                        Stream.concat(one.source.stream(), other.source.stream())
                                .distinct()
                                .toList()))
                : Optional.empty();
    }

    /** A vector of numbers that were worked out one by one, or one such number out of a vector. */
    private Optional<Identity> assembled() {
        List<Jotting> sources = new ArrayList<>();
        List<Expr> parts = worked.written() instanceof Tuple tuple ? tuple.items() : List.of(worked.written());
        for (Expr part : !worked.form().showsWork() ? parts : List.<Expr>of()) {
            if (part instanceof Num number && (parts.size() > 1 || Numbers.isTelling(Scalar.of(number.value())))) {
                memory.recall(number)
                        .filter(back ->
                                back.taints() && !back.source().standing().isRight())
                        .filter(back -> back.source().value().size() == 1 || parts.size() == 1)
                        .ifPresent(back -> sources.add(back.source()));
            }
        }
        return sources.isEmpty() ? Optional.empty() : Optional.of(from(worked.value(), sources));
    }

    private static Identity from(Value exact, List<Jotting> sources) {
        Standing standing = Standing.KIN;
        for (Jotting source : sources) {
            standing = source.standing().isTainted()
                    ? Standing.CARRIED
                    : source.standing() == Standing.STRANGE && standing == Standing.KIN ? Standing.STRANGE : standing;
        }
        return Identity.of(standing, exact, sources);
    }
}
