package raytutor.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import raytutor.check.RightSide.Chain;
import raytutor.check.Statement.Claim;
import raytutor.check.Statement.Unchecked;
import raytutor.check.Statement.Unreadable;
import raytutor.course.Topic;
import raytutor.formula.Expr.Name;
import raytutor.formula.Shape;
import raytutor.formula.Token;
import raytutor.language.BadInput;
import raytutor.language.Text;

/**
 * Reads a sheet's lines, one after another, in the words of one topic.
 *
 * <pre>
 * line      = [numbering] ( outcome | "=" chain | axis ":" chain | { name ["is"] value }
 *             | { title | statement | conclusion | remark } )
 * statement = left ( "=" | "≈" | ":" ) chain
 * chain     = link { ( "=" | "≈" ) link }
 * conclusion = ( "→" | "⇒" | "Result:" ) [ outcome | value ]
 * remark    = "—" … | "(" … ")" | "#" …
 * </pre>
 */
public final class StatementReader {
    private static final Set<String> CONCLUSIONS =
            Set.of("odp", "odpowiedz", "wynik", "wniosek", "answer", "ans", "result", "outcome", "conclusion");
    private static final Set<String> CONDITIONS = Set.of("if", "unless", "jesli", "jezeli", "gdy", "gdyby");
    private static final Set<String> THEREFORE = Set.of("so", "thus", "hence", "therefore", "wiec", "czyli", "zatem");
    private static final Set<String> VERBS = Set.of("is", "equals", "to", "wynosi");
    private static final int MAX_NESTED_REMARKS = 3;

    private final SheetNames names;
    private final Outcomes outcomes;
    private final Equalities equalities;

    /** The test tells which givens have their value already, so that a learner's own h is not taken for H. */
    public StatementReader(Topic topic, Predicate<Name> isSet) {
        names = new SheetNames(topic.names());
        outcomes = new Outcomes(topic.outcomes());
        equalities = new Equalities(names, isSet);
    }

    public List<Statement> read(int number, String text) {
        Line line;
        try {
            line = Line.of(number, text);
        } catch (BadInput tooLong) {
            return List.of(new Unreadable(number, Optional.empty(), tooLong));
        }
        List<Statement> found = new ArrayList<>();
        int start = line.start();
        if (line.next("=≈→⇒#", start, line.end()) == line.end()) {
            outcomes.alone(line.between(start, line.next("—(", start, line.end())))
                    .ifPresent(outcome -> found.add(new Claim(number, outcome, false)));
        }
        if (found.isEmpty()) {
            new Scan(line, found, 0).over(equalities.goOn(line, start, found), line.end());
        }
        if (found.isEmpty()) {
            readWithoutSigns(line, start, found);
        }
        if (found.isEmpty() && looksLikeCalculation(line, start)) {
            found.add(new Unchecked(number, Text.of("sheet.no-name")));
        }
        return found;
    }

    /** A line that is all value, as the answer to a question about this step. */
    public List<Statement> answer(Name step, int number, String text) {
        Line line = Line.of(number, text);
        List<Statement> found = new ArrayList<>();
        int end = equalities.read(line, step, line.isRelation(0) ? 1 : 0, false, found);
        new Scan(line, found, 0).over(end, line.end());
        return found;
    }

    /** So that lines x:, y: and z: are its components, if it is a vector. */
    public void open(Name step) {
        equalities.open(step);
    }

    /** Whether a line starts as a value does, and not as a sentence. */
    public boolean startsWithValue(String text) {
        Line line = Line.of(0, text);
        if (!line.at(0).isWord()) {
            return line.at(0).isNumber() || line.at(0).opens() || line.at(0).isSign("+-√|<=≈");
        }
        return line.at(1).opens()
                || new RightSide(line, names, Shape.COLOUR)
                        .read(0).links().stream().anyMatch(link -> !link.expr().hasUnknowns());
    }

    /** Words that answer a question about the outcome. */
    public Optional<Claim> claim(int number, String text) {
        return outcomes.within(text).map(outcome -> new Claim(number, outcome, false));
    }

    /** A(3, 1, 4), “t0 is 3”, or a row from a spreadsheet: names with their values, and nothing else on the line. */
    private void readWithoutSigns(Line line, int start, List<Statement> found) {
        Map<Integer, Name> values = new LinkedHashMap<>();
        for (int at = start; !line.at(at).isEnd(); at += line.at(at).isSign(",;.") ? 1 : 0) {
            int from = line.isOneOf(at + 1, VERBS) ? at + 2 : at + 1;
            boolean apart = line.at(from).spaced()
                    ? !line.isLooseDash(from)
                    : line.at(from).opens() && line.closing(from) > from + 4;
            if (!apart || !(names.topic().find(line.at(at).text()).orElse(null) instanceof Name name)) {
                return;
            }
            Chain chain = new RightSide(line, names, name.shape()).read(from);
            if (!chain.startsWithValueOf(name.shape())) {
                return;
            }
            values.put(from, name);
            at = chain.end();
        }
        values.forEach((from, name) -> equalities.read(line, name, from, false, found));
    }

    /** Numbers without words, or a number after an equals sign, a colon or a name. */
    private boolean looksLikeCalculation(Line line, int start) {
        int end = line.next("#", start, line.end());
        boolean numbers = false;
        boolean prose = false;
        for (int at = start; at < end; at++) {
            Token token = line.at(at);
            Token value = line.at(line.at(at + 1).isSign("-(:") ? at + 2 : at + 1);
            boolean isName = token.isWord() && names.topic().find(token.text()).isPresent();
            if (value.isNumber() && (isName || token.isSign("=≈:") || line.isOneOf(at, CONCLUSIONS))) {
                return true;
            }
            numbers |= token.isNumber();
            prose |= token.isWord() && !isName;
        }
        return numbers && !prose;
    }

    /** One pass over a line, or over a remark in brackets. A clause is the stretch since the last statement or sign. */
    private final class Scan {
        private final Line line;
        private final List<Statement> found;
        private final int depth;
        private int clause;
        private boolean aside;
        private boolean concluding;

        Scan(Line line, List<Statement> found, int depth) {
            this.line = line;
            this.found = found;
            this.depth = depth;
            aside = depth > 0;
        }

        void over(int from, int to) {
            int at = startClause(from);
            while (at < to && !line.at(at).is("#")) {
                at = step(at, to);
            }
            endClause(Math.min(at, to));
        }

        private int step(int at, int to) {
            Token token = line.at(at);
            if (line.isRelation(at) || (token.is(":") && labelsAValue(at))) {
                return startClause(statement(at));
            } else if (token.isSign("→⇒") || startsConclusion(at)) {
                endClause(at);
                aside = depth > 0;
                concluding = true;
                return startClause(token.isSign(":.") ? at + 1 : equalities.bareValue(line, at + 1, aside, found));
            } else if (token.is("—")) {
                endClause(at);
                aside |= !found.isEmpty();
                return startClause(at + 1);
            } else if (token.opens() && depth < MAX_NESTED_REMARKS) {
                int close = line.closing(at);
                if (close < to && line.next("=≈⇒→", at, close) < close) {
                    endClause(at);
                    new Scan(line, found, depth + 1).over(at + 1, close);
                    return startClause(close + 1);
                }
            }
            if (line.isOneOf(at, THEREFORE) && !concluding) {
                // Words may be read amiss, so they count as a remark does: only if they are right.
                outcomes.alone(line.between(at + 1, line.next("—(,;.#", at, to)) + ".")
                        .ifPresent(outcome -> found.add(new Claim(line.number(), outcome, true)));
            }
            aside |= line.isOneOf(at, CONDITIONS);
            return at + 1;
        }

        private int startClause(int position) {
            clause = position;
            return position;
        }

        /** “Result:”, “odp.:” or “odp.” */
        private boolean startsConclusion(int sign) {
            return line.at(sign).is(":")
                    ? line.isOneOf(line.at(sign - 1).is(".") ? sign - 2 : sign - 1, CONCLUSIONS)
                    : line.at(sign).is(".") && line.isOneOf(sign - 1, Set.of("odp", "ans"));
        }

        /** "r: 1.5" sets r, but "length: |V| = 3" starts with a title. */
        private boolean labelsAValue(int colon) {
            if (colon == clause
                    || !(LeftSide.before(line, colon - 1, colon, names)
                                    .map(LeftSide::subject)
                                    .orElse(null)
                            instanceof Name name)) {
                return false;
            }
            Chain chain = new RightSide(line, names, name.shape()).read(colon + 1);
            return chain.startsWithValueOf(name.shape())
                    && !line.at(chain.end()).isWord();
        }

        private int statement(int relation) {
            Optional<LeftSide> left = LeftSide.before(line, clause, relation, names);
            endClause(left.map(LeftSide::start).orElse(relation));
            if (left.isEmpty()) {
                Chain chain = new RightSide(line, names, Shape.COLOUR).read(relation + 1);
                if (!aside
                        && chain.links().stream().anyMatch(link -> link.expr().isNumeric())) {
                    found.add(new Unchecked(line.number(), Text.of("sheet.no-name")));
                }
                return chain.end();
            }
            return equalities.read(line, left.get(), relation + 1, aside, found);
        }

        private void endClause(int end) {
            if (concluding && end > clause) {
                outcomes.within(line.between(clause, end))
                        .ifPresent(outcome -> found.add(new Claim(line.number(), outcome, aside)));
            }
            concluding = false;
        }
    }
}
