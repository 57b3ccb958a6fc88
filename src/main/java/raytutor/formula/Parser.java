package raytutor.formula;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Component;
import raytutor.formula.Expr.Name;
import raytutor.formula.Expr.Negation;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Symbol;
import raytutor.formula.Expr.Triple;
import raytutor.formula.Token.Kind;
import raytutor.language.BadInput;

/**
 * Reads formulas as people write them. It stops where the formula does, so that a sheet can go on with a remark.
 *
 * <pre>
 * sum     = product { (+ | −) product }
 * product = signed { (· | × | ⊙ | /) signed | power }
 * signed  = (+ | −) signed | power
 * power   = atom { ° | rad | .x | superscript } [ ^ signed ]
 * atom    = number | name | list | "|" sum "|" | function (list | signed)
 * list    = "(" sum { (, | ;) sum } ")"
 * </pre>
 */
public final class Parser {
    public static final int MAX_DEPTH = 50;

    private static final Set<String> DEGREES = Set.of("°", "deg", "degrees", "st", "stopni", "stopnia", "stopnie");
    private static final Set<String> RADIANS = Set.of("rad", "radians", "radian", "radianów", "radiana");

    /** Where a line can be read in two ways, what its place on the sheet suggests. */
    public enum Leaning {
        /** (3-1,1-1,4-1) is a vector, not 3 − 1.1 − 1.4 − 1. */
        VECTOR,
        /** "4 a c" is a product, not a 4 and then a remark. */
        SPACED_PRODUCTS
    }

    private final List<Token> tokens;
    private final Names names;
    private final Set<Leaning> leanings;
    private final Set<Integer> separators = new HashSet<>();
    private int at;
    private int depth;
    private boolean inBars;

    public Parser(List<Token> tokens, Names names, Leaning... leanings) {
        this.tokens = tokens;
        this.names = names;
        this.leanings = Set.of(leanings);
    }

    /** A text that is one formula and nothing else. */
    public static Expr parse(String text, Names names) {
        Parser parser = new Parser(Lexer.tokens(text), names, Leaning.SPACED_PRODUCTS);
        Expr expr = parser.expression();
        parser.expectEnd();
        return expr;
    }

    public Parser from(int position) {
        at = position;
        return this;
    }

    public int position() {
        return at;
    }

    public Expr expression() {
        Expr sum = product();
        while (peek().isSign("+-") && !startsRemark()) {
            Operator operator = next().is("+") ? Operator.PLUS : Operator.MINUS;
            sum = names.recognise(operator.of(sum, product()));
        }
        return sum;
    }

    /** A spaced dash before an ordinary word is punctuation. */
    private boolean startsRemark() {
        Token word = peek(1);
        return depth == 0
                && peek().is("-")
                && peek().spaced()
                && word.spaced()
                && word.text().length() > 2
                && isProse(1);
    }

    private Expr product() {
        Expr product = signed();
        while (true) {
            if (accept("/")) {
                product = Angles.quotient(product, divisor());
            } else if (peek().isSign("·×⊙") || isCrossLetter()) {
                Token sign = next();
                Operator operator = sign.is("·") ? Operator.TIMES : sign.is("⊙") ? Operator.EACH : Operator.CROSS;
                product = operator.of(product, signed());
            } else if (isJuxtaposed()) {
                product = juxtapose(product);
            } else {
                return product;
            }
            product = names.recognise(product);
        }
    }

    /** The divisor of −b/2a is 2a, but that of 1/3(1, 2, 2) is 3. */
    private Expr divisor() {
        Expr divisor = signed();
        while (peek().isWord()
                && !peek().spaced()
                && Words.meaning(peek(), names) instanceof Name name
                && name.shape().isScalar()) {
            divisor = Operator.TIMES.of(divisor, power());
        }
        return divisor;
    }

    private Expr juxtapose(Expr left) {
        List<Expr> factors = peek().isWord() ? Words.factors(peek().text(), names) : List.of();
        if (factors.isEmpty()) {
            return Operator.TIMES.of(left, power());
        }
        at++;
        return Operator.TIMES.of(Operator.TIMES.of(left, factors.get(0)), raised(factors.get(1)));
    }

    private boolean isCrossLetter() {
        return peek().is("x") && startsOperand(1) && names.find("x").isEmpty();
    }

    private boolean isJuxtaposed() {
        Token token = peek();
        if (token.isNumber() || !startsOperand(0) || (token.is("|") && inBars)) {
            return false;
        } else if (!token.spaced()) {
            return true;
        }
        boolean anything = depth > 0 || leanings.contains(Leaning.SPACED_PRODUCTS);
        if (token.isWord()) {
            return !isProse(0) && (anything || token.is("π") || isNumericCall());
        }
        return anything || (!token.is("|") && isNumericCall());
    }

    /** As the tg 30° in 2 tg 30°, or the (1, 2, 2) in 1/3 (1, 2, 2): a factor in numbers, and not one bare number. */
    private boolean isNumericCall() {
        int start = at;
        try {
            Expr factor = power();
            return factor.isNumeric() && !(factor instanceof Num number && number.value() >= 0);
        } catch (BadInput notAFactor) {
            return false;
        } finally {
            at = start;
            depth = 0;
            inBars = false;
        }
    }

    private Expr signed() {
        if (++depth > MAX_DEPTH) {
            throw peek().error("formula.too-deep", MAX_DEPTH);
        }
        Expr operand = accept("-") ? negative(signed()) : accept("+") ? signed() : power();
        depth--;
        return operand;
    }

    private static Expr negative(Expr operand) {
        return operand instanceof Num number ? new Num(0 - number.value(), number.decimals()) : new Negation(operand);
    }

    private Expr power() {
        return raised(atom());
    }

    private Expr raised(Expr atom) {
        Expr base = atom;
        while (true) {
            String word = peek().text().toLowerCase(Locale.ROOT);
            if (peek().kind() == Kind.SUPERSCRIPT) {
                base = Operator.POWER.of(base, Digits.read(peek().text(), next()));
            } else if (DEGREES.contains(word) || RADIANS.contains(word)) {
                at++;
                base = (DEGREES.contains(word) ? Function.DEGREES : Function.RADIANS).of(base);
            } else if (peek().is("·") && Words.axis(peek(1).text()) >= 0 && isProse(1)) {
                at++;
                base = new Component(base, Words.axis(next().text()));
            } else {
                return accept("^") ? Operator.POWER.of(base, signed()) : base;
            }
        }
    }

    private Expr atom() {
        Token token = peek();
        if (token.isNumber()) {
            return number();
        } else if (token.opens()) {
            return bracketed(1, false).get(0);
        } else if (accept("|")) {
            return bars(token);
        } else if (token.is("<") && Words.isVectorType(peek(1).text())) {
            at++;
            Expr blenderVector = atom();
            accept(">");
            return blenderVector;
        } else if (token.isWord() || token.is("√")) {
            return word();
        }
        throw token.is("±") ? token.error("formula.two-values") : token.unexpected();
    }

    private Num number() {
        Token whole = next();
        if (Commas.mayBeDecimal(tokens, at) && !separators.contains(at)) {
            at++;
            return Digits.read(whole.text() + "." + next().text(), whole);
        }
        return Digits.read(whole.text(), whole);
    }

    private Expr bars(Token opening) {
        boolean outer = inBars;
        inBars = true;
        Expr inner = expression();
        inBars = outer;
        if (!accept("|")) {
            throw opening.error("formula.unclosed", "|");
        }
        boolean doubled = tokens.get(at - 2).is("|") && !(inner instanceof Expr.Binary);
        return doubled ? inner : names.recognise(Function.LENGTH.of(inner));
    }

    private Expr word() {
        Token word = next();
        if (word.is("new") && peek().isWord()) {
            return word();
        } else if (word.is("arc") && peek().isWord()) {
            word = new Token(Kind.WORD, "arc" + next().text(), word.column(), word.spaced());
        } else if (word.is("log") && startsOperand(0)) {
            throw word.error("formula.which-log");
        }
        Optional<Function> function = Function.spelled(word.text());
        if (function.isPresent() && (word.is("√") || startsArgument())) {
            return names.recognise(call(function.get()));
        } else if (Words.foreignArity(word.text()) > 0 && peek().opens()) {
            List<Expr> arguments = bracketed(Words.foreignArity(word.text()), Words.isVectorType(word.text()));
            return names.recognise(Words.foreignCall(word.text(), arguments));
        }
        Expr meaning = Words.meaning(word, names);
        if (peek().is("(") && !peek().spaced() && names.apply(meaning, meaning).isPresent()) {
            return names.apply(meaning, bracketed(1, false).get(0)).orElseThrow();
        }
        return meaning;
    }

    private boolean startsArgument() {
        return startsOperand(0) || peek().kind() == Kind.SUPERSCRIPT || (peek().is("^") && peek(1).isSign("-("));
    }

    private Expr call(Function function) {
        if (function.takesAngle() && (peek().kind() == Kind.SUPERSCRIPT || peek().is("^"))) {
            Expr exponent =
                    accept("^") ? (accept("-") ? negative(number()) : atom()) : Digits.read(peek().text(), next());
            return exponent.equals(Num.whole(-1))
                    ? call(Function.spelled("arc" + function.word()).orElseThrow())
                    : Operator.POWER.of(call(function), exponent);
        }
        if ((peek().is("of") || peek().is("z")) && startsOperand(1)) {
            at++;
        }
        List<Expr> arguments =
                peek().opens() || function.arity() > 1 ? bracketed(function.arity(), false) : List.of(signed());
        return function.takesAngle() ? function.of(Angles.inDegrees(arguments.get(0))) : new Call(function, arguments);
    }

    /** The items in brackets. Where one is wanted, three make a vector. */
    public List<Expr> bracketed(int count, boolean leansToVector) {
        Token opening = peek();
        if (!opening.opens()) {
            throw opening.unexpected();
        }
        int close = at;
        for (int open = 0; (open += peekAt(close).opens() ? 1 : peekAt(close).closes() ? -1 : 0) > 0; close++) {
            if (open > MAX_DEPTH) {
                throw opening.error("formula.too-deep", MAX_DEPTH);
            } else if (peekAt(close).isEnd()) {
                throw opening.error("formula.unclosed", opening.text());
            }
        }
        boolean outer = inBars;
        inBars = false;
        at++;
        depth++;
        List<Expr> items = count == 1 ? List.of(valueUntil(close, leansToVector)) : itemsUntil(close, count);
        depth--;
        at++;
        inBars = outer;
        return items;
    }

    /** A number or a vector that takes up all the tokens before the given position. */
    public Expr valueUntil(int end, boolean leansToVector) {
        boolean vectorFirst = leansToVector || leanings.contains(Leaning.VECTOR);
        Optional<Expr> row = Rows.read(this, end, vectorFirst);
        if (row.isPresent()) {
            return row.get();
        }
        Commas commas = new Commas(tokens, at, end);
        List<Expr> items = itemsUntil(end, commas.allowOne() && !(vectorFirst && commas.allow(3)) ? 1 : 3);
        return items.size() == 1 ? items.get(0) : new Triple(items.get(0), items.get(1), items.get(2));
    }

    private List<Expr> itemsUntil(int end, int count) {
        if (count > 1) {
            separators.addAll(new Commas(tokens, at, end).separating(count));
        }
        List<Expr> items = new ArrayList<>(List.of(expression()));
        while (at < end && items.size() < count && (accept(",") || accept(";"))) {
            items.add(expression());
        }
        if (at != end || items.size() < count) {
            throw peek().is("±") ? peek().error("formula.two-values") : peek().unexpected();
        }
        return items;
    }

    /** A plain number, with its sign. */
    Optional<Expr> signedNumber() {
        boolean hasSign = peek().isSign("+-");
        if (!peek(hasSign ? 1 : 0).isNumber()) {
            return Optional.empty();
        }
        return Optional.of(hasSign && next().is("-") ? negative(number()) : number());
    }

    private boolean startsOperand(int offset) {
        Token token = peek(offset);
        return token.isNumber() || token.isWord() || token.opens() || token.isSign("√|");
    }

    private boolean isProse(int offset) {
        Token token = peek(offset);
        return token.isWord()
                && Function.spelled(token.text()).isEmpty()
                && Words.foreignArity(token.text()) == 0
                && Words.meaning(token, names) instanceof Symbol symbol
                && !symbol.equals(Symbol.PI);
    }

    public Token peek() {
        return peek(0);
    }

    Token peek(int offset) {
        return peekAt(at + offset);
    }

    private Token peekAt(int position) {
        return tokens.get(Math.min(position, tokens.size() - 1));
    }

    private Token next() {
        return peekAt(at++);
    }

    boolean accept(String text) {
        boolean found = peek().is(text);
        at += found ? 1 : 0;
        return found;
    }

    public void expectEnd() {
        if (!peek().isEnd()) {
            throw peek().unexpected();
        }
    }
}
