package raytutor.sheet;

import java.util.Locale;
import java.util.Set;
import raytutor.formula.parse.Basis;
import raytutor.formula.parse.Token;

/** Tells a factor with no sign before it, as in “2 cos θ”, from the start of something else, as in “a = 2 b = 3”. */
record Factors(Spans spans, Line line) {

    /** Letters that are also words, in English or in Polish, or units. */
    private static final Set<String> SHORT_WORDS = Set.of("a", "i", "I", "w", "W", "z", "Z", "o", "u", "A", "j", "m");

    private static final Set<String> AT_A_VALUE = Lexicon.set("for at dla przy");

    /** Whether what starts here multiplies the formula before it, with no sign between them. */
    boolean isFactor(int from, int at) {
        Token token = line.at(at);
        if (!spans.isOperandStart(at)
                && !(token.is("<") && !token.spaced() && spans.pastAngleBrackets(at, false) > at)) {
            return false;
        } else if (!token.spaced()) {
            return true;
        } else if (line.hasGapBefore(at) || spans.isProse(at - 1) || (at == from + 1 && isShortWord(from))) {
            return false;
        }
        Gap gap = new Gap(from, at, spans.pastOperand(at, false), line.isRelation(from - 1) && isValue(from, at));
        if (token.isNumber()) {
            return isMixedNumber(at - 1)
                    || (line.at(at - 1).isSign("°'′") && line.at(at + 1).isSign("'′\"″"));
        } else if (token.opens()) {
            return joinsBrackets(gap);
        } else if (token.is("√") || line.isOneOf(at, Spans.FUNCTIONS) || token.is("π")) {
            return !(gap.afterValue && startsSubject(at) && !isSum(at));
        } else if (token.is("|")) {
            return gap.end > at && !(gap.afterValue && isRelated(gap));
        } else if (line.at(at + 1).opens() && !line.at(at + 1).spaced()) {
            return (!spans.isProse(at) || line.isOneOf(at, Lexicon.CALLED)) && !(gap.afterValue && startsSubject(at));
        }
        return !spans.isProse(at) && !isUsedAsAWord(gap) && !startsAnotherChain(gap) && joinsSymbol(gap);
    }

    /**
     * One space between a formula and an operand.
     *
     * @param from where the formula starts
     * @param at where the operand starts
     * @param end the position after the operand
     * @param afterValue whether the formula is a plain value after a relation, and so may be the end of its chain
     */
    private record Gap(int from, int at, int end, boolean afterValue) {}

    private boolean goesOn(Gap gap) {
        return line.at(spans.pastSuffixes(gap.end)).isOperator();
    }

    private boolean isRelated(Gap gap) {
        return line.isRelation(spans.pastSuffixes(gap.end));
    }

    /** Brackets that are no factor hold a remark, as in “t = 3 (2.97)”, or the next value. */
    private boolean joinsBrackets(Gap gap) {
        if (gap.end == gap.at || (isList(gap.at) && endsAVector(gap.at - 1))) {
            return false;
        }
        boolean afterAName = gap.at == gap.from + 1 && line.at(gap.from).isWord();
        boolean inFormula = line.isRelation(gap.from - 1)
                && !gap.afterValue
                && !spans.isInNumbers(gap.from, gap.at)
                && line.tokens(gap.at, gap.end).stream().anyMatch(Token::isOperator);
        boolean holdsArithmetic =
                spans.isInNumbers(gap.at, gap.end) && !gap.afterValue && !isValue(gap.at + 1, gap.end - 1);
        return inFormula || goesOn(gap) || isRelated(gap) || (!afterAName && (isList(gap.at) || holdsArithmetic));
    }

    /** As the i of “3 i 7” is, which is Polish for “and”. */
    private boolean isUsedAsAWord(Gap gap) {
        boolean amidFactors = isDefined(gap.at)
                && line.isRelation(gap.from - 1)
                && line.at(gap.at - 1).isWord()
                && line.at(gap.at + 1).opens();
        return isShortWord(gap.at)
                && !amidFactors
                && !goesOn(gap)
                && !isRelated(gap)
                && (gap.afterValue || !isDefined(gap.at) || spans.isOperandStart(gap.at + 1));
    }

    /** As in “a = 1 b = 2”, “N·L = 0.6 N·H = 0.8”, “for t1 z = 2” and “length 1.5 H = …”. */
    private boolean startsAnotherChain(Gap gap) {
        boolean capital = Character.isUpperCase(line.at(gap.at).text().charAt(0));
        if (gap.at == gap.from + 1 && line.at(gap.from).isWord() && line.isOneOf(gap.from - 1, AT_A_VALUE)) {
            return isRelated(gap);
        } else if (!gap.afterValue) {
            int before = gap.from - 1;
            return capital
                    && isRelated(gap)
                    && isValue(gap.from, gap.at)
                    && spans.isProse(before)
                    && !line.isFiller(before)
                    && !line.isOneOf(before, Lexicon.CONNECTIVES);
        }
        boolean isDotProduct = capital
                && line.at(gap.at + 1).is("·")
                && !line.at(gap.at + 1).spaced()
                && line.at(gap.at + 2).isWord()
                && line.isEquals(gap.at + 3);
        boolean isFormula = goesOn(gap)
                && startsSubject(gap.at)
                && (isDefined(gap.at)
                        || spans.defined().contains(line.at(gap.at).text().toUpperCase(Locale.ROOT)))
                && !line.isOneOf(gap.at, Basis.LETTERS)
                && !line.at(gap.at - 1).isNumber();
        return isRelated(gap) || isFormula || (isDotProduct && startsWithADotProduct(gap.from - 1));
    }

    /** Whether the left side of this relation is one. */
    private boolean startsWithADotProduct(int relation) {
        return line.at(relation - 2).is("·") && line.at(relation - 3).isWord();
    }

    /** A lone letter after numbers is their unit, unless the sheet has it as a name. */
    private boolean joinsSymbol(Gap gap) {
        return goesOn(gap)
                || isRelated(gap)
                || isDefined(gap.at)
                || !spans.isInNumbers(gap.from, gap.at)
                || line.word(gap.at).equals("k");
    }

    private boolean isDefined(int at) {
        return spans.defined().contains(line.at(at).text());
    }

    /** As √Δ does in “Δ = 16 √Δ = 4”: a formula in names, with an equals sign after it. */
    private boolean startsSubject(int from) {
        boolean named = false;
        for (int at = from; at < line.end() && at < from + 8; at++) {
            if (line.isEquals(at)) {
                return named;
            }
            named |= line.at(at).isWord() && !line.isOneOf(at, Spans.FUNCTIONS) && !line.isOneOf(at, Lexicon.CALLED);
        }
        return false;
    }

    /** Up to the next equals sign. */
    private boolean isSum(int from) {
        int at = from + 1;
        while (at < line.end() && !line.isEquals(at) && !line.at(at).isSign("+-")) {
            at = line.at(at).opens() ? line.closing(at) : at + 1;
        }
        return line.at(at).isSign("+-");
    }

    private boolean isMixedNumber(int whole) {
        return line.at(whole).isWhole()
                && line.at(whole + 2).is("/")
                && !line.at(whole + 2).spaced()
                && line.at(whole + 3).isNumber();
    }

    /** One plain number, or one pair of brackets. */
    private boolean isValue(int from, int to) {
        int at = line.at(from).isSign("+-") ? from + 1 : from;
        return !line.at(at).isWord()
                && (line.at(at).isNumber() || isList(at))
                && spans.pastSuffixes(spans.pastOperand(at, true)) == to;
    }

    /** Two vectors side by side are two values, but a matrix multiplies the vector beside it. */
    private boolean endsAVector(int closing) {
        int opening = line.at(closing).closes() ? line.opening(closing) : closing;
        return isList(opening) && !isList(opening + 1);
    }

    private boolean isList(int opening) {
        int commas = 0;
        for (int at = opening + 1; line.at(opening).opens() && at < line.closing(opening); at++) {
            commas += line.at(at).is(";")
                            || (line.at(at).is(",") && line.at(at + 1).spaced())
                    ? 2
                    : line.at(at).is(",") ? 1 : 0;
        }
        return commas >= 2;
    }

    private boolean isShortWord(int at) {
        return SHORT_WORDS.contains(line.at(at).text());
    }
}
