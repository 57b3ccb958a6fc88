package raytutor.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import raytutor.formula.parse.Token;
import raytutor.formula.parse.Token.Kind;

/** Spells as plain maths what people write in words or as code: N dot L, the square root of 91, hit.x, P(t0). */
final class Shorthand {
    private static final Map<String, String> OPERATORS = Map.ofEntries(
            Map.entry("dot", "·"),
            Map.entry("o", "·"),
            Map.entry("@", "·"),
            Map.entry("times", "·"),
            Map.entry("razy", "·"),
            Map.entry("x", "×"),
            Map.entry("cross", "×"),
            Map.entry("plus", "+"),
            Map.entry("minus", "-"),
            Map.entry("over", "/"),
            Map.entry("divided by", "/"),
            Map.entry("podzielone przez", "/"));

    private static final List<String> ROOTS =
            List.of("square root of", "sqrt of", "root of", "pierwiastek kwadratowy z", "pierwiastek z", "pierw z");
    private static final List<String> ONE_OVER = List.of("one over", "jeden przez");
    private static final List<String> EQUALS = List.of("equals", "is equal to", "rowna sie", "jest rowne");
    private static final List<String> ROUGHLY =
            List.of("about", "approximately", "approx", "roughly", "w przyblizeniu", "mniej wiecej");
    private static final List<String> SQUARED = List.of("squared", "do kwadratu");
    private static final List<String> LENGTHS =
            List.of("length of", "magnitude of", "norm of", "dlugosc wektora", "dlugosc", "dl .");
    private static final Set<String> JOINTS = Lexicon.set("the of to from z ze do od");
    private static final Set<String> ASIDES = Lexicon.set("therefore thus then now just simply wiec zatem");
    private static final Set<String> MODULO = Lexicon.set("modulo bmod");
    private static final Set<String> SIZES = Lexicon.set("2×2 3×3 4×4");
    private static final Set<String> BY = Lexicon.set("by przez");
    private static final Set<String> COMES_TO = Lexicon.set("is gives makes wynosi daje");
    private static final Set<String> METHODS = Lexicon.set(
            "dot cross length length_squared lengthsquared norm normalize normalized magnitude unit min max round");
    private static final Set<String> OWNERS = Lexicon.set("rec ray hit sphere plane cam camera light self this tri");
    private static final Set<String> FIRST_ROOT = Lexicon.set("t0 t1 t₀ t₁ t_0 t_1 x1 x₁ x_1 λ1 λ₁");
    private static final Set<String> MEMBERS = Lexicon.set("x y z xyz rgb");
    private static final Set<String> PARAMETRIC = Lexicon.set("P p r R f F X x at");

    private final Line line;
    private final Spans spans;
    private final List<Token> plain = new ArrayList<>();

    private Shorthand(Line line, Set<String> defined) {
        this.line = line;
        spans = new Spans(line, defined);
    }

    static Line spelledOut(Line line, Set<String> defined) {
        Shorthand shorthand = new Shorthand(line, defined);
        for (int at = 0; at < line.end(); ) {
            at = line.at(at).isWord() || line.at(at).is("@") ? shorthand.word(at) : shorthand.sign(at);
        }
        shorthand.keep(line.end());
        return shorthand.plain.equals(line.tokens(0, line.end() + 1))
                ? line
                : new Line(line.number, line.text, shorthand.plain);
    }

    private int sign(int at) {
        Token sign = line.at(at);
        if (sign.isSign("∠∡") && line.at(at + 1).isWord()) {
            return add(Kind.WORD, "∠" + line.at(at + 1).text(), at) + 1;
        } else if (isSize(at)) {
            return add(Kind.WORD, "matrix", at) + 2;
        } else if (sign.isWhole()
                && spans.defined().contains("f")
                && line.text.startsWith("f", sign.column() + sign.text().length())
                && line.at(at + 1).column() > sign.column() + sign.text().length()) {
            // With an f of the learner's own, 3f is a product and no float.
            keep(at);
            plain.add(new Token(Kind.WORD, "f", sign.column() + sign.text().length(), false));
            return at + 1;
        } else if (sign.is("%") && isRemainder(at)) {
            plain.add(new Token(Kind.WORD, "mod", sign.column(), true));
            plain.add(new Token(
                    Kind.NUMBER, line.at(at + 1).text(), line.at(at + 1).column(), true));
            return at + 2;
        } else if (sign.is("%")
                && sign.spaced()
                && line.at(at + 1).spaced()
                && !line.at(at + 1).isEnd()) {
            return add(Kind.SIGN, "#", at);
        } else if (sign.is("←") && (line.at(at - 1).isWord() || line.at(at - 1).is("]")) && !spans.isProse(at + 1)) {
            return add(Kind.SIGN, "=", at);
        } else if (sign.isSign("<⟨")
                && line.at(at + 1).isWord()
                && line.at(at + 2).isSign(",|")
                && line.at(at + 3).isWord()
                && line.at(at + 4).isSign(">⟩")) {
            add(Kind.SIGN, "(", at);
            keep(at + 1);
            add(Kind.SIGN, "·", at + 2);
            keep(at + 3);
            return add(Kind.SIGN, ")", at + 4);
        }
        return keep(at);
    }

    /** The 3×3 of “the 3×3 block” is no product. */
    private boolean isSize(int at) {
        return spans.isProse(at - 1)
                && SIZES.contains(line.between(at, Math.min(at + 3, line.end())))
                && !line.isRelation(at + 3)
                && !line.at(at + 3).isOperator();
    }

    /** As in “(i + j) % 2”, where it starts no comment. */
    private boolean isRemainder(int at) {
        Token after = line.at(at + 2);
        return spans.isOperandEnd(at - 1)
                && line.at(at + 1).isWhole()
                && (line.isEquals(at + 2)
                        || after.isSign(";")
                        || after.closes()
                        || line.tokens(at, line.end()).stream().anyMatch(token -> token.is("#"))
                        || (after.isEnd() && line.at(at - 1).closes()));
    }

    private int word(int at) {
        Token next = line.at(at + 1);
        if (line.isOneOf(at, MODULO) && next.isNumber()) {
            return add(Kind.WORD, "mod", at);
        }
        if (next.isWord() && line.isOneOf(at, Lexicon.TYPES) && line.isEquals(at + 2)) {
            return at + 1;
        } else if (endOfGloss(at) > at) {
            return glossFirst(at, endOfGloss(at));
        } else if (!next.spaced()) {
            return joined(at);
        } else if (line.isOneOf(at, ASIDES) && line.isOneOf(at - 1, Lexicon.VERBS) && next.isNumber()) {
            return at + 1;
        }
        int past;
        if ((past = past(at, ROOTS)) > at) {
            add(Kind.SIGN, "√", at);
            return line.word(past).equals("delty") ? add(Kind.WORD, "Δ", past) : past;
        } else if ((past = past(at, ONE_OVER)) > at && line.at(past).isNumber()) {
            add(Kind.NUMBER, "1", at);
            return add(Kind.SIGN, "/", at + 1);
        } else if ((past = past(at, EQUALS)) > at) {
            return add(Kind.SIGN, "=", at) + past - at - 1;
        } else if (line.isOneOf(at, COMES_TO)
                && isArithmeticBefore(at)
                && next.isNumber()
                && !line.at(at + 2).isWord()) {
            return add(Kind.SIGN, "=", at);
        } else if ((past = past(at, ROUGHLY)) > at
                && (line.at(past).isNumber() || line.at(past).isSign("(-"))) {
            return add(Kind.SIGN, "≈", at) + past - at - 1;
        } else if ((past = past(at, SQUARED)) > at && isSymbolic(at - 1)) {
            return add(Kind.SUPERSCRIPT, "2", at) + past - at - 1;
        } else if ((past = past(at, LENGTHS)) > at && line.at(past).isWord() && line.isEquals(past + 1)) {
            return inBars(at, past);
        }
        return operator(at);
    }

    /** The last equals sign of “t = the smaller root =” or “u (weight of B) =”; this position if no such words follow. */
    private int endOfGloss(int name) {
        boolean bracketed = line.at(name + 1).is("(") && line.at(name + 1).spaced();
        if (!(bracketed || line.at(name + 1).is("="))
                || !spans.isProse(name + 2)
                || spans.isProse(name)
                || line.at(name - 1).isOperator()) {
            return name;
        }
        int end = name + 2;
        boolean isAPhrase = bracketed;
        for (;
                line.at(end).isWord()
                        && !line.isOneOf(end, Lexicon.CONNECTIVES)
                        && !line.isOneOf(end, Lexicon.ALTERNATIVES);
                end++) {
            isAPhrase |= line.isOneOf(end, JOINTS) && line.at(end + 1).isWord();
            if (OPERATORS.containsKey(line.word(end))) {
                return name;
            }
        }
        boolean endsInAWord = bracketed || line.word(end - 1).length() > 2 || line.isOneOf(end - 2, JOINTS);
        end += bracketed && line.at(end).is(")") ? 1 : 0;
        return isAPhrase && endsInAWord && line.isEquals(end) ? end : name;
    }

    private int glossFirst(int name, int equals) {
        line.tokens(name + 2, equals).stream().filter(Token::isWord).forEach(plain::add);
        add(Kind.SIGN, ":", equals - 1);
        plain.add(new Token(Kind.WORD, line.at(name).text(), line.at(name).column(), true));
        return equals;
    }

    private int operator(int at) {
        String two = line.isOneOf(at + 1, BY) ? line.word(at) + " " + line.word(at + 1) : "";
        int past = OPERATORS.containsKey(two) ? at + 2 : at + 1;
        String sign = OPERATORS.get(past == at + 2 ? two : line.at(at).text());
        if (sign == null) {
            return keep(at);
        }
        boolean named = line.at(at - 1).isWord() && line.at(past).isWord() && line.isEquals(past + 1);
        boolean between = spans.isOperandEnd(at - 1)
                && (spans.isOperandStart(past)
                        || (line.at(past).is("-") && !line.at(past + 1).spaced()))
                && ((isSymbolic(at - 1) && isSymbolic(past)) || (named && !line.isOneOf(at - 1, Lexicon.COMMON)));
        boolean preposition = line.at(at).is("o") && line.at(past).isNumber();
        return between && !preposition ? add(Kind.SIGN, sign, at) + past - at - 1 : keep(at);
    }

    /** A word with something right after it. */
    private int joined(int at) {
        Token word = line.at(at);
        Token next = line.at(at + 1);
        Token after = line.at(at + 2);
        if (next.is("·") && line.text.charAt(next.column()) == '.' && after.isWord()) {
            return dotted(at);
        } else if (next.is("^") && (after.spaced() || after.closes() || after.isSign(",·|=")) && !after.isNumber()) {
            return add(Kind.WORD, word.text() + "\u0302", at) + 1;
        } else if (next.isSign(",/")
                && FIRST_ROOT.contains(word.text())
                && after.isNumber()
                && !after.spaced()
                && line.isEquals(at + 3)) {
            // t1,2 = …
            return add(Kind.WORD, word.text().substring(0, 1), at) + 2;
        } else if ((next.is("[") || (next.is("(") && word.is("t") && line.isEquals(at + 4)))
                && after.isNumber()
                && line.at(at + 3).closes()) {
            return add(Kind.WORD, word.text() + after.text(), at) + 3;
        } else if (next.is("(") && PARAMETRIC.contains(word.text()) && isParameter(at + 2, line.closing(at + 1))) {
            int close = line.closing(at + 1);
            return add(Kind.WORD, "P(" + line.between(at + 2, close) + ")", at) + close - at;
        }
        int past = past(at, LENGTHS);
        return past > at && line.at(past).isWord() && line.isEquals(past + 1) ? inBars(at, past) : keep(at);
    }

    private boolean isParameter(int from, int close) {
        boolean decimal = close == from + 3
                && line.at(from).isNumber()
                && line.at(from + 1).is(",");
        return close < line.end()
                && (close == from + 1 || decimal || line.at(from - 2).is("at"));
    }

    /** A member, as in hit.x; or a dot product, which in kd*I*N.L binds tighter than its neighbours. */
    private int dotted(int at) {
        Token member = line.at(at + 2);
        boolean called = line.at(at + 3).is("(") && !line.at(at + 3).spaced();
        if (member.is("at") && called) {
            return at + 2;
        } else if (called && line.isOneOf(at + 2, METHODS) && line.closing(at + 3) < line.end()) {
            return method(at);
        } else if (MEMBERS.contains(member.text())) {
            String axis = member.text().length() == 1 ? "_" + member.text() : "";
            return add(Kind.WORD, line.at(at).text() + axis, at)
                    + (called && line.at(at + 4).is(")") ? 4 : 2);
        } else if (line.isOneOf(at, OWNERS) && !called) {
            boolean hasAxis =
                    line.at(at + 3).is("·") && MEMBERS.contains(line.at(at + 4).text());
            return hasAxis ? at + 2 : add(Kind.WORD, member.text(), at) + 2;
        } else if (called || line.at(at + 3).is("·") || !line.at(at - 1).isSign("·×/")) {
            return keep(at);
        }
        add(Kind.SIGN, "(", at);
        plain.addAll(line.tokens(at, at + 3));
        plain.add(new Token(Kind.SIGN, ")", member.column(), false));
        return at + 3;
    }

    /** v.length() or v.dot(w). */
    private int method(int at) {
        add(Kind.WORD, line.at(at + 2).text(), at);
        keep(at + 3);
        keep(at);
        if (line.closing(at + 3) > at + 4) {
            add(Kind.SIGN, ";", at + 3);
        }
        return at + 4;
    }

    private boolean isArithmeticBefore(int at) {
        return plain.size() > 2
                && line.at(at - 1).isNumber()
                && plain.get(plain.size() - 2).isOperator()
                && plain.get(plain.size() - 3).isNumber();
    }

    private int inBars(int at, int word) {
        add(Kind.SIGN, "|", at);
        plain.add(new Token(Kind.WORD, line.at(word).text(), line.at(word).column(), false));
        plain.add(new Token(Kind.SIGN, "|", line.at(word).column(), false));
        return word + 1;
    }

    private boolean isSymbolic(int at) {
        return at >= 0 && !spans.isProse(at);
    }

    /** The position after the first of these phrases that starts here; this position if none does. */
    private int past(int at, List<String> phrases) {
        String word = line.word(at);
        for (String phrase : phrases) {
            if (!word.isEmpty() && phrase.charAt(0) == word.charAt(0) && phrase.startsWith(word)) {
                String[] words = phrase.split(" ", -1);
                int count = 0;
                while (count < words.length
                        && (line.word(at + count).equals(words[count])
                                || line.at(at + count).is(words[count]))) {
                    count++;
                }
                if (count == words.length) {
                    return at + count;
                }
            }
        }
        return at;
    }

    private int keep(int at) {
        plain.add(line.at(at));
        return at + 1;
    }

    private int add(Kind kind, String text, int at) {
        plain.add(new Token(kind, text, line.at(at).column(), line.at(at).spaced()));
        return at + 1;
    }
}
