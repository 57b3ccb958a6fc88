package raytutor.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.judge.Jotting.Form;
import raytutor.judge.Jotting.Standing;
import raytutor.language.Text;

/** Which faults a later line has put right, and which values were never claimed. */
final class Corrections {
    /** Past so many tries at one step, they are guesses and no corrections. */
    private static final int MAX_TRIES = 2;

    private final Map<String, List<Judged>> open = new HashMap<>();
    private final IdentityHashMap<Judged, Text> voided = new IdentityHashMap<>();

    /** Why it no longer counts, if it does not. */
    Optional<Text> voiding(Judged judged) {
        return Optional.ofNullable(voided.get(judged));
    }

    void unclaimed(Judged.Weighed valued) {
        voided.put(valued, Text.of("judge.not-claimed"));
    }

    void unread(Quantity step, Judged unread) {
        faultsOf(key(step)).add(unread);
    }

    void take(Judged.Weighed valued) {
        Jotting jotting = valued.jotting();
        Optional<String> step = jotting.quantity()
                .filter(any -> jotting.identity.byName())
                .map(Corrections::key)
                .filter(key -> !key.isEmpty());
        Optional<String> word = jotting.chain().name();
        if (jotting.standing().fails()) {
            step.or(() -> word).ifPresent(key -> faultsOf(key).add(valued));
        } else if (jotting.standing().isRight() && jotting.misnamed.isEmpty() && jotting.form() != Form.UNWORKED) {
            Stream.concat(step.stream(), word.stream()).forEach(key -> correct(faultsOf(key), jotting));
        }
    }

    private void correct(List<Judged> faults, Jotting later) {
        if (faults.size() > MAX_TRIES) {
            return;
        }
        for (Judged fault : faults) {
            if (!(fault instanceof Judged.Weighed valued && outlasts(valued, later))) {
                voided.put(fault, Text.of("judge.replaced", later.chain().line()));
            }
        }
        faults.removeIf(voided::containsKey);
    }

    /** A fault is not mended on its own line, nor is false working by saying its result again. */
    private static boolean outlasts(Judged.Weighed valued, Jotting later) {
        Jotting fault = valued.jotting();
        return fault.chain().line() == later.chain().line()
                || !isAboutTheSame(valued, later)
                || (fault.standing() == Standing.WRONG
                        && Numbers.same(fault.value(), later.value())
                        && !later.form().showsWork());
    }

    /** A name may be used again for something else, as t is for each wall of a box. */
    private static boolean isAboutTheSame(Judged.Weighed fault, Jotting later) {
        Optional<Value> meant = fault.jotting()
                .quantity()
                .flatMap(Quantity::truth)
                .or(() -> fault.broken().map(link -> link.gives().exact()));
        return later.identity.byName()
                || meant.stream()
                        .allMatch(value -> Numbers.same(value, later.exact())
                                || later.worked.cell().holds(value));
    }

    private List<Judged> faultsOf(String key) {
        return open.computeIfAbsent(key, any -> new ArrayList<>());
    }

    /** t₀ stands for t, which only repeats it. */
    private static String key(Quantity step) {
        return step.place() instanceof Name name ? step.method().origin(name).id() : "";
    }
}
