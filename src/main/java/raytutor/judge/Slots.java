package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Operator;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.parse.Basis;
import raytutor.judge.Meanings.Sense;
import raytutor.judge.Meanings.Source;
import raytutor.judge.Memory.Recalled;
import raytutor.judge.Valuation.Operand;
import raytutor.judge.rounding.Habit;
import raytutor.sheet.Link;
import raytutor.topic.Solution;

/** A formula with a slot in place of each word, known piece and number that has a past. */
final class Slots {

    private final Meanings meanings;
    private final Habit habit;
    private final Expr reading;
    private final boolean byPieces;
    private final boolean thorough;
    private final Map<String, List<Operand>> choices = new LinkedHashMap<>();
    private final Expr formula;
    private boolean guessed;

    /**
     * @param way the reading, or a strained form of it
     * @param byPieces whether a piece such as |V| takes the value that was written for it
     * @param thorough whether a word has all its meanings, and not just the likeliest
     */
    Slots(Binder binder, Expr reading, Expr way, boolean byPieces, boolean thorough) {
        meanings = binder.meanings();
        habit = binder.habit();
        this.reading = reading;
        this.byPieces = byPieces;
        this.thorough = thorough;
        formula = Link.isLiteral(way) ? way : slotted(way);
    }

    private Expr slotted(Expr node) {
        if (node instanceof Num number) {
            return number(number);
        } else if (node instanceof Name word) {
            return word(word);
        } else if (node instanceof Binary power
                && power.operator() == Operator.POWER
                && power.right() instanceof Num exponent
                && exponent.decimals() < 2
                && meanings.memory().named(node).isEmpty()) {
            return Operator.POWER.of(slotted(power.left()), power.right());
        }
        List<Jotting> written = byPieces ? meanings.memory().named(node) : List.of();
        return written.isEmpty()
                ? node.mapChildren(this::slotted)
                : slot("#" + choices.size(), List.of(Sense.of(written.get(0))), node);
    }

    private Expr word(Name word) {
        if (choices.containsKey(word.id())) {
            return slot(word.id(), word);
        }
        List<Sense> all = meanings.of(word.id(), thorough);
        if (all.size() == 1
                && Basis.LETTERS.contains(word.id())
                && reading.all(Name.class).stream()
                                .map(Name::id)
                                .filter(Basis.LETTERS::contains)
                                .distinct()
                                .count()
                        > 1) {
            // Beside each other, i, j and k can be nothing else.
            all = List.of(new Sense(all.get(0).value(), all.get(0).exact(), Source.LEFT_OUT, List.of()));
        }
        Optional<List<Expr>> two = all.isEmpty() ? meanings.runTogether(word.id()) : Optional.empty();
        if (two.isEmpty()) {
            return slot(word.id(), all, word);
        }
        Expr first = slotted(two.get().get(0));
        Expr second = slotted(two.get().get(1));
        boolean points = isVector(first) && isVector(second);
        // Beside a vector s, Is may well be a name of its own.
        guessed |= isVector(first) || isVector(second);
        return points ? Operator.MINUS.of(second, first) : Operator.TIMES.of(first, second);
    }

    private boolean isVector(Expr slot) {
        return slot instanceof Name name && !name.shape().isScalar();
    }

    private Expr slot(String id, List<Sense> all, Expr look) {
        choices.put(
                id,
                all.stream()
                        .map(meaning -> new Operand(meaning, doubt(meaning)))
                        .toList());
        return slot(id, look);
    }

    private Expr slot(String id, Expr look) {
        List<Operand> operands = choices.getOrDefault(id, List.of());
        return operands.isEmpty()
                ? look
                : new Name(id, look, operands.get(0).meaning().value().shape());
    }

    private double doubt(Sense meaning) {
        boolean whole = meaning.exact().components().stream().allMatch(number -> Numbers.isWhole(100 * number.value()));
        return whole && Numbers.same(meaning.value(), meaning.exact()) ? 0 : habit.unit(Numbers.size(meaning.value()));
    }

    /** A typed number is exact, unless it has the digits of a rounding. */
    private Expr number(Num number) {
        Optional<Recalled> recalled = number.value() == 0
                ? Optional.empty()
                : meanings.memory().recall(number).filter(back -> !isByChance(number, back.source()));
        boolean hasDigits =
                number.value() != 0 && (number.decimals() > 1 || (number.decimals() > 0 && number.figures() > 2));
        if (recalled.isEmpty() && !hasDigits) {
            return number;
        }
        Scalar value = Scalar.of(number.value());
        double exact = number.decimals() == 0
                ? number.value()
                : recalled.map(Recalled::exact).or(() -> trueDigits(number)).orElse(number.value());
        List<Jotting> feeds = recalled
                .filter(Recalled::taints)
                .or(() -> recalled.filter(back -> !back.source().standing().isTainted()))
                .map(Recalled::source)
                .stream()
                .toList();
        boolean given = recalled.filter(back -> back.source().standing() == Jotting.Standing.GIVEN)
                .isPresent();
        Sense meaning = new Sense(value, Scalar.of(Math.copySign(exact, number.value())), Source.WRITTEN, feeds);
        String id = "#" + choices.size();
        choices.put(id, List.of(new Operand(meaning, hasDigits && !given ? 0.6 * Digits.place(number.decimals()) : 0)));
        return slot(id, number);
    }

    /** A small number is out of a vector that makes no sense only if the rest of that vector is there too. */
    private boolean isByChance(Num number, Jotting source) {
        List<Num> typed = reading.all(Num.class);
        return source.standing() == Jotting.Standing.STRANGE
                && !Numbers.isTelling(Scalar.of(number.value()))
                && source.value().components().stream()
                        .anyMatch(part -> part.value() != 0
                                && typed.stream()
                                        .noneMatch(other -> Math.abs(other.value()) == Math.abs(part.value())));
    }

    /** Of the step that a number is a rounding of, or of its reciprocal. */
    private Optional<Double> trueDigits(Num number) {
        double half = 0.501 * Digits.place(number.decimals());
        for (Jotting earlier : number.figures() > 1 ? meanings.memory().recent() : List.<Jotting>of()) {
            double reciprocal = Math.abs(1 / earlier.exact().get(0));
            if (earlier.value().size() == 1
                    && earlier.standing() == Jotting.Standing.STEP
                    && Math.abs(reciprocal - Math.abs(number.value())) <= half) {
                return Optional.of(reciprocal);
            }
        }
        for (Solution method : number.figures() > 2 ? meanings.known().own() : List.<Solution>of()) {
            for (Value value : method.values().values()) {
                for (int i = 0; i < value.size(); i++) {
                    if (Math.abs(Math.abs(value.get(i)) - Math.abs(number.value())) <= half) {
                        return Optional.of(Math.abs(value.get(i)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    List<Valuation> valuations(int most) {
        List<Valuation> values = new ArrayList<>();
        long count = 1;
        for (List<Operand> operands : choices.values()) {
            count = Math.min(most, count * operands.size());
        }
        for (int combination = 0; combination < count; combination++) {
            Map<String, Operand> chosen = new HashMap<>();
            int rest = combination;
            for (Map.Entry<String, List<Operand>> slot : choices.entrySet()) {
                Operand operand = slot.getValue().get(rest % slot.getValue().size());
                rest /= slot.getValue().size();
                chosen.put(
                        slot.getKey(), guessed ? new Operand(operand.meaning().guessed(), operand.doubt()) : operand);
            }
            Valuation.of(reading, formula, chosen).ifPresent(values::add);
        }
        return values;
    }
}
