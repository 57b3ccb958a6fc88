package raytutor.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.judge.rounding.Habit;
import raytutor.judge.rounding.Spread;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;
import raytutor.topic.Solver;
import raytutor.topic.Topic;

/**
 * Traces a wrong value back to the line that is at fault. An earlier value is to blame if, put in the place of some
 * step, it gives the wrong one; or if it feeds the wrong one, and is itself nothing that makes sense.
 *
 * @param settled the chains that have been ruled on
 */
record Blame(Hindsight sheet, Set<Chain> settled) {
    private static final int MAX_SUSPECTS = 12;

    /** A value at fault, and the quantity that it was taken for, if that is known. */
    record Culprit(Jotting value, Optional<Quantity> place) {}

    /** The steps are those that the wrong value may stand for; with none, it may stand for any. */
    Optional<Culprit> before(Jotting fault, List<String> steps) {
        Optional<Culprit> explains = explanation(fault, steps);
        Jotting from = explains.map(Culprit::value).orElse(fault);
        return earliestStrangeFeed(from)
                .map(feed -> new Culprit(feed, placeOf(feed, from, List.of())))
                .or(() -> explains.flatMap(any -> misusedFeed(from)))
                .or(() -> explains)
                .or(() -> onlyFlaw(fault))
                .or(() -> fault.form() == Form.EQUATION ? miscopy(fault) : Optional.empty());
    }

    /** A feed that is no step, where the formula comes out right with some true piece in its stead. */
    private Optional<Culprit> onlyFlaw(Jotting fault) {
        Optional<Value> meant = fault.quantity().flatMap(Quantity::truth).filter(Numbers::isTelling);
        return fault.worked.formula().stream()
                .flatMap(formula -> fault.worked.feeds().stream()
                        .filter(feed ->
                                isKin(feed) && feed.quantity().isEmpty() && isOpen(feed) && sheet.values.contains(feed))
                        .filter(feed -> sheet.known.pieces().stream()
                                .flatMap(piece ->
                                        formula.with(feed, piece.truth().orElseThrow()).stream())
                                .anyMatch(mended -> meant.filter(truth -> Numbers.same(truth, mended))
                                        .isPresent())))
                .findFirst()
                .map(feed -> new Culprit(feed, Optional.empty()));
    }

    /** An equation does not show where its numbers come from, but a given that is almost repeated above it does. */
    private Optional<Culprit> miscopy(Jotting equation) {
        return sheet.before(equation).stream()
                .filter(value -> value.standing() == Standing.STRANGE && value.form() == Form.BARE && isOpen(value))
                .flatMap(value -> sheet.known.steps().stream()
                        .filter(given -> given.isGiven() && value.isNearMissOf(given))
                        .map(given -> new Culprit(value, Optional.of(given))))
                .findFirst();
    }

    Optional<Culprit> explanation(Jotting fault, List<String> steps) {
        return suspects(fault)
                .limit(MAX_SUSPECTS)
                .flatMap(suspect -> culprit(suspect, fault, steps).stream())
                .findFirst();
    }

    private Optional<Culprit> culprit(Jotting suspect, Jotting fault, List<String> steps) {
        return placeOf(suspect, fault, steps).map(place -> new Culprit(suspect, Optional.of(place)));
    }

    /** The likeliest first. A right value in the wrong place, such as the far root, is at fault where it is chosen. */
    private Stream<Jotting> suspects(Jotting fault) {
        List<Jotting> earlier = sheet.before(fault).stream()
                .filter(value -> value.chain().mood() == Mood.STATED && value.form() != Form.MENTIONED && isOpen(value))
                .toList();
        List<Jotting> chosen = new ArrayList<>(earlier);
        chosen.removeIf(value -> value.standing() != Standing.STEP || !value.isRepeat());
        Collections.reverse(chosen);
        return Stream.of(
                        earlier.stream().filter(Jotting::isUnfollowedSlip),
                        earlier.stream().filter(this::isDoubtful),
                        earlier.stream().filter(value -> isKin(value) || isByChance(value)),
                        chosen.stream())
                .flatMap(group -> group)
                .distinct();
    }

    private boolean isOpen(Jotting value) {
        return !settled.contains(value.chain());
    }

    private boolean isDoubtful(Jotting value) {
        return value.misnamed.isPresent()
                || value.standing() == Standing.STRANGE
                || (isByChance(value) && !sheet.clues(value).loosely().isEmpty());
    }

    private static boolean isKin(Jotting value) {
        return value.standing() == Standing.KIN && value.form() != Form.EQUATION;
    }

    /** It is some step, but is a small number or comes from other arithmetic, and nothing says that it is meant so. */
    private boolean isByChance(Jotting value) {
        boolean otherwiseGot = !value.worked.exacts().isEmpty()
                && value.worked.exacts().stream().noneMatch(exact -> Numbers.same(exact, value.exact()));
        boolean isOnlyAFormula = value.form() == Form.DEFINED
                && value.chain().name().isEmpty()
                && value.chain().label().isEmpty();
        return value.standing().compareTo(Standing.STEP) <= 0
                && !isOnlyAFormula
                && !value.identity.byName()
                && (!value.isTelling() || otherwiseGot)
                && !sheet.clues(value).suggests(value.exact());
    }

    /** As the length of Lpos is, where that of Lpos − P belongs. */
    private Optional<Culprit> misusedFeed(Jotting from) {
        return from.worked.feeds().stream()
                .filter(feed -> isKin(feed) && feed.quantity().isEmpty() && feed.isTelling())
                .filter(feed -> isOpen(feed) && sheet.values.contains(feed))
                .flatMap(feed -> culprit(feed, from, List.of()).stream())
                .findFirst();
    }

    private Optional<Jotting> earliestStrangeFeed(Jotting from) {
        Set<Jotting> feeding = new HashSet<>();
        Deque<Jotting> open = new ArrayDeque<>(from.feeds());
        while (!open.isEmpty()) {
            Jotting feed = open.pop();
            if (feed.standing() == Standing.STRANGE && !sheet.isVindicated(feed) && feeding.add(feed)) {
                open.addAll(feed.feeds());
            }
        }
        // What is solved from a system shows none of its numbers.
        return sheet.before(from).stream()
                .filter(value -> feeding.contains(value) || (from.form() != Form.EQUATION && isFalseSystem(value)))
                .filter(this::isOpen)
                .findFirst();
    }

    private static boolean isFalseSystem(Jotting value) {
        return value.form() == Form.EQUATION
                && value.standing() == Standing.STRANGE
                && value.worked.offspring().isEmpty();
    }

    /** The step or given in whose place the suspect gives the wrong value. */
    private Optional<Quantity> placeOf(Jotting suspect, Jotting fault, List<String> steps) {
        if (Stream.of(fault, suspect)
                .anyMatch(one ->
                        one.form() == Form.EQUATION && one.worked.offspring().size() != 1)) {
            return Optional.empty();
        }
        boolean repeated = Numbers.same(suspect.value(), fault.value());
        return places(suspect, fault).stream()
                .filter(place -> place.admits(suspect.value()) && !place.is(suspect.exact()))
                .filter(place -> place.isGiven() ? mayBeACopyOf(suspect, place) : !leadsTo(suspect, place))
                .distinct()
                .filter(place -> (repeated && steps.contains(place.id())) || gives(place, suspect, fault, steps))
                .findFirst();
    }

    /** A square stands in for no length that is worked out after it, nor a vector for its unit vector. */
    private boolean leadsTo(Jotting suspect, Quantity step) {
        return sheet.after(suspect).stream()
                .anyMatch(later -> (later.identity.byName()
                                || (later.form() == Form.DEFINED
                                        && later.feeds().contains(suspect)))
                        && later.standing() == Standing.STEP
                        && later.identity.quantities().contains(step));
    }

    /** Any number gives almost anything in the place of some given, so a number has to say which one it is. */
    private boolean mayBeACopyOf(Jotting suspect, Quantity given) {
        return suspect.form() == Form.BARE
                && (suspect.value().size() > 1 || sheet.clues(suspect).loosely().contains(given));
    }

    /** A small whole number comes out of too many places by chance, so for one only the likely places are tried. */
    private List<Quantity> places(Jotting suspect, Jotting fault) {
        List<Quantity> places = new ArrayList<>(suspect.misnamed.stream().toList());
        places.addAll(sheet.clues(suspect).loosely());
        Value opposite = Numbers.times(suspect.exact(), -1);
        sheet.known.steps().stream()
                .filter(step -> step.is(opposite) || suspect.isMistakeFor(step))
                .forEach(places::add);
        boolean isNamesake = suspect.misnamed.isPresent() && suspect.identity.byName();
        // What a known mistake explains is not put down to a value that makes sense.
        boolean explained = suspect.standing().isRight()
                && suspect.misnamed.isEmpty()
                && !suspect.isRepeat()
                && sheet.known.steps().stream().anyMatch(step -> step.isStep() && fault.isMistakeFor(step));
        if ((fault.isTelling() || fault.feeds().contains(suspect)) && !isNamesake && !explained) {
            places.addAll(sheet.known.steps());
        }
        return places;
    }

    private boolean gives(Quantity place, Jotting suspect, Jotting fault, List<String> steps) {
        Topic method = place.method().topic();
        Map<String, Value> givens = new HashMap<>(place.method().givens());
        Map<String, Value> written = new HashMap<>();
        for (Jotting earlier : sheet.before(fault)) {
            earlier.quantity()
                    .filter(step -> earlier != suspect
                            && earlier.identity.byName()
                            && earlier.misnamed.isEmpty()
                            && step.isStep()
                            && step.isOf(method))
                    .ifPresent(step -> written.put(step.id(), earlier.value()));
        }
        Map<String, Value> without = written.isEmpty()
                ? place.method().values()
                : Solver.follow(method, givens, written).values();
        for (Value value :
                Stream.of(suspect.value(), suspect.exact()).distinct().toList()) {
            (place.isGiven() ? givens : written).put(place.id(), value);
            for (Map.Entry<String, Value> step :
                    Solver.follow(method, givens, written).values().entrySet()) {
                boolean meant = steps.isEmpty() ? !step.getKey().equals(place.id()) : steps.contains(step.getKey());
                if (meant && isNearer(step.getValue(), Optional.ofNullable(without.get(step.getKey())), fault)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The steps between the two were rounded in unknown ways, so the fit is loose. It must beat the right value's. */
    private static boolean isNearer(Value followed, Optional<Value> otherwise, Jotting fault) {
        Value wrong = fault.value();
        Spread cell = fault.worked.cell();
        boolean exact = Habit.decimals(fault.worked.written()) == 0;
        return followed.size() == wrong.size()
                && cell.widened(i -> exact ? 0 : 2 * cell.width(i) + 0.004 * Numbers.size(wrong))
                        .holds(followed)
                && otherwise
                        .filter(right -> wrong.distance(right) <= 2 * wrong.distance(followed))
                        .isEmpty();
    }
}
