package raytutor.formula.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Shape;

/** A place in a line's tokens, and what can be seen from there. Past the end, it sees the end. */
final class Cursor {
    final List<Token> tokens;
    final Names names;
    private final List<Leaning> leanings;

    /** The commas between digits that have turned out to separate. */
    final Set<Integer> separators = new HashSet<>();

    int at;
    int depth;
    boolean inBars;

    Cursor(List<Token> tokens, Names names, List<Leaning> leanings) {
        this.tokens = tokens;
        this.names = names;
        this.leanings = leanings;
    }

    boolean leans(Leaning leaning) {
        return leanings.contains(leaning);
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int offset) {
        return tokens.get(Math.min(at + offset, tokens.size() - 1));
    }

    Token next() {
        at++;
        return peek(-1);
    }

    boolean accept(String text) {
        boolean found = peek().is(text);
        at += found ? 1 : 0;
        return found;
    }

    /** A number has no transpose, so 2^T is a power. */
    boolean acceptTranspose(Expr base) {
        boolean typed = peek().is("^") && peek(1).is("T");
        if (typed && (base.hasUnknowns() || !Shape.of(base).isScalar())) {
            at += 2;
            return true;
        }
        return accept("ᵀ");
    }

    /** The name that this word makes with a subscript in brackets: t(0), t[0], D_{raw}. */
    Optional<Expr> acceptSubscript(Token word) {
        boolean bracketed = peek().opensArguments()
                && !peek().spaced()
                && peek(2).closes()
                && (peek(1).isNumber() || word.text().endsWith("_"));
        Optional<Expr> name = bracketed ? names.find(word.text() + peek(1).text()) : Optional.empty();
        at += name.isPresent() ? 3 : 0;
        return name;
    }

    /** The position of the next token with this text. */
    OptionalInt find(String text) {
        return IntStream.range(at, tokens.size())
                .filter(i -> tokens.get(i).is(text))
                .findFirst();
    }

    /** The position of the bracket that closes the one here. */
    int closingBracket() {
        Token opening = peek();
        if (!opening.opens()) {
            throw opening.unexpected();
        }
        int offset = 0;
        for (int open = 0; (open += peek(offset).opens() ? 1 : peek(offset).closes() ? -1 : 0) > 0; offset++) {
            if (open > Parser.MAX_DEPTH) {
                throw opening.error("formula.too-deep", Parser.MAX_DEPTH);
            } else if (peek(offset).isEnd()) {
                throw opening.error("formula.unclosed", opening.text());
            }
        }
        return at + offset;
    }

    boolean startsOperand(int offset) {
        Token token = peek(offset);
        return token.isNumber() || token.isWord() || token.opens() || token.isSign("√|∞");
    }

    /** After a function's name: its operand, or the power in sin²θ and cos^-1. */
    boolean startsArgument() {
        return startsOperand(0)
                || peek().kind() == Token.Kind.SUPERSCRIPT
                || (peek().is("^") && (peek(1).isSign("-(") || (peek(1).isNumber() && startsOperand(2))));
    }

    /** A word that means nothing in a formula. */
    boolean isProse(int offset) {
        Token token = peek(offset);
        return token.isWord()
                && !Spellings.isReserved(token.text())
                && !(peek(offset + 1).opens() && Spellings.find(token.text()).isPresent())
                && Words.meaning(token, names) instanceof Symbol symbol
                && !symbol.equals(Symbol.PI);
    }

    /** A spaced dash before an ordinary word is punctuation, unless the word ends a link, as in “b² - rest = 16”. */
    boolean startsRemark(Expr before) {
        Token word = peek(1);
        return peek().is("-")
                && peek().spaced()
                && word.spaced()
                && word.text().length() > 2
                && isProse(1)
                && (!peek(2).isSign("=≈") || before.isNumeric());
    }

    boolean isCrossLetter() {
        return peek().is("x") && startsOperand(1) && names.find("x").isEmpty();
    }

    /** As in 2 i + 3 j, where the line has two of them. Alone, i is a Polish word. */
    boolean isSpacedBasisLetter() {
        int axis = Basis.axis(peek().text());
        return axis >= 0
                && isProse(0)
                && !startsOperand(1)
                && tokens.stream().anyMatch(other -> Basis.axis(other.text()) >= 0 && Basis.axis(other.text()) != axis);
    }
}
