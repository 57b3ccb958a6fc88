package raytutor.judge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Function;
import raytutor.formula.Shape;
import raytutor.formula.Value;
import raytutor.topic.Entry.Step;
import raytutor.topic.Solution;
import raytutor.topic.Topic;

/**
 * Something that makes sense in a problem: a given, a step of one of its methods, or a piece of a step's formula.
 *
 * @param truth none for a step that has no value here, as t has not when the ray misses
 */
record Quantity(Solution method, Expr place, Optional<Value> truth) {
    static Quantity of(Solution method, Expr place) {
        return new Quantity(
                method,
                place,
                place instanceof Name name
                        ? Optional.ofNullable(method.values().get(name.id()))
                        : Known.valueOf(method, place));
    }

    /** Empty for a piece. */
    String id() {
        return place instanceof Name name ? name.id() : "";
    }

    boolean isOf(Topic other) {
        return method.topic().equals(other);
    }

    boolean isGiven() {
        return method.givens().containsKey(id());
    }

    boolean isStep() {
        return place instanceof Name && !isGiven();
    }

    boolean isResult() {
        return place instanceof Name name && method.topic().results().contains(name);
    }

    /** Whether it needs a given that the problem does not have, so that nothing can be said of it. */
    boolean isBeyondTheGivens() {
        return truth.isEmpty() && isStep() && !method.withinReach().contains(id());
    }

    /** The step that learners write under this given's name, as N̂ under N, where that is another value. */
    Optional<Quantity> restated() {
        return Optional.of(place)
                .flatMap(given -> given instanceof Name name ? method.topic().restatement(name) : Optional.empty())
                .map(step -> of(method, step))
                .filter(step -> step.truth.isPresent() && !is(step.truth.get()));
    }

    /** Whether its value is worked out from the other's, in one step or in several. */
    boolean dependsOn(Quantity other) {
        Set<Name> seen = new HashSet<>();
        Deque<Name> open = new ArrayDeque<>(place.all(Name.class));
        while (!open.isEmpty()) {
            method.step(open.pop())
                    .ifPresent(step -> step.formula().all(Name.class).stream()
                            .filter(seen::add)
                            .forEach(open::add));
        }
        return seen.contains(other.place);
    }

    /** The values that its listed mistakes give, where all before it is right. */
    List<Value> mistaken() {
        return place instanceof Name name
                ? method.step(name).stream()
                        .flatMap(step -> step.mistakes().stream())
                        .flatMap(mistake -> Known.valueOf(method, mistake.formula()).stream())
                        .filter(wrong -> admits(wrong) && !is(wrong))
                        .toList()
                : List.of();
    }

    /** The homogeneous coordinates that its step cuts it from, if it does. */
    Optional<Value> inFour() {
        Optional<Step> step = place instanceof Name name ? method.step(name) : Optional.empty();
        return step.flatMap(found -> found.formula() instanceof Expr.Call call && call.function() == Function.XYZ
                ? Known.valueOf(method, call.argument())
                : Optional.empty());
    }

    boolean isAngle() {
        return place instanceof Name name && name.shape() == Shape.ANGLE;
    }

    /** Whether its formula ends by making it a whole number, as a byte's does. */
    boolean isWhole() {
        return place instanceof Name name
                && method.step(name)
                        .filter(step -> step.formula() instanceof Expr.Call call
                                && (call.function() == Function.ROUND || call.function() == Function.FLOOR))
                        .isPresent();
    }

    boolean admits(Value value) {
        return place instanceof Name name
                ? name.shape().admits(value)
                : Shape.ofSound(place).filter(shape -> shape.admits(value)).isPresent();
    }

    boolean is(Value exact) {
        return truth.isPresent() && Numbers.same(truth.get(), exact) && admits(exact);
    }

    /** A method's solution is dear to compare, and there is one for each method. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Quantity same && place.equals(same.place) && same.isOf(method.topic());
    }

    @Override
    public int hashCode() {
        return place.hashCode();
    }

    /** As the reader sees it. */
    Expr symbol() {
        return place instanceof Name name ? method.symbol(name) : method.shown(place);
    }
}
