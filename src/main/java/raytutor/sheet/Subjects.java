package raytutor.sheet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Tuple;
import raytutor.formula.Function;
import raytutor.formula.Operator;
import raytutor.sheet.Statement.Chain;

/** Finds what a value is about where no formula says it: “r: 2”, “t is 3”, “A(3, 1, 4)”, or a table's row. */
record Subjects(Line line, Spans spans) {
    private static final Set<String> OF = Lexicon.set("of z");
    private static final Set<String> SHARE_OF = Lexicon.set("of for dla");
    private static final Set<String> CORNERS = Lexicon.set("A B C");
    private static final Set<String> SHORT_WORDS = Lexicon.set("a i w z o");

    /** The chain, with its name as its first link if it has one. */
    Chain before(Chain chain, int start) {
        return within(chain, start)
                .or(() -> ahead(chain, start))
                .or(() -> inWords(chain, start))
                .or(() -> share(chain, start))
                .orElse(chain);
    }

    /** “0.25 of A” is the weight of that corner. */
    private Optional<Chain> share(Chain chain, int start) {
        int end = spans.end(start);
        boolean isShare = chain.links().size() == 1
                && chain.first().isLiteral()
                && line.at(end - 1).isNumber()
                && line.isOneOf(end, SHARE_OF)
                && CORNERS.contains(line.at(end + 1).text());
        return isShare
                ? Optional.of(chain.about(
                        Link.word(line.number, "w" + line.at(end + 1).text())))
                : Optional.empty();
    }

    /** “The root of Δ = 3” says nothing of Δ itself. */
    private Optional<Chain> inWords(Chain chain, int start) {
        boolean hasOf = line.isOneOf(start - 1, OF);
        int at = start - (hasOf ? 2 : 1);
        at -= line.at(at).is(".") ? 1 : 0;
        if (chain.name().isEmpty() || chain.links().size() < 2 || !line.at(at).isWord()) {
            return Optional.empty();
        }
        Expr name = chain.first().expr();
        Optional<Expr> meant = switch (line.word(at)) {
            case "root", "sqrt", "pierw", "pierwiastek" ->
                Optional.<Expr>of(Function.SQRT.of(name)).filter(any -> hasOf);
            case "square", "kwadrat" -> Optional.of(Operator.POWER.of(name, Num.whole(2)));
            // In a shader, half is a type.
            case "half", "polowa" ->
                Optional.<Expr>of(Operator.OVER.of(name, Num.whole(2)))
                        .filter(any -> hasOf || line.word(start).equals("b"));
            default -> Optional.empty();
        };
        return meant.map(
                subject -> chain.with(chain.links().subList(1, chain.links().size()))
                        .about(chain.first().as(subject)));
    }

    /** A(3, 1, 4) was read as a product, and the row “b −8.9” as a difference. */
    private Optional<Chain> within(Chain chain, int start) {
        if (chain.links().size() > 1
                || !chain.first().isRead()
                || !(chain.first().expr() instanceof Binary both && both.left() instanceof Name name)) {
            return Optional.empty();
        }
        Optional<Expr> value = Optional.empty();
        if (both.operator() == Operator.TIMES
                && both.right() instanceof Tuple point
                && line.at(start + 1).opens()) {
            value = Optional.<Expr>of(point).filter(Expr::isNumeric);
        } else if (both.operator() == Operator.MINUS
                && both.right() instanceof Num number
                && chain.label().isEmpty()) {
            boolean isSign = line.at(start + 1).spaced() && !line.at(start + 2).spaced();
            value = isSign ? Optional.of(new Num(-number.value(), number.decimals())) : value;
        }
        return value.map(found -> chain.with(
                List.of(Link.word(line.number, name.id()), chain.first().as(found))));
    }

    private Optional<Chain> ahead(Chain chain, int start) {
        boolean hasVerb = line.isOneOf(start - 1, Lexicon.VERBS);
        int at = start - (hasVerb || line.at(start - 1).is(":") ? 2 : 1);
        if (at < 0
                || !line.at(at).isWord()
                || line.isFiller(at)
                || (line.at(at - 1).isOperator()
                        && at > line.start()
                        && (!line.at(at).spaced() || !line.at(at - 1).is("-")))
                || !chain.first().isNumeric()
                || line.isOneOf(spans.end(start), Lexicon.OPERATIONS)) {
            return Optional.empty();
        }
        boolean isAnEntry =
                at == line.start() && start + 1 == line.end() && !line.at(start).isWhole();
        boolean isProse = at == start - 1
                && !isAnEntry
                && (spans.isProse(at)
                        || (line.isOneOf(at, SHORT_WORDS) && !line.at(start).opens()));
        int leading = chain.label().size() - (start - at);
        String before = leading > 0 ? chain.label().get(leading - 1) : "";
        boolean opensClause =
                leading > 0 && (Lexicon.CONNECTIVES.contains(before) || !Character.isLetter(before.charAt(0)));
        boolean alone =
                leading == 0 || (leading == 1 && before.equals(",")) || (opensClause && hasVerb && !spans.isProse(at));
        return alone && !isProse
                ? Optional.of(chain.about(Link.word(line.number, line.at(at).text())))
                : Optional.empty();
    }
}
