package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Component;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.rounding.Spread;
import raytutor.topic.Entry;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Entry.Step;
import raytutor.topic.Solution;

/** An outcome stands only beside work that bears it out: a value that its test turns on, by some method. */
record Backing(Pass pass, Outcome actual) {
    /** The steps are how many the sheet has right. */
    boolean holds(int steps) {
        Solution own = pass.known.own().get(0);
        List<Name> tested = actual.guard().when().sides().stream()
                .flatMap(side -> own.shown(side).all(Name.class).stream())
                .toList();
        if (!tested.isEmpty() && tested.stream().map(Name::id).allMatch(own.givens()::containsKey)) {
            // It is read off the givens, and there is nothing to work out.
            return true;
        }
        List<Jotting> right =
                pass.memory.all.stream().filter(Backing::isRightWork).toList();
        for (Solution method : pass.known.methods()) {
            List<Value> decisive = decisive(method);
            if (right.stream().anyMatch(value -> decisive.stream().anyMatch(test -> isKin(value, test)))) {
                return true;
            }
        }
        return right.stream()
                        .anyMatch(value -> value.form() == Form.EQUATION
                                && value.worked.offspring().size() > 1)
                || (steps > 1 && isOwnTest(right));
    }

    private static boolean isRightWork(Jotting value) {
        boolean shown = value.form() != Form.BARE
                || value.isTelling()
                || value.identity.byName()
                || value.chain().name().isPresent()
                || value.chain().continuesAList();
        return (value.standing() == Standing.STEP || value.standing() == Standing.KIN)
                && !value.form().isAside()
                && shown;
    }

    /** A method that nobody listed has a test of its own: all its values make sense, and it ends in a sign or a comparison. */
    private boolean isOwnTest(List<Jotting> right) {
        boolean sensible = pass.memory.all.stream()
                .noneMatch(value ->
                        value.standing() == Standing.STRANGE && !value.form().isAside());
        boolean compares = pass.judged.stream()
                .anyMatch(judged -> judged instanceof Judged.Related related
                        && !related.heldOn().isEmpty());
        return sensible
                && right.stream()
                        .filter(value -> value.form() != Form.BARE
                                || (value.isTelling() && value.chain().compares()))
                        .anyMatch(value -> compares
                                || value.chain().compares()
                                || (value.standing() == Standing.KIN
                                        && value.value().size() == 1
                                        && value.value().get(0) < 0));
    }

    /** The values that its deciding tests turn on. One known before any test is made decides nothing beside a later one. */
    private List<Value> decisive(Solution method) {
        List<Name> early = method.topic().entries().stream()
                .takeWhile(entry -> !(entry instanceof Outcome))
                .flatMap(entry -> entry instanceof Step step ? Stream.of(step.name()) : Stream.empty())
                .toList();
        List<Expr> places = new ArrayList<>();
        for (Outcome test : deciding(method)) {
            List<Expr> sides = test.guard().when().sides();
            List<Name> names = sides.stream()
                    .flatMap(side -> side.all(Name.class).stream())
                    .filter(name -> method.step(name).isPresent())
                    .toList();
            sides.forEach(side -> places.addAll(side.all(Component.class)));
            names.stream()
                    .filter(name -> !early.contains(name) || early.containsAll(names))
                    .forEach(name -> withTerms(method, name).forEach(places::add));
        }
        return places.stream()
                .flatMap(place -> Known.valueOf(method, place).stream())
                .toList();
    }

    /** Every test that stops the work or, where none does, the last test that had to be made. */
    private List<Outcome> deciding(Solution method) {
        List<Outcome> stopping = new ArrayList<>();
        List<Outcome> passed = new ArrayList<>();
        for (Entry entry : method.topic().entries()) {
            if (entry instanceof Outcome test && test.guard().part().isEmpty()) {
                List<Expr> sides = test.guard().when().sides();
                boolean holds = test.guard().when().holds(method.evaluator());
                if (sides.stream()
                        .anyMatch(
                                side -> !side.isNumeric() && method.evaluator().knows(side))) {
                    passed.add(test);
                }
                if (holds && !actual.stops()) {
                    break;
                } else if (holds && test.stops()) {
                    // What is left when all else has failed rests on the tests that failed.
                    stopping.addAll(sides.isEmpty() && stopping.isEmpty() ? lastOf(passed, 3) : List.of(test));
                }
            }
        }
        return actual.stops() ? stopping : lastOf(passed, 1);
    }

    private static List<Outcome> lastOf(List<Outcome> tests, int count) {
        return tests.subList(Math.max(0, tests.size() - count), tests.size());
    }

    /** Whoever has u and v can see their sum. */
    private static Stream<Expr> withTerms(Solution method, Name name) {
        Optional<Expr> formula = method.step(name).map(Step::formula);
        List<Expr> terms =
                formula.orElse(name) instanceof Binary sum && sum.operator().isSum() ? sum.children() : List.of();
        return formula.isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(name), terms.stream().filter(method.topic().results()::contains));
    }

    /** The value itself, its negative or its root. A small number under another step's name is that other step. */
    private static boolean isKin(Jotting value, Value test) {
        Value exact = value.exact();
        if (value.identity.byName() && !Numbers.isTelling(exact)) {
            return value.identity.quantities().stream().anyMatch(step -> step.is(test));
        }
        double x = Math.abs(exact.get(0));
        double y = Math.abs(test.get(0));
        if (exact.size() == 2 && test.size() == 1) {
            // An interval, such as a slab's.
            Spread ends = value.worked.looseCell();
            return ends.holds(0, test.get(0)) || ends.holds(1, test.get(0));
        }
        boolean numbers = exact.size() == 1 && test.size() == 1;
        return Numbers.same(exact, test) || (numbers && Math.min(Math.abs(x - y), Math.abs(x * x - y)) <= 1e-9 * y);
    }
}
