package raytutor.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Tuple;
import raytutor.language.Spelling;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Mood;

/** Adds the vector that three components make, after the last of them: x, y and z, Px, Py and Pz, or three channels. */
final class Gathering {
    private static final List<Set<String>> AXES = List.of(
            Lexicon.set("x r red czerwony czerwona first pierwsza"),
            Lexicon.set("y g green zielony zielona second druga"),
            Lexicon.set("z b blue niebieski niebieska third trzecia"));
    private static final Set<String> CHANNELS = Lexicon.set("red green blue czerwony zielony niebieski");
    private static final Set<String> FILLERS =
            Lexicon.set(": component coordinate channel skladowa wspolrzedna kanal is");

    private record Coordinate(String stem, int axis, Chain chain) {}

    private final List<Statement> gathered = new ArrayList<>();
    private final List<Coordinate> rows = new ArrayList<>();
    private final List<Chain> list = new ArrayList<>();
    private @Nullable Chain opened;

    private Gathering() {}

    static List<Statement> of(List<Statement> statements) {
        Gathering gathering = new Gathering();
        for (int at = 0; at < statements.size(); at++) {
            gathering.gathered.add(statements.get(at));
            if (statements.get(at) instanceof Chain chain) {
                boolean leadsOn = at + 1 < statements.size()
                        && statements.get(at + 1) instanceof Chain next
                        && next.line() == chain.line()
                        && isLedTo(next);
                gathering.take(chain, leadsOn);
            }
        }
        return gathering.gathered;
    }

    /** As the cells of a table's row are, of which the last is its result. */
    private static boolean isLedTo(Chain chain) {
        return chain.label().equals(List.of("→")) && chain.name().isEmpty();
    }

    private void take(Chain chain, boolean leadsOn) {
        Optional<Coordinate> row = row(chain);
        listed(chain);
        if (!rows.isEmpty() && isLedTo(chain) && isNumber(chain)) {
            Coordinate last = rows.remove(rows.size() - 1);
            rows.add(new Coordinate(last.stem, last.axis, chain));
        } else if (row.isEmpty() || !isNumber(chain)) {
            rows.clear();
            opened = chain.value().isEmpty() && chain.first().isRead() ? chain : null;
        } else {
            Coordinate next = row.get();
            rows.removeIf(earlier -> earlier.axis == next.axis || !earlier.stem.equals(next.stem));
            rows.add(next);
        }
        if (rows.size() == 3 && !leadsOn) {
            rows.sort((a, b) -> a.axis - b.axis);
            gathered.add(vector(chain.line()));
            rows.clear();
            opened = null;
        }
    }

    /** Three numbers in a sentence, as in “stored as 225, 118 and 48”. */
    private void listed(Chain chain) {
        if (!chain.continuesAList() || list.stream().anyMatch(item -> item.line() != chain.line())) {
            list.clear();
        }
        if (chain.links().size() == 1 && chain.first().isLiteral() && isNumber(chain)) {
            list.add(chain);
        }
        if (list.size() == 3 && !chain.label().contains(",")) {
            gathered.add(new Chain(
                    list.get(0).label(), List.of(tuple(list)), Mood.STATED, Optional.empty(), List.copyOf(list)));
        }
    }

    private static Link tuple(List<Chain> chains) {
        List<Link> values =
                chains.stream().map(row -> row.value().orElseThrow()).toList();
        String text = "(" + String.join("; ", values.stream().map(Link::text).toList()) + ")";
        int line = chains.stream().mapToInt(Chain::line).max().orElseThrow();
        return Link.of(line, text, new Tuple(values.stream().map(Link::expr).toList()));
    }

    private Chain vector(int line) {
        List<Chain> chains = rows.stream().map(Coordinate::chain).toList();
        List<Link> links = new ArrayList<>();
        String stem = rows.get(0).stem;
        if (!stem.isEmpty()) {
            links.add(Link.word(line, stem));
        } else if (opened != null) {
            links.add(new Link(
                    line,
                    opened.first().relation(),
                    false,
                    opened.first().text(),
                    opened.first().readings()));
        }
        links.add(tuple(chains));
        return new Chain(List.of(), links, Mood.STATED, Optional.empty(), chains);
    }

    private static boolean isNumber(Chain chain) {
        return chain.mood() == Mood.STATED
                && !(chain.compares()
                        && chain.equated().stream()
                                .allMatch(
                                        link -> link.isLiteral() || link.word().isPresent()))
                && chain.value()
                        .filter(link -> !link.expr().contains((Expr node) -> node instanceof Tuple))
                        .isPresent();
    }

    private static Optional<Coordinate> row(Chain chain) {
        List<String> label =
                chain.label().stream().filter(word -> !FILLERS.contains(word)).toList();
        String name = chain.name().orElse("");
        String prime = name.endsWith("′") || name.endsWith("'") ? name.substring(name.length() - 1) : "";
        name = name.substring(0, name.length() - prime.length());
        String folded = Spelling.fold(name);
        for (int axis = 0; axis < 3; axis++) {
            String last = label.isEmpty() ? "" : label.get(label.size() - 1);
            if (AXES.get(axis).contains(folded)
                    || (AXES.get(axis).contains(last) && (chain.label().contains(":") || CHANNELS.contains(last)))) {
                return Optional.of(new Coordinate("", axis, chain));
            } else if (name.length() > 1
                    && (name.endsWith("xyz".substring(axis, axis + 1))
                            || name.endsWith("_" + "rgb".charAt(axis))
                            || name.endsWith("RGB".substring(axis, axis + 1)))) {
                String stem = name.substring(0, name.length() - 1);
                return Optional.of(new Coordinate(
                        (stem.endsWith("_") ? stem.substring(0, stem.length() - 1) : stem) + prime, axis, chain));
            }
        }
        return Optional.empty();
    }
}
