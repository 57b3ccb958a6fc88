package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Scalar;
import raytutor.formula.Value;
import raytutor.formula.Vector;
import raytutor.sheet.Link;
import raytutor.topic.Solution;

/** What a word in a formula may stand for: the learner's own definitions first, then the problem's, then guesses. */
record Meanings(Known known, Memory memory, Papers papers) {
    private static final int MAX_RUN_TOGETHER = 24;

    /** How much may be held against a learner who used a word. */
    enum Source {
        /** They defined it, or it is a given. */
        WRITTEN,
        /** It is the workbook's name for a step that they left out. */
        LEFT_OUT,
        /** It may be meant so. A guess never leads to a cross. */
        GUESSED
    }

    record Sense(Value value, Value exact, Source source, List<Jotting> feeds) {
        static Sense of(Jotting jotting) {
            return new Sense(jotting.value(), jotting.exact(), Source.WRITTEN, List.of(jotting));
        }

        static Sense guessed(Value value) {
            return new Sense(value, value, Source.GUESSED, List.of());
        }

        Sense guessed() {
            return new Sense(value, exact, Source.GUESSED, feeds);
        }

        Sense inRadians() {
            return new Sense(
                    Numbers.times(value, Math.PI / 180), Numbers.times(exact, Math.PI / 180), Source.GUESSED, feeds);
        }

        Sense component(int axis) {
            return new Sense(value.component(axis), exact.component(axis), Source.GUESSED, feeds);
        }
    }

    /** With thorough, also those that take the other methods to find. */
    List<Sense> of(String word, boolean thorough) {
        List<Sense> meanings = plain(word, thorough);
        if (meanings.isEmpty() || thorough) {
            addComponent(word, meanings);
            int axis = "ijk".indexOf(word.replace("\u0302", ""));
            if (axis >= 0 && word.replace("\u0302", "").length() == 1) {
                Value unit = Vector.of(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
                meanings.add(Sense.guessed(unit));

            } else if (word.equals("|.|")) {
                memory.recent().stream()
                        .filter(earlier -> earlier.value().size() == 3)
                        .limit(2)
                        .forEach(vector -> meanings.add(Sense.guessed(Scalar.of(Numbers.length(vector.value())))));
            }
        }
        return meanings;
    }

    private List<Sense> plain(String word, boolean thorough) {
        List<Sense> meanings = new ArrayList<>();
        memory.named(Link.name(word)).forEach(jotting -> meanings.add(Sense.of(jotting)));
        if (!meanings.isEmpty()) {
            memory.named(Link.name(word)).stream()
                    .filter(jotting -> thorough && jotting.isAngle())
                    .forEach(angle -> meanings.add(Sense.of(angle).inRadians()));
            known.own()
                    .forEach(method -> Known.spelled(method, Link.name(word))
                            .filter(given -> thorough && given.isGiven())
                            .ifPresent(given -> addGiven(given, meanings)));
            return meanings;
        }
        addNamed(word, known.own(), meanings);
        if (meanings.isEmpty() || thorough) {
            addNamed(word, known.methods(), meanings);
            addNamed(word + "_raw", known.own(), meanings);
            for (String other : List.of(word.toUpperCase(Locale.ROOT), word.toLowerCase(Locale.ROOT))) {
                List<Sense> cased = new ArrayList<>();
                if (!other.equals(word)) {
                    memory.named(Link.name(other)).forEach(jotting -> cased.add(Sense.of(jotting)));
                    addNamed(other, known.methods(), cased);
                    addNamed(other + "_raw", known.own(), cased);
                }
                cased.forEach(meaning -> add(meaning.guessed(), meanings));
            }
        }
        return meanings;
    }

    /** A given's name that is used again may still mean the given, and one that is not may mean its unit vector. */
    private static void addGiven(Quantity given, List<Sense> meanings) {
        Value latest = meanings.get(0).exact;
        given.truth()
                .filter(truth -> !Numbers.pointAlike(truth, latest))
                .ifPresent(truth -> add(Sense.guessed(truth), meanings));
        given.restated().flatMap(Quantity::truth).ifPresent(unit -> add(Sense.guessed(unit), meanings));
    }

    private void addNamed(String word, List<Solution> methods, List<Sense> meanings) {
        for (Solution method : methods) {
            Known.spelled(method, Link.name(word)).ifPresent(named -> {
                boolean home = known.own().get(0).topic().equals(method.topic());
                boolean proper = word.length() > 2
                        || Memory.plain(named.id()).equals(Memory.plain(word))
                        || (named.place() instanceof Name name
                                && name.look() instanceof Expr.Symbol look
                                && Memory.plain(look.text()).equals(Memory.plain(word)));
                Source source = !proper || !home || (!named.isGiven() && memory.hasUnfollowedSlip())
                        ? Source.GUESSED
                        : named.isGiven()
                                ? Source.WRITTEN
                                : word.length() > 2 && !named.id().equals(word) ? Source.GUESSED : Source.LEFT_OUT;
                Optional<Value> own = papers.hasSlip() || (home && !named.isGiven())
                        ? papers.own(method).plainly(named.place())
                        : Optional.empty();
                named.truth()
                        .ifPresent(truth -> add(
                                new Sense(
                                        own.filter(value -> !papers.hasSlip()).orElse(truth), truth, source, List.of()),
                                meanings));
                own.filter(value -> papers.hasSlip())
                        .ifPresent(value -> add(new Sense(value, value, source, List.of()), meanings));
                named.restated().flatMap(Quantity::truth).ifPresent(value -> add(Sense.guessed(value), meanings));
                // The up of “forward × up” may well be up_world.
                method.topic().givens().stream()
                        .filter(given -> named.place() instanceof Name step && given.isAlsoCalled(step))
                        .flatMap(given -> Quantity.of(method, given.name()).truth().stream())
                        .forEach(value -> add(Sense.guessed(value), meanings));
            });
        }
    }

    private static void add(Sense meaning, List<Sense> meanings) {
        if (meanings.stream()
                .noneMatch(other ->
                        other.value.size() == meaning.value.size() && Numbers.same(other.value, meaning.value))) {
            meanings.add(meaning);
        }
    }

    /** Ax, A_x or a₁. */
    private void addComponent(String word, List<Sense> meanings) {
        String plain = Memory.plain(word);
        int axis = plain.length() < 2 ? -1 : "xyz123".indexOf(plain.charAt(plain.length() - 1)) % 3;
        if (axis >= 0) {
            plain(plain.substring(0, plain.length() - 1), false).stream()
                    .filter(vector -> vector.value.size() > Math.max(1, axis))
                    .forEach(vector -> meanings.add(vector.component(axis)));
        }
    }

    /** The two names that run together in the ac of 4ac, or in the AB of two points; none in any other word. */
    Optional<List<Expr>> runTogether(String word) {
        for (int cut = 1; cut < word.length() && word.length() <= MAX_RUN_TOGETHER; cut++) {
            String first = word.substring(0, cut);
            String second = word.substring(cut);
            if (Character.isLetter(second.charAt(0)) && isKnown(first) && isKnown(second)) {
                return Optional.of(List.of(Link.name(first), Link.name(second)));
            }
        }
        return Optional.empty();
    }

    private boolean isKnown(String word) {
        return isWritten(word)
                || known.own().stream()
                        .anyMatch(
                                method -> Known.spelled(method, Link.name(word)).isPresent());
    }

    /** Whether it is a component of a value that the learner has written. */
    boolean isComponent(String word) {
        List<Sense> meanings = new ArrayList<>();
        addComponent(word, meanings);
        return word.contains("_") && meanings.stream().anyMatch(meaning -> !meaning.feeds.isEmpty());
    }

    /** Whether the learner has given it a value, or it is a given. */
    boolean isWritten(String word) {
        return !memory.named(Link.name(word)).isEmpty()
                || known.own().stream()
                        .anyMatch(method -> Known.spelled(method, Link.name(word))
                                .filter(Quantity::isGiven)
                                .isPresent());
    }
}
