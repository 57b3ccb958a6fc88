package raytutor.judge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.judge.Blame.Culprit;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;

/**
 * Looks back over a pass, as a teacher does who has reached the last line. A wrong value sends the search back to the
 * line that is at fault. A name that later lines bear out is the learner's own, and one that they do not is a slip.
 */
final class Review {
    private final Pass pass;
    private final Reached reached;
    private final Map<Chain, Ruling> rulings;
    private final Hindsight sheet;
    private final Blame blame;

    Review(Pass pass, Reached reached, Map<Chain, Ruling> rulings) {
        this.pass = pass;
        this.reached = reached;
        this.rulings = rulings;
        sheet = new Hindsight(pass);
        blame = new Blame(sheet, rulings.keySet());
    }

    /** Adds to the rulings, and returns whether another pass is needed. Each kind of finding waits for the one before. */
    boolean findsMore() {
        if (sheet.known.exercise.isEmpty()
                || sheet.values.stream()
                        .allMatch(value -> value.identity.byName()
                                && value.misnamed.isEmpty()
                                && value.worked.feeds().isEmpty())) {
            return false;
        }
        int before = rulings.size();
        for (Runnable look : List.<Runnable>of(
                this::acquit,
                this::traceFirstFault,
                this::traceResult,
                this::convictMisnamed,
                () -> new Captions(sheet).rawButCalledUnit().ifPresent(this::convict))) {
            if (rulings.size() == before) {
                look.run();
            }
        }
        return rulings.size() > before;
    }

    private void rule(Jotting value, Ruling ruling) {
        rulings.putIfAbsent(value.chain(), ruling);
    }

    private void convict(Culprit culprit) {
        rule(culprit.value(), new Ruling.Convicted(culprit.place()));
    }

    private List<Judged.Weighed> faults() {
        return pass.judged.stream()
                .filter(judged -> judged instanceof Judged.Weighed
                        && pass.corrections.voiding(judged).isEmpty())
                .map(Judged.Weighed.class::cast)
                .filter(valued -> valued.jotting().standing() == Standing.WRONG
                        && valued.jotting().form() != Form.UNWORKED
                        && !rulings.containsKey(valued.jotting().chain()))
                .toList();
    }

    private void acquit() {
        faults().stream()
                .filter(fault -> fault.broken().isEmpty() && isBorneOut(fault.jotting()))
                .forEach(fault -> rule(fault.jotting(), new Ruling.Acquitted()));
    }

    /** Not the step that it is named for, but used to get a right value. A number with its sign lost is used so too. */
    private boolean isBorneOut(Jotting value) {
        if (!value.identity.byName()) {
            return false;
        }
        Quantity named = value.quantity().orElseThrow();
        if (!sheet.isVindicated(value)) {
            return isRelettered(value, named);
        } else if (named.isGiven() || sheet.known.isGoal(named) || named.is(Numbers.times(value.value(), -1))) {
            return value.form() == Form.DEFINED && !named.isResult();
        }
        return value.form() != Form.BARE
                || (value.isTelling()
                        && sheet.known.steps().stream().noneMatch(given -> given.isGiven() && given.is(value.value())));
    }

    /** Books give u, v and w to the corners in other orders. All of them are there, and the work on them is right. */
    private boolean isRelettered(Jotting value, Quantity named) {
        List<Quantity> results = sheet.known.results();
        return named.isResult()
                && value.chain().name().filter(letter -> letter.length() == 1).isPresent()
                && results.stream().anyMatch(result -> result.is(value.value()))
                && results.stream()
                        .allMatch(result -> sheet.values.stream().anyMatch(other -> result.is(other.exact())))
                && sheet.isBuiltOn(named, value);
    }

    /** A false link among written values is its own fault. Any other may be the first that shows of an earlier one. */
    private void traceFirstFault() {
        faults().stream()
                .filter(fault -> fault.broken()
                        .filter(link -> link.gives().reading().isNumeric()
                                || link.gives().source() == Meanings.Source.WRITTEN)
                        .isEmpty())
                .map(Judged.Weighed::jotting)
                .findFirst()
                .flatMap(fault ->
                        blame.before(fault, ids(fault.quantity().filter(any -> fault.form() != Form.DEFINED))))
                .ifPresent(this::convict);
    }

    private void traceResult() {
        new WrongResult(sheet, reached, blame)
                .find()
                .filter(result -> !rulings.containsKey(result.value().chain()))
                .ifPresent(result -> {
                    Optional<Culprit> earlier = blame.before(
                                    result.value(), ids(result.place().filter(sheet.known::isGoal)))
                            .or(() -> result.place()
                                    .filter(goal -> result.value().standing() == Standing.STRANGE
                                            && !sheet.clues(result.value()).callsItTheAnswer(goal))
                                    .flatMap(goal -> blame.explanation(result.value(), List.of())));
                    if (earlier.isEmpty()
                            && sheet.before(result.value()).stream()
                                    .anyMatch(value -> value.standing().isTainted()
                                            && value.quantity().isEmpty())) {
                        rule(result.value(), new Ruling.Excused());
                    } else {
                        convict(earlier.orElse(result));
                    }
                });
    }

    private static List<String> ids(Optional<Quantity> step) {
        return step.map(Quantity::id).stream().toList();
    }

    private void convictMisnamed() {
        for (Jotting value : sheet.values) {
            if (value.misnamed.isPresent()
                    && value.chain().mood() == Mood.STATED
                    && sheet.isWork(value)
                    && !new Misnomers(sheet, reached).isMeant(value, value.misnamed.get())) {
                // The next pass shows what follows from it.
                convict(blame.explanation(value, ids(value.misnamed)).orElse(new Culprit(value, value.misnamed)));
                return;
            }
        }
    }
}
