package raytutor.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Expr;
import raytutor.formula.parse.Token;
import raytutor.language.BadInput;
import raytutor.sheet.LinkReader.Stretch;
import raytutor.sheet.Statement.Chain;
import raytutor.sheet.Statement.Garbled;
import raytutor.sheet.Statement.Misreading;
import raytutor.sheet.Statement.Mood;
import raytutor.sheet.Statement.Prose;

/**
 * Parts one line into chains and the words between them.
 *
 * <pre>
 * line  = [ numbering ] { word | chain }
 * chain = [ name ( ":" | "is" ) ] link { relation link } | relation link { relation link }
 * </pre>
 */
final class LineReader {
    private static final int MAX_LINKS = 100;
    private static final Set<String> PARTING = Lexicon.set("; → ⇒ : , { . —");
    private static final Set<String> ORDINALS = Lexicon.set("st nd rd th d");

    private final Line line;
    private final Spans spans;
    private final List<Statement> found;
    private final boolean awaited;
    private final int firstOwn;
    private final List<String> words = new ArrayList<>();
    private int clause;
    private int sentence;
    private boolean dangling;

    /**
     * @param found the statements so far, which this line adds to and may go on with
     * @param awaited whether the line before ended in an equals sign
     */
    LineReader(Line line, Set<String> defined, List<Statement> found, boolean awaited) {
        this.line = line;
        this.found = found;
        this.awaited = awaited;
        spans = new Spans(line, defined);
        firstOwn = found.size();
    }

    /** Returns whether the line ends in an equals sign. */
    boolean read() {
        boolean digits = false;
        boolean maths = false;
        for (int at = line.start(); at < line.end(); ) {
            int end = spans.end(at);
            if (startsChain(at, end)) {
                at = Math.max(at + 1, chain(at));
                maths = true;
            } else if (isTitle(at, end)) {
                List<Link> title = new LinkReader(line, spans).from(at).links();
                if (!title.isEmpty()) {
                    found.add(Chain.of(List.of(), title).in(Mood.SUPPOSED));
                }
                for (; at < end; at++) {
                    word(at);
                }
            } else if (end > at + 1
                    && line.tokens(at, end).stream().anyMatch(Token::isOperator)
                    && !spans.isProse(at)) {
                words.add("#");
                at = end;
            } else {
                digits |= line.at(at).isNumber();
                word(at++);
            }
        }
        if (words.stream().anyMatch(word -> Character.isLetter(word.charAt(0)))) {
            found.add(new Prose(line.number, List.copyOf(words)));
        }
        int from = line.at(line.start()).column();
        if (!maths && (digits || line.text.chars().skip(from).anyMatch(Character::isDigit))) {
            found.add(new Garbled(line.number, Optional.empty()));
        }
        return dangling;
    }

    /** A formula alone may be the title of its components. */
    private boolean isTitle(int at, int end) {
        boolean fillsLine =
                at == line.start() && (end == line.end() || (line.at(end).is(":") && end + 1 == line.end()));
        return end > at && fillsLine && !spans.isProse(at);
    }

    private boolean startsChain(int at, int end) {
        if (end == at) {
            return line.isEquals(at) || (line.at(at).isComparison() && words.isEmpty());
        } else if (line.isRelation(end)) {
            return !(end == at + 1 && spans.isProse(at) && (!line.at(end).is("=") || line.isFiller(at)));
        }
        boolean ordinal = line.at(at).isNumber() && end == at + 2 && line.isOneOf(at + 1, ORDINALS);
        return !ordinal && line.tokens(at, end).stream().anyMatch(Token::isNumber);
    }

    private void word(int at) {
        Token token = line.at(at);
        String word = token.isWord() ? line.word(at) : token.is("#") ? ";" : token.text();
        boolean retracts = line.isOneOf(at, Lexicon.SECOND_THOUGHTS)
                || (Lexicon.NO.contains(word)
                        && line.at(at + 1).isSign(",!.")
                        && !line.at(at - 1).isWord());
        if (retracts) {
            withdraw();
        }
        words.add(word);
        if (token.isSign(".;!?#") && !line.isOneOf(at - 1, Lexicon.ANSWERS)) {
            sentence = words.size();
        }
    }

    /** The chains since this line began or, if it has none yet, those of the line before. */
    private void withdraw() {
        int last = lastChain();
        for (int at = last; at >= 0 && found.get(at).line() == found.get(last).line(); at--) {
            if (found.get(at) instanceof Chain chain) {
                found.set(at, chain.in(Mood.WITHDRAWN));
            }
        }
    }

    private int lastChain() {
        for (int at = found.size() - 1; at >= Math.max(0, found.size() - 3); at--) {
            if (found.get(at) instanceof Chain) {
                return at;
            }
        }
        return -1;
    }

    private int chain(int start) {
        Stretch read = new LinkReader(line, spans).from(start);
        List<String> label = words.subList(Math.max(clause, sentence), words.size());
        if (!goesOn(start, read)) {
            if (read.links().isEmpty()) {
                read.fault().ifPresent(fault -> found.add(new Garbled(line.number, Optional.of(fault))));
            } else {
                Mood mood = new Moods(line).of(read, sentenceSoFar());
                Chain chain = new Chain(List.copyOf(label), read.links(), mood, read.fault(), List.of());
                Chain named =
                        asAlternative(chain, start).orElseGet(() -> new Subjects(line, spans).before(chain, start));
                found.addAll(Bundles.unpacked(named, read));
            }
        }
        words.add("#");
        if (read.links().size() > 1 && spans.isProse(read.end() - 1)) {
            // “Result = miss”
            words.add(line.word(read.end() - 1));
        }
        clause = words.size();
        dangling = read.dangling();
        return read.end();
    }

    /** After an equals sign, an arrow or a comment's sign, the chain before may go on. */
    private boolean goesOn(int start, Stretch read) {
        int last = lastChain();
        if (last < 0 || (read.links().isEmpty() && read.fault().isEmpty())) {
            return false;
        }
        Chain before = (Chain) found.get(last);

        boolean inNumbers =
                !read.links().isEmpty() && (read.links().get(0).isNumeric() || isWorkedComment(start, read));
        boolean sameLine = last >= firstOwn;
        boolean parted =
                sameLine ? clause < words.size() : line.at(line.start()).isSign("→⇒#");
        boolean completes = awaits(before, start, read) && inNumbers && parted;
        int first = last;
        while (first > firstOwn && found.get(first - 1) instanceof Chain other && awaits(other, start, read)) {
            first--;
        }
        if (completes
                && first < last
                && (line.at(read.end()).is(",") || line.isOneOf(read.end(), Lexicon.AND))
                && found.get(first) instanceof Chain other) {
            // As in “a = …, b = …; // 1, 2”.
            found.set(first, other.with(concat(other.links(), read.links())));
            return true;
        }
        if (sameLine && isCutShort(before, start) && read.links().size() > 1) {
            // A formula that was taken for two is passed over, and the chain goes on after it.
            found.set(
                    last,
                    before.with(concat(
                            before.links().subList(0, before.links().size() - 1),
                            read.links().subList(1, read.links().size()))));
            return true;
        }
        boolean follows = (line.isRelation(start) && spans.end(start) == start) || (awaited && !sameLine && inNumbers);
        boolean isListed = completes && sameLine && line.isOneOf(start - 1, Lexicon.AND) && words.size() == clause + 1;
        if (!(isAdjacent(last, start) || isListed || (completes && (endsAComment(read) || isTheComment(start, read))))
                || !(follows || completes)
                || before.mood() == Mood.FORKED) {
            return false;
        } else if (before.links().size() + read.links().size() > MAX_LINKS) {
            BadInput tooLong = BadInput.of("sheet.too-many-links", MAX_LINKS);
            found.add(new Garbled(line.number, Optional.of(new Misreading(tooLong, line.text))));
            return true;
        }
        found.remove(last);
        List<Link> links = concat(before.links(), read.links());
        List<Link> minus = read.minus().isEmpty() ? List.of() : concat(before.links(), read.minus());
        found.addAll(Bundles.unpacked(
                new Chain(before.label(), links, before.mood(), read.fault(), List.of()),
                new Stretch(links, minus, read.end(), read.fault(), false)));
        return true;
    }

    /** As in “// s·(1, 2, 3) = (2, 4, 6)”, where the names are half put in. */
    private boolean isWorkedComment(int start, Stretch read) {
        return line.at(start - 1).is("#")
                && read.links().size() == 2
                && read.links().get(0).hasDigit()
                && read.links().get(0).isRead()
                && read.links().get(0).expr() instanceof Expr.Binary
                && read.links().get(1).isEquality()
                && read.links().get(1).isLiteral();
    }

    /** Whether a chain has no value yet or, as in “r0 = 0.2**2  # 0.04”, has it in a comment. */
    private boolean awaits(Chain chain, int start, Stretch read) {
        boolean inComment = line.at(start - 1).isSign("#,")
                && line.tokens(0, start).stream().anyMatch(token -> token.is("#"));
        boolean isLoneValue = read.links().size() == 1
                && read.links().get(0).isLiteral()
                && (read.end() == line.end() || line.at(read.end()).is(","));
        boolean isUnworked = chain.links().size() == 2
                && chain.line() == line.number
                && !chain.last().isLiteral();
        return chain.name().isPresent()
                && chain.links().size() > 1
                && (chain.value().isEmpty() || (inComment && isLoneValue && isUnworked));
    }

    /** After one assignment, whatever was made of its formula. */
    private boolean isTheComment(int start, Stretch read) {
        return line.at(start - 1).is("#")
                && read.end() == line.end()
                && !line.at(line.start() + 1).is(",")
                && line.tokens(0, start).stream().filter(token -> token.is("=")).count() == 1;
    }

    /** As the 1.5 of “// the nearer one, 1.5” does. */
    private boolean endsAComment(Stretch read) {
        List<String> between = words.subList(clause, words.size());
        return read.end() == line.end()
                && read.links().size() == 1
                && between.size() > 2
                && between.size() < 8
                && between.get(0).equals(";")
                && ",:".contains(between.get(between.size() - 1))
                && line.tokens(0, line.end()).stream().anyMatch(token -> token.is("#"));
    }

    /** Whether nothing but punctuation stands between an earlier chain and this place. */
    private boolean isAdjacent(int last, int start) {
        for (Statement between : found.subList(last + 1, found.size())) {
            if (between instanceof Prose prose && last < firstOwn) {
                boolean trails = !line.at(start).is("=")
                        && prose.words().lastIndexOf("#") < prose.words().size() - 2;
                if (trails || prose.line() != found.get(last).line()) {
                    return false;
                }
            }
        }
        return words.subList(clause, words.size()).stream()
                .allMatch(word -> PARTING.contains(word) && !word.equals("."));
    }

    private boolean isCutShort(Chain before, int start) {
        List<String> between = words.subList(clause, words.size());
        return before.links().size() > 1
                && !before.last().isNumeric()
                && before.value().isEmpty()
                && !line.hasGapBefore(start)
                && !line.isRelation(start)
                && !(line.at(start).isWord() && line.isRelation(start + 1))
                && between.size() < 3
                && between.stream()
                        .allMatch(word -> word.length() == 1
                                && !PARTING.contains(word)
                                && (between.size() == 1 || !Character.isLetter(word.charAt(0))));
    }

    static List<Link> concat(List<Link> first, List<Link> second) {
        List<Link> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** With its beginning, if that is in the line before. */
    private List<String> sentenceSoFar() {
        List<String> soFar = new ArrayList<>(words.subList(sentence, words.size()));
        if (sentence == 0
                && firstOwn > 0
                && firstOwn <= found.size()
                && found.get(firstOwn - 1) instanceof Prose before
                && before.line() == line.number - 1
                && before.wraps()) {
            List<String> begun = before.words()
                    .subList(before.words().lastIndexOf(".") + 1, before.words().size());
            soFar.addAll(0, begun.lastIndexOf("#") == begun.size() - 1 ? List.of() : begun);
        }
        return soFar;
    }

    /** The 7 of “t = 3 or 7” is another candidate for t. */
    private Optional<Chain> asAlternative(Chain chain, int start) {
        int last = lastChain();
        boolean isAName = line.at(start - 1).is("V")
                || (line.at(start - 1).is("v") && (line.at(start - 2).isSign(",;") || line.hasGapBefore(start - 1)));
        if (!chain.label().isEmpty()
                && !isAName
                && last >= firstOwn
                && Lexicon.ALTERNATIVES.contains(chain.label().get(chain.label().size() - 1))
                && found.get(last) instanceof Chain other
                && other.links().size() > 1
                && !other.first().isNumeric()) {
            found.set(last, other.in(Mood.OFFERED));
            return Optional.of((chain.first().isNumeric() ? chain.about(other.first()) : chain).in(Mood.OFFERED));
        }
        return Optional.empty();
    }
}
