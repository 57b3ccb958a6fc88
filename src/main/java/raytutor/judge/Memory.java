package raytutor.judge;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Digits;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Operator;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.language.Spelling;
import raytutor.sheet.Link;

/** What a learner has written so far: under which names, and with which numbers. */
final class Memory {
    /** How far up the sheet the eye goes. It keeps the time linear. */
    private static final int RECENT = 12;

    private static final int MEANINGS_KEPT = 3;
    private static final int MAX_STRANGERS = 50;

    /** A number that came back, with the digits that it had before it was rounded. */
    record Recalled(Jotting source, double exact, boolean taints) {}

    final List<Jotting> all = new ArrayList<>();
    private final Map<Expr, List<Jotting>> names = new HashMap<>();
    private final Map<Double, Recalled> numbers = new HashMap<>();
    private boolean hasPieces;
    private boolean unfollowed;
    private int strangers;

    void add(Jotting jotting) {
        all.add(jotting);
        strangers += jotting.standing() == Standing.STRANGE ? 1 : 0;
        unfollowed |= jotting.isUnfollowedSlip();
        Value value = jotting.value();
        Value exact = jotting.exact();
        Optional<Value> truth = jotting.quantity().flatMap(Quantity::truth).filter(value::fits);
        for (int i = 0; i < value.size() && (jotting.form() != Form.MENTIONED || Numbers.isTelling(value)); i++) {
            // The right components of a wrong vector spoil nothing.
            boolean right = truth.isPresent()
                    && jotting.worked.cell().holds(i, truth.get().get(i));
            numbers.put(Math.abs(value.get(i)), new Recalled(jotting, Math.abs(exact.get(i)), !right));
        }
        for (Value child : jotting.worked.offspring()) {
            numbers.put(Math.abs(child.get(0)), new Recalled(jotting, Math.abs(child.get(0)), true));
        }
        if (jotting.form() != Form.EQUATION) {
            List<Link> links = jotting.chain().equated();
            for (int at = 0; at < links.size(); at++) {
                Link link = links.get(at);
                if (link.isRead()
                        && !link.isNumeric()
                        && (at == 0
                                || !(link.expr() instanceof Name)
                                || named(link.expr()).isEmpty())) {
                    bind(link.expr(), jotting);
                }
            }
        }
    }

    private void bind(Expr subject, Jotting jotting) {
        List<Jotting> meanings = new ArrayList<>(List.of(jotting));
        named(subject).stream().limit(MEANINGS_KEPT - 1).forEach(meanings::add);
        hasPieces |= !(subject instanceof Name);
        names.put(key(subject), meanings);
    }

    /** The values of a word or of a piece such as |V|, the latest first. */
    List<Jotting> named(Expr subject) {
        boolean possible =
                subject instanceof Name || (hasPieces && !subject.children().isEmpty() && isSmall(subject, 5));
        return possible ? names.getOrDefault(key(subject), List.of()) : List.of();
    }

    private static boolean isSmall(Expr expr, int depth) {
        return depth > 0 && expr.children().stream().allMatch(child -> isSmall(child, depth - 1));
    }

    /** The same for t₀ and t_0, and for N·L and L·N. */
    private static Expr key(Expr subject) {
        return subject.rewrite(node -> {
            if (node instanceof Name word) {
                return Link.name(plain(word.id()));
            }
            return node instanceof Binary product
                            && product.operator() == Operator.TIMES
                            && product.left().hashCode() > product.right().hashCode()
                    ? Operator.TIMES.of(/* left= */ product.right(), /* right= */ product.left())
                    : node;
        });
    }

    static String plain(String word) {
        if (Spelling.isAscii(word)) {
            return word.replace("_", "");
        }
        return Normalizer.normalize(word, Normalizer.Form.NFKD).replace("_", "").replace('′', '\'');
    }

    /** The latest first. */
    List<Jotting> recent() {
        List<Jotting> recent = new ArrayList<>(RECENT);
        for (int at = all.size() - 1; at >= Math.max(0, all.size() - RECENT); at--) {
            recent.add(all.get(at));
        }
        return recent;
    }

    /** By its very digits or, if it has enough of them, as a rounding. */
    Optional<Recalled> recall(Num number) {
        double size = Math.abs(number.value());
        Recalled same = numbers.get(size);
        if (same != null || (number.decimals() < 2 && (number.decimals() == 0 || number.figures() < 3))) {
            return Optional.ofNullable(same);
        }
        double half = 0.501 * Digits.place(number.decimals());
        for (Jotting earlier : recent()) {
            for (int i = 0; i < earlier.value().size(); i++) {
                double exact = Math.abs(earlier.exact().get(i));
                if (Math.abs(exact - size) <= half
                        || Math.abs(Math.abs(earlier.value().get(i)) - size) <= half) {
                    return Optional.of(new Recalled(earlier, exact, true));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether there is a slip that has no place in any method, so that nobody knows what follows from it. */
    boolean hasUnfollowedSlip() {
        return unfollowed;
    }

    /** Whether so many values make no sense that the sheet is no solution, and none is worth a search. */
    boolean isAdrift() {
        return strangers > MAX_STRANGERS;
    }

    boolean hasWork() {
        return recent().stream()
                .anyMatch(earlier -> earlier.standing() != Standing.GIVEN
                        && (earlier.form() != Form.MENTIONED
                                || (earlier.standing() == Standing.STEP && earlier.isTelling())));
    }
}
