package raytutor.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import raytutor.formula.Expr.Tuple;
import raytutor.language.BadInput;

/** One thing that a learner wrote. A line may hold several. */
public sealed interface Statement {
    int line();

    /** How a chain is meant. */
    enum Mood {
        STATED,
        /** After “if”, or a comparison that is asked about or denied. It claims nothing. */
        SUPPOSED,
        /** One of several candidates, as both in “t = 3 or 7”. */
        OFFERED,
        /** One of the two values of a ±. */
        FORKED,
        /** Taken back, by an “oops” or the like. */
        WITHDRAWN
    }

    /**
     * Formulas and values, each related to the one before. A single link is a value that stands alone.
     *
     * @param label the words that lead up to it, folded to lower case
     * @param fault why the link after the last could not be read
     * @param rows the chains of its components, if it is a vector that was written one component at a time
     */
    record Chain(List<String> label, List<Link> links, Mood mood, Optional<Misreading> fault, List<Chain> rows)
            implements Statement {
        public static Chain of(List<String> label, List<Link> links) {
            return new Chain(List.copyOf(label), List.copyOf(links), Mood.STATED, Optional.empty(), List.of());
        }

        @Override
        public int line() {
            return last().line();
        }

        /** Chains are looked up often, and their formulas are dear to hash. */
        @Override
        public int hashCode() {
            return 31 * line() + first().text().hashCode();
        }

        public Link first() {
            return links.get(0);
        }

        public Link last() {
            return links.get(links.size() - 1);
        }

        /** The word that it gives a value to, as the t of t = 3. */
        public Optional<String> name() {
            return links.size() > 1 && !links.get(1).isEquality() ? Optional.empty() : first().word();
        }

        /** The links before the first comparison. */
        public List<Link> equated() {
            int end = 1;
            while (end < links.size() && links.get(end).isEquality()) {
                end++;
            }
            return links.subList(0, end);
        }

        /** The last of those that is in numbers. */
        public Optional<Link> value() {
            List<Link> equal = equated();
            for (int at = equal.size() - 1; at >= 0; at--) {
                if (equal.get(at).isNumeric()) {
                    return Optional.of(equal.get(at));
                }
            }
            return Optional.empty();
        }

        /** As the steps of a handout are that a learner did not need. */
        public boolean isLeftEmpty() {
            return links.size() == 1
                    && fault.isEmpty()
                    && !first().isNumeric()
                    && !(first().isRead() && first().expr().contains(Tuple.class::isInstance));
        }

        /** As the −2 of “roots −4 and −2” does. */
        public boolean continuesAList() {
            return links.size() == 1 && label.size() == 1 && Lexicon.AND.contains(label.get(0));
        }

        public boolean compares() {
            return equated().size() < links.size();
        }

        public boolean isClaimed() {
            return mood != Mood.SUPPOSED && mood != Mood.WITHDRAWN;
        }

        public Chain in(Mood other) {
            return new Chain(label, links, other, fault, rows);
        }

        public Chain with(List<Link> others) {
            return new Chain(label, List.copyOf(others), mood, fault, rows);
        }

        /** With another link before its first. */
        public Chain about(Link subject) {
            List<Link> longer = new ArrayList<>(List.of(subject));
            longer.addAll(links);
            return with(longer);
        }
    }

    /** A line's words, folded to lower case, with its punctuation apart and a # for each piece of maths. */
    record Prose(int line, List<String> words) implements Statement {
        /** Whether it is long, and stops in the middle of a sentence. */
        public boolean wraps() {
            return words.size() > 9 && !".;:!?)✓".contains(words.get(words.size() - 1));
        }
    }

    /** A line past a limit, or one with digits in which no maths was found. */
    record Garbled(int line, Optional<Misreading> fault) implements Statement {}

    /** Where and why reading failed. The column counts in the line as it stands here, without its markup. */
    record Misreading(BadInput why, String text) {}
}
