package raytutor.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Condition.Relation;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Expr.Tuple;
import raytutor.formula.parse.Basis;
import raytutor.formula.parse.Names;
import raytutor.formula.parse.Readings;
import raytutor.formula.parse.Rows;
import raytutor.formula.parse.Token;
import raytutor.language.BadInput;
import raytutor.sheet.Statement.Misreading;

/** Reads the links of one chain, from a position in a line to where the maths ends. */
record LinkReader(Line line, Spans spans) {
    private static final Set<String> CONSTANTS = Lexicon.set("π pi inf infinity");

    /**
     * What was read, and the position after it.
     *
     * @param minus the same links with each ± as a minus, as far as they have one; in the first list it is a plus
     * @param dangling whether a relation at the end still waits for its right side
     */
    record Stretch(List<Link> links, List<Link> minus, int end, Optional<Misreading> fault, boolean dangling) {}

    /** The position may be that of a relation. */
    Stretch from(int start) {
        List<Link> links = new ArrayList<>();
        List<Link> minus = new ArrayList<>();
        for (int at = start; ; ) {
            int from = at;
            while (line.isRelation(from) && !startsAngleBrackets(from)) {
                from++;
            }
            int end = from > at || isCommentOnOne(from) || isListedAfterAColon(from)
                    ? Math.max(spans.end(from), endOfRow(from))
                    : spans.end(from);
            if (end == from) {
                return stopped(links, minus, from);
            }
            boolean forks = line.tokens(from, end).stream().anyMatch(token -> token.is("±"));
            if (!forks && !minus.isEmpty() && offersAnother(end)) {
                return new Stretch(links, minus, from, Optional.empty(), false);
            }
            Readings readings = readings(from, end, "+");
            // What follows a lone operator, as in “×10 ≈ 6.5”, is only a part of what is meant.
            boolean isPart = from == start
                    && (line.at(from - 1).isSign("×·/^")
                            || line.isOneOf(from - 1, Lexicon.OPERATIONS)
                            || (line.at(from - 1).is(".") && line.at(from - 1).spaced())
                            || (from - 1 == line.start()
                                    && line.at(from - 1).isNumber()
                                    && line.at(from).isWord()
                                    && line.at(from + 1).isWord()))
                    && from - 1 >= line.start()
                    && line.isRelation(end);
            Link link = link(at, from, end, isPart ? new Readings(List.of(), List.of(), Optional.empty()) : readings);
            boolean goesOn = line.isRelation(end) && !startsAngleBrackets(end);
            Optional<BadInput> fault = link.isRead() ? leftover(link, end) : readings.fault();
            if (fault.isPresent() && !goesOn && (link.isRead() || !hasValueInComment(end))) {
                return new Stretch(links, minus, end, fault.map(why -> new Misreading(why, line.text)), false);
            }
            if (forks) {
                minus.addAll(links.subList(minus.size(), links.size()));
                minus.add(link(at, from, end, readings(from, end, "-")));
            }
            links.add(link);
            if (!goesOn) {
                return new Stretch(links, minus, end, Optional.empty(), false);
            }
            at = end;
        }
    }

    private boolean hasValueInComment(int end) {
        int at = line.at(end).is(";") ? end + 1 : end;
        return line.at(at).is("#")
                && line.at(line.at(at + 1).is("-") ? at + 2 : at + 1).isNumber();
    }

    /** As in “in bytes: 203; 15; 139”. */
    private boolean isListedAfterAColon(int at) {
        return line.at(at - 1).is(":")
                && line.at(at + 1).is(";")
                && line.at(at + 3).is(";")
                && line.at(at + 5).isEnd();
    }

    /** After a single assignment, “// 151, 206, 108” is one value. */
    private boolean isCommentOnOne(int at) {
        return line.at(at - 1).is("#")
                && line.tokens(0, at).stream().filter(token -> token.is("=")).count() == 1;
    }

    /** As the 3 does in “t = 5 ± 2 = 3 or 7”, where it is only one of the two. */
    private boolean offersAnother(int end) {
        return line.isOneOf(end, Lexicon.ALTERNATIVES)
                || line.isOneOf(end, Lexicon.CONNECTIVES)
                || line.at(end).isSign(",;(");
    }

    private boolean startsAngleBrackets(int at) {
        return line.at(at).is("<") && spans.end(at) > at;
    }

    /** Nothing that is maths follows the relation. With digits in it, it was meant to be. */
    private Stretch stopped(List<Link> links, List<Link> minus, int at) {
        int end = at;
        boolean digits = false;
        for (; end < line.end() && !line.isEquals(end) && !line.at(end).isSign("→⇒#—"); end++) {
            digits |= line.at(end).isNumber();
        }
        boolean garbled = (digits || (line.at(at).opens() && line.closing(at) == line.end()))
                && !line.at(at).isSign(",;.?")
                && (!line.isEquals(end) || line.at(at).opens());
        Optional<Misreading> fault =
                garbled ? readings(at, end, "+").fault().map(why -> new Misreading(why, line.text)) : Optional.empty();
        return new Stretch(
                links, minus, fault.isPresent() ? end : at, fault, line.at(at).isEnd());
    }

    /** A value must not be read in part: 1 500 is not 1, nor is 50% fifty. */
    private Optional<BadInput> leftover(Link link, int end) {
        Token next = line.at(end);
        boolean afterRelation =
                link.roughly() || line.text.lastIndexOf('=', line.at(end).column()) >= 0;
        boolean unclosed = line.at(end + 1).opens() && line.closing(end + 1) == line.end();
        if (next.isOperator() && unclosed && afterRelation) {
            return Optional.of(
                    line.at(end + 1).error("formula.unclosed", line.at(end + 1).text()));
        }
        boolean cutShort = next.isSign("+·×/^")
                && (line.at(end + 1).isEnd() || line.at(end + 1).closes());
        boolean runsOn = next.isNumber()
                && line.at(end - 1).isNumber()
                && line.at(end + 1).isEnd()
                && !line.at(end - 1).text().endsWith(".");
        if (link.isNumeric() && afterRelation && (cutShort || runsOn || next.isSign("%‰"))) {
            return Optional.of(line.at(cutShort ? end + 1 : end).unexpected());
        }
        return link.expr() instanceof Binary call
                        && call.left() instanceof Name word
                        && word.id().length() > 2
                        && call.right() instanceof Tuple
                        && link.text().startsWith(word.id() + "(")
                        && !spans.defined().contains(word.id())
                        && call.right().isNumeric()
                        && line.at(end).isEnd()
                        && afterRelation
                ? Optional.of(line.at(end - 1).error("formula.unknown-function", word.id()))
                : Optional.empty();
    }

    /** The end of a vector without brackets, such as 2 0 3 or x=2 y=0 z=3; this position if there is none. */
    private int endOfRow(int from) {
        boolean labelled = Rows.axis(line.at(from)) == 0 && line.at(from + 1).isSign("=:");
        int end = from;
        int numbers = 0;
        for (int at = from; at < line.end(); at++) {
            if (labelled && Rows.axis(line.at(at)) >= 0 && line.at(at + 1).isSign("=:")) {
                at++;
            } else if (line.at(at).isNumber()) {
                end = at + 1;
                numbers++;
            } else if (!line.at(at).isSign("+-,;")) {
                break;
            }
        }
        Token next = line.at(end);
        boolean whole = numbers >= 3
                && end > spans.end(from)
                && !next.isOperator()
                && !line.isRelation(end)
                && (next.spaced() || next.isSign(",;."));
        return whole
                        && readings(from, end, "+").likely().stream()
                                .anyMatch(row -> row instanceof Tuple tuple
                                        && tuple.items().size() == 3)
                ? end
                : from;
    }

    private Link link(int relation, int from, int end, Readings readings) {
        Relation related = Relation.EQUAL;
        boolean roughly = false;
        for (int at = relation; at < from; at++) {
            roughly |= line.at(at).is("≈");
            for (Relation other : Relation.values()) {
                related = line.at(at).is(other.sign()) && other != Relation.EQUAL ? other : related;
            }
        }
        List<Expr> read = new ArrayList<>(
                readings.likely().isEmpty() && readings.fault().isPresent() ? List.of() : readings.all());
        if (read.size() > 1 && line.at(from).opens() && line.closing(from) == end - 1) {
            // One number needs no brackets, so (1/3,2/3,2/3) is a vector.
            read.sort(Comparator.comparingInt(
                    reading -> reading instanceof Tuple tuple ? (tuple.items().size() == 3 ? 0 : 1) : 2));
        }
        boolean namesAVector = relation == from - 1
                && line.isEquals(relation)
                && line.at(from - 2).isWord()
                && Character.isUpperCase(line.at(from - 2).text().charAt(0))
                && !line.isRelation(end);
        if (namesAVector
                && end - from <= 3
                && Basis.LETTERS.contains(line.at(end - 1).text())
                && !spans.defined().contains(line.at(end - 1).text())) {
            read.replaceAll(LinkReader::alongAnAxis);
        }
        return new Link(
                line.number,
                related,
                roughly,
                withoutFullStop(line.between(from, end)),
                read.stream().map(LinkReader::inWords).toList());
    }

    private static String withoutFullStop(String text) {
        return text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
    }

    /** As in N = j or D = −2k. */
    private static Expr alongAnAxis(Expr term) {
        Expr vector = Basis.vectorOr(term.rewrite(node -> node instanceof Name word ? new Symbol(word.id()) : node));
        return vector.isNumeric() ? vector : term;
    }

    private static Expr inWords(Expr expr) {
        return expr.contains(node -> node instanceof Symbol)
                ? expr.rewrite(
                        node -> node instanceof Symbol word && !word.isConstant() ? Link.name(word.text()) : node)
                : expr;
    }

    private Readings readings(int from, int to, String sign) {
        if (to == from + 1
                && line.at(from).isWord()
                && !CONSTANTS.contains(line.word(from))
                && !line.word(from).equals("nan")) {
            return new Readings(List.of(Link.name(line.at(from).text())), List.of(), Optional.empty());
        }
        List<Token> tokens = new ArrayList<>();
        Set<String> words = new HashSet<>();
        for (int at = from; at <= to; at++) {
            Token token = line.at(at);
            tokens.add(token.is("±") ? new Token(token.kind(), sign, token.column(), token.spaced()) : token);
            if (token.isWord() && at < to && !CONSTANTS.contains(line.word(at)) && !token.is("mod")) {
                words.add(token.text());
            }
        }
        if (!spans.defined().contains("e") && line.between(from, to).contains("e^")) {
            words.remove("e");
        }
        if (words.stream()
                        .filter(word -> Basis.LETTERS.contains(word.replace("\u0302", "")))
                        .count()
                > 1) {
            words.removeIf(word -> Basis.LETTERS.contains(word.replace("\u0302", "")));
        }
        if (line.between(from, to).contains("ᵀ") || line.between(from, to).contains("^T")) {
            // Only an unknown word may yet be a matrix, and keep its transposition.
            words.clear();
        }
        Names names = word -> words.contains(word) ? Optional.of(Link.name(word)) : Optional.empty();
        return Readings.of(tokens, 0, to - from, names);
    }
}
