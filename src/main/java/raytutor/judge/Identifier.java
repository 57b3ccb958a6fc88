package raytutor.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Identity;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.Jotting.Worked;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Reach;
import raytutor.judge.rounding.Spread;
import raytutor.topic.Entry.Step;
import raytutor.topic.Tolerance;

/** Finds which quantity a value is, by its numbers. */
record Identifier(Known known, Memory memory, Papers papers, Habit habit, Worked worked) {
    /** Rounding seldom moves a value further, so only a name makes it worth replaying a step that lies beyond. */
    private static final double NEAR = 0.08;

    Optional<Identity> as(Quantity quantity) {
        return isRightFor(quantity)
                ? Optional.of(new Identity(
                        Standing.STEP, List.of(quantity), quantity.truth().orElse(worked.value()), List.of(), true))
                : Optional.empty();
    }

    Optional<Identity> carriedAs(Quantity quantity) {
        return papers.hasSlip() && quantity.admits(worked.value()) && reaches(papers.own(quantity.method()), quantity)
                ? Optional.of(new Identity(Standing.CARRIED, List.of(quantity), exact(), List.of(), true))
                : Optional.empty();
    }

    private boolean isRightFor(Quantity quantity) {
        return quantity.admits(worked.value())
                && (isPlainly(quantity)
                        || (!quantity.isGiven() && reaches(papers.honest(quantity.method()), quantity)));
    }

    private boolean isPlainly(Quantity quantity) {
        return quantity.truth().filter(cell(quantity)::holds).isPresent() || isByFormula(quantity);
    }

    /** A teacher's own rule for digits is about the value, and no formula excuses it. */
    private boolean isByFormula(Quantity quantity) {
        return habit.tolerance().equals(Tolerance.USUAL)
                && worked.exacts().stream().anyMatch(quantity::is);
    }

    /** An angle may be given in whole degrees. What a formula makes whole has no digits to hide. */
    private Spread cell(Quantity quantity) {
        if (quantity.isWhole()
                && habit.drifts()
                && worked.value().components().stream().allMatch(x -> Numbers.isWhole(x.value()))) {
            return Spread.of(worked.value());
        }
        return quantity.isAngle() && habit.tolerance().equals(Tolerance.USUAL) && Numbers.size(worked.value()) >= 10
                ? worked.cell().hull(Habit.asTyped(worked.written(), worked.value()))
                : worked.cell();
    }

    private boolean reaches(Reach reach, Quantity quantity) {
        for (Expr formula : reach.paper().formulas(quantity.place())) {
            if (reach.reaches(formula, cell(quantity))) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a rounding of a quantity, but with too few digits. */
    boolean isCoarse(Quantity quantity) {
        Spread typed = Habit.asTyped(worked.written(), worked.value());
        Reach reach = papers.own(quantity.method());
        boolean exact = worked.form() == Form.EQUATION
                || worked.exacts().stream().anyMatch(own -> Numbers.same(own, worked.value()));
        double size = Numbers.size(worked.value());
        boolean keepsADigit = quantity.truth()
                .filter(truth -> truth.distance(worked.value()) > 0.15 * size && Habit.decimals(worked.written()) == 0)
                .isEmpty();
        return !exact
                && keepsADigit
                && quantity.admits(worked.value())
                && (quantity.truth().filter(typed::holds).isPresent()
                        || reach.paper().formulas(quantity.place()).stream()
                                .anyMatch(formula -> reach.plainly(formula)
                                        .filter(typed::holds)
                                        .isPresent()));
    }

    /** Whatever it is called. The hinted quantities come first among equals. */
    Identity byValue(List<Quantity> hinted) {
        return byValue(hinted, true);
    }

    /** Without drift, no other step is replayed for it: a value under a wrong name must be plainly what it is. */
    Identity byValue(List<Quantity> hinted, boolean withDrift) {
        if (memory.isAdrift()) {
            return Identity.of(Standing.STRANGE, exact(), List.of());
        }
        Kin kin = new Kin(known, memory, habit, worked);
        Optional<Identity> repeat = kin.repeat();
        boolean spoilt = worked.isTainted()
                || repeat.filter(same -> same.standing().isTainted()).isPresent();
        if (repeat.isPresent()
                && Numbers.isTelling(worked.value())
                && repeat.get().standing() != Standing.STRANGE) {
            Identity same = repeat.get();
            // What is said again may be said as the result.
            List<Quantity> also = known.goals().stream()
                    .filter(goal -> same.standing() == Standing.STEP && goal.is(same.exact()))
                    .toList();
            return new Identity(
                    same.standing(),
                    Stream.concat(also.stream(), same.quantities().stream())
                            .distinct()
                            .toList(),
                    same.exact(),
                    same.sources(),
                    false);
        }
        List<Quantity> steps = steps(hinted, spoilt, withDrift);
        // After a slip, what follows from it may be a step of some other method by chance.
        boolean foreign = steps.stream().noneMatch(step -> step.method().topic().isMain() || hinted.contains(step));
        Optional<Identity> carried = papers.hasSlip() && withDrift && foreign ? carried(hinted) : Optional.empty();
        if (!steps.isEmpty() && carried.isEmpty()) {
            boolean copies = !worked.form().showsWork()
                    && steps.stream().anyMatch(Quantity::isGiven)
                    && !(hinted.contains(steps.get(0)) && steps.get(0).isStep());
            List<Quantity> meant =
                    copies ? steps.stream().filter(Quantity::isGiven).toList() : steps;
            return new Identity(
                    copies ? Standing.GIVEN : Standing.STEP,
                    meant,
                    meant.get(0).truth().orElseThrow(),
                    List.of(),
                    false);
        }
        if (carried.isPresent() || spoilt) {
            return carried.or(() -> repeat)
                    .map(found -> found.as(Standing.CARRIED))
                    .orElse(Identity.of(Standing.CARRIED, exact(), List.of()));
        }
        return repeat.or(kin::ofTheProblem)
                .or(kin::ofTheSheet)
                .or(() -> isTrueOfTheProblem()
                        ? Optional.of(Identity.of(Standing.KIN, exact(), List.of()))
                        : Optional.empty())
                .orElse(Identity.of(Standing.STRANGE, exact(), List.of()));
    }

    /** As 16·ln(N·H) = −5.138 is: its left side says what it is, and is made of right values. */
    private boolean isTrueOfTheProblem() {
        return worked.form() == Form.DEFINED
                && worked.chain().name().isEmpty()
                && worked.feeds().stream().allMatch(feed -> feed.standing().isRight());
    }

    private List<Quantity> steps(List<Quantity> hinted, boolean spoilt, boolean withDrift) {
        if (spoilt && worked.form() == Form.DEFINED && !Numbers.isTelling(worked.value())) {
            // A small number that comes of a wrong one is a step only by chance.
            return List.of();
        }
        List<Quantity> found =
                new ArrayList<>(known.steps().stream().filter(this::isByFormula).toList());
        if (found.isEmpty() && (!spoilt || Numbers.isTelling(worked.value()))) {
            known.steps().stream()
                    .filter(step -> step.admits(worked.value()) && isPlainly(step))
                    .forEach(found::add);
        }
        if (found.isEmpty() && withDrift && !spoilt && habit.drifts() && worked.form() != Form.MENTIONED) {
            for (Quantity step : known.steps()) {
                if (step.isStep() && step.truth().filter(this::isNear).isPresent() && isRightFor(step)) {
                    found.add(step);
                }
            }
        }
        if (found.isEmpty()) {
            known.steps().stream().filter(this::isAccepted).forEach(found::add);
        }
        found.sort(Comparator.<Quantity, Boolean>comparing(step -> !hinted.contains(step))
                .thenComparing(Quantity::isGiven)
                .thenComparing(step -> step.truth().orElseThrow().distance(worked.value()) > 1e-9));
        return found;
    }

    /** By another formula that counts as right for the step. */
    private boolean isAccepted(Quantity quantity) {
        Optional<Step> step = quantity.place() instanceof Name name
                        && quantity.admits(worked.value())
                        && Numbers.isTelling(worked.value())
                ? quantity.method().step(name)
                : Optional.empty();
        return step.stream()
                .flatMap(found -> found.accepted().stream())
                .anyMatch(other -> Known.valueOf(quantity.method(), other.formula())
                        .filter(worked.cell()::holds)
                        .isPresent());
    }

    private Optional<Identity> carried(List<Quantity> hinted) {
        List<Quantity> steps = new ArrayList<>(hinted);
        known.methods()
                .forEach(method -> method.topic().names().all().forEach(name -> steps.add(Quantity.of(method, name))));
        for (Quantity step : steps) {
            Value followed = papers.own(step.method()).paper().flow().values().get(step.id());
            if (step.isStep() && followed != null && isNear(followed) && !step.is(followed)) {
                Optional<Identity> carried = carriedAs(step);
                if (carried.isPresent()) {
                    return Optional.of(new Identity(Standing.CARRIED, List.of(step), exact(), List.of(), false));
                }
            }
        }
        return Optional.empty();
    }

    private boolean isNear(Value other) {
        double size = Numbers.size(worked.value());
        return (other.size() == worked.value().size() || worked.value().size() == 1)
                && other.distance(worked.value()) <= NEAR * size + 3 * habit.unit(size);
    }

    Value exact() {
        return worked.exacts().isEmpty() ? worked.value() : worked.exacts().get(0);
    }
}
