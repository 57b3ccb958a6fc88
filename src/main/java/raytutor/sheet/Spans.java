package raytutor.sheet;

import java.util.Locale;
import java.util.Set;
import raytutor.formula.parse.Basis;
import raytutor.formula.parse.Rows;
import raytutor.formula.parse.Token;
import raytutor.formula.parse.Token.Kind;

/**
 * Finds where a piece of maths ends within a line of words. Signs hold a formula together. A space ends it, unless it
 * stands between two factors.
 *
 * @param defined the words that stand before an equals sign somewhere on the sheet
 */
record Spans(Line line, Set<String> defined) {
    private static final String FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
    private static final Set<String> FUNCTIONS = Lexicon.set("""
            sin cos tan tg ctg cot arc arcsin arccos arctan arctg asin acos atan ln log exp sqrt pierw new mod""");
    private static final Set<String> ANGLE_UNITS =
            Lexicon.set("deg degrees degree st stopni stopnia stopnie rad radians radian radianow radiana radiany");

    /** Letters that are also words, in English or in Polish, or units. */
    private static final Set<String> SHORT_WORDS = Set.of("a", "i", "I", "w", "W", "z", "Z", "o", "u", "A", "j", "m");

    /** The position after the formula that starts here, which is this position if none does. */
    int end(int from) {
        int end = from;
        for (int at = from; ; ) {
            while (line.at(at).isSign("+-±√") || takesOperand(at)) {
                at = pastPower(at + 1, line.at(at).isWord());
            }
            int after = pastOperand(at, at == from);
            if (after == at) {
                return end;
            }
            end = pastSuffixes(after);
            at = end;
            if (line.at(end - 1).isNumber()
                    && line.at(end - 1).text().endsWith(".")
                    && line.at(end).spaced()) {
                return end;
            } else if ((line.at(at).isOperator() && !isPunctuation(from, at)) || isModulo(at)) {
                at++;
            } else if (!isFactor(from, at)) {
                return end;
            }
        }
    }

    private boolean isModulo(int at) {
        return line.at(at).is("mod") && line.at(at + 1).spaced() && isOperandStart(at + 1);
    }

    private boolean takesOperand(int at) {
        int next = pastPower(at + 1, true);
        return line.isOneOf(at, FUNCTIONS)
                && line.at(next).spaced()
                && (line.at(next).isNumber()
                        || line.at(next).opens()
                        || line.at(next).isSign("√")
                        || (line.at(next).isWord() && (!isProse(next) || line.isRelation(next + 1))));
    }

    /** The power of sin²θ or cos^-1. */
    private int pastPower(int at, boolean ofFunction) {
        if (ofFunction && line.at(at).is("^")) {
            return line.at(at + 1).opens()
                    ? line.closing(at + 1) + 1
                    : at + (line.at(at + 1).is("-") ? 3 : 2);
        }
        return ofFunction && line.at(at).kind() == Kind.SUPERSCRIPT ? at + 1 : at;
    }

    private int pastOperand(int at, boolean first) {
        Token token = line.at(at);
        if (token.isNumber()) {
            int end = at + 1;
            while (line.at(end).is(",") && !line.at(end).spaced() && isTight(end + 1, token)) {
                end = line.at(end + 1).opens() ? line.closing(end + 1) + 1 : end + 2;
            }
            return Math.min(end, line.end());
        } else if (token.isWord() || token.isSign("∞" + FRACTIONS)) {
            return at + 1;
        } else if (token.opens()) {
            return line.closing(at) < line.end() && holdsMaths(at + 1, line.closing(at)) ? line.closing(at) + 1 : at;
        } else if (token.is("|")) {
            return pastBars(at);
        }
        return token.is("<") ? pastAngleBrackets(at, first) : at;
    }

    /** The 5 of 2,5 and the (3) of 0,(3), but not the 4 of 2.5,4. */
    private boolean isTight(int at, Token before) {
        return !line.at(at).spaced()
                && !before.text().contains(".")
                && (line.at(at).isNumber() || (line.at(at).opens() && line.closing(at) == at + 2));
    }

    private int pastBars(int opening) {
        int bars = line.at(opening + 1).is("|") ? 2 : 1;
        int at = opening + bars;
        while (at < line.end() && !line.at(at).is("|") && !line.isRelation(at)) {
            at = line.at(at).opens() ? line.closing(at) : at + 1;
        }
        boolean closed = line.at(at).is("|") && line.at(at + bars - 1).is("|") && holdsMaths(opening + bars, at);
        return closed ? at + bars : opening;
    }

    private int pastAngleBrackets(int opening, boolean first) {
        boolean list = false;
        for (int at = opening + 1;
                at < line.end() && !line.isEquals(at) && !line.at(at).is("<");
                at++) {
            if (line.at(at).is(">")) {
                boolean tight =
                        !line.at(at).spaced() || (first && !line.at(at + 1).isNumber());
                return list && tight && !line.at(at + 1).isNumber() ? at + 1 : opening;
            }
            list |= line.at(at).isSign(",;");
        }
        return opening;
    }

    /** What stands in brackets is a remark if it has an equals sign, or words side by side. */
    private boolean holdsMaths(int from, int to) {
        for (int at = from; at < to; at++) {
            Token token = line.at(at);
            boolean labels = Rows.axis(line.at(at - 1)) >= 0 && to - from > 7;
            if ((line.isRelation(at) || token.isSign("→⇒?!:")) && !labels) {
                return false;
            }
            Token before = line.at(at - 1);
            boolean apart = at > from && token.spaced() && isOperandStart(at) && isOperandEnd(at - 1);
            if (apart && !takesOperand(at - 1) && !line.isOneOf(at, ANGLE_UNITS)) {
                boolean called = token.opens() && before.isWord() && Lexicon.TYPES.contains(line.word(at - 1));
                if ((isProse(at) || isProse(at - 1)) && !called) {
                    return false;
                }
            }
        }
        return to > from;
    }

    boolean isOperandStart(int at) {
        Token token = line.at(at);
        return token.isWord() || token.isNumber() || token.opens() || token.isSign("√|");
    }

    boolean isOperandEnd(int at) {
        Token token = line.at(at);
        return token.isWord()
                || token.isNumber()
                || token.closes()
                || token.kind() == Kind.SUPERSCRIPT
                || token.isSign("°|");
    }

    private int pastSuffixes(int from) {
        int at = from;
        while (line.at(at).kind() == Kind.SUPERSCRIPT
                || line.at(at).isSign("°ᵀ")
                || (line.at(at).isSign(FRACTIONS) && line.at(at - 1).isNumber())
                || (line.isOneOf(at, ANGLE_UNITS)
                        && !line.at(at - 1).isWord()
                        && !line.at(at + 1).opens())
                || (line.at(at).isSign("'′\"″")
                        && !line.at(at).spaced()
                        && line.at(at - 1).isNumber())) {
            at++;
        }
        return at;
    }

    /** A dash before a word of prose, a hyphen, or a sign that ends the line's maths and starts a new piece. */
    private boolean isPunctuation(int from, int at) {
        if (!line.at(at).is("-")) {
            return false;
        }
        boolean isSign = line.at(at).spaced() && !line.at(at + 1).spaced();
        if (isSign && at == from + 1 && (line.isOneOf(from, Lexicon.VERBS) || (isProse(from) && from > line.start()))) {
            // As in “b is −10”.
            return true;
        }
        if (line.isOneOf(at + 1, Lexicon.CALLED)
                && line.at(at + 2).is("(")
                && !line.at(at + 2).spaced()) {
            return false;
        }
        boolean goesOn = line.isRelation(at + 2)
                || line.at(at + 2).isOperator()
                || line.at(at + 2).isSign(";(");
        boolean sentence = line.at(at + 1).isWord() && line.at(at + 2).isWord() && isProse(at + 2);
        boolean inNumbers = isInNumbers(from, at);
        return (isProse(at + 1) && (!goesOn || inNumbers))
                || (sentence && inNumbers && line.at(at + 1).spaced());
    }

    private boolean isInNumbers(int from, int to) {
        for (int at = from; at < to; at++) {
            if (line.at(at).isWord() && !line.isOneOf(at, FUNCTIONS) && !line.isOneOf(at, ANGLE_UNITS)) {
                return false;
            }
        }
        return true;
    }

    /** Whether what starts here multiplies the formula before it, with no sign between them. */
    private boolean isFactor(int from, int at) {
        Token token = line.at(at);
        if (!isOperandStart(at) && !(token.is("<") && !token.spaced() && pastAngleBrackets(at, false) > at)) {
            return false;
        } else if (!token.spaced()) {
            return true;
        } else if (line.hasGapBefore(at) || isProse(at - 1) || (at == from + 1 && isShortWord(from))) {
            return false;
        }
        boolean afterValue = line.isRelation(from - 1) && isValue(from, at);
        int after = pastOperand(at, false);
        boolean goesOn = line.at(pastSuffixes(after)).isOperator();
        boolean related = line.isRelation(pastSuffixes(after));
        if (token.isNumber()) {
            return isMixedNumber(at - 1)
                    || (line.at(at - 1).isSign("°'′") && line.at(at + 1).isSign("'′\"″"));
        } else if (token.opens()) {
            boolean lone = at == from + 1 && line.at(from).isWord();
            boolean lists = isList(at) && endsAVector(at - 1);
            boolean inFormula = line.isRelation(from - 1)
                    && !afterValue
                    && !isInNumbers(from, at)
                    && line.tokens(at, after).stream().anyMatch(Token::isOperator);
            return after > at
                    && !lists
                    && (inFormula
                            || goesOn
                            || related
                            || (!lone
                                    && (isList(at)
                                            || (isInNumbers(at, after)
                                                    && !afterValue
                                                    && !isValue(at + 1, after - 1)))));
        } else if (token.is("√") || line.isOneOf(at, FUNCTIONS) || token.is("π")) {
            return !(afterValue && startsSubject(at));
        } else if (token.is("|")) {
            return after > at && !(afterValue && related);
        } else if (line.at(at + 1).opens() && !line.at(at + 1).spaced()) {
            return (!isProse(at) || line.isOneOf(at, Lexicon.CALLED)) && !(afterValue && startsSubject(at));
        }
        boolean named = defined.contains(token.text());
        boolean amidFactors = named
                && line.isRelation(from - 1)
                && line.at(at - 1).isWord()
                && line.at(at + 1).opens();
        boolean isWord = isShortWord(at)
                && !amidFactors
                && !goesOn
                && !related
                && (afterValue || !named || isOperandStart(at + 1));
        return !isProse(at)
                && !isWord
                && !(afterValue
                        && (related
                                || (goesOn
                                        && startsSubject(at)
                                        && !line.isOneOf(at, Basis.LETTERS)
                                        && named
                                        && !line.at(at - 1).isNumber())))
                && (goesOn
                        || related
                        || named
                        || !isInNumbers(from, at)
                        || line.word(at).equals("k"));
    }

    /** As √Δ does in “Δ = 16 √Δ = 4”: a formula in names, with an equals sign after it. */
    private boolean startsSubject(int from) {
        boolean named = false;
        for (int at = from; at < line.end() && at < from + 8; at++) {
            if (line.isEquals(at)) {
                return named;
            }
            named |= line.at(at).isWord() && !line.isOneOf(at, FUNCTIONS) && !line.isOneOf(at, Lexicon.CALLED);
        }
        return false;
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
                && pastSuffixes(pastOperand(at, true)) == to;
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

    /** A word that is neither a symbol, nor spelt as code spells its names, nor defined on this sheet. */
    boolean isProse(int at) {
        String word = line.at(at).text();
        if (!line.at(at).isWord() || line.word(at).length() < 2 || line.isOneOf(at, FUNCTIONS)) {
            return false;
        } else if (line.isOneOf(at, Lexicon.COMMON) && Character.isLowerCase(word.charAt(word.length() - 1))) {
            return true;
        }
        for (int i = 1; i < word.length(); i++) {
            char c = word.charAt(i);
            if (!Character.isLowerCase(c) && c != '\'' && (i < 4 || !Character.isUpperCase(word.charAt(i - 1)))) {
                return word.length() > 3
                        && word.equals(word.toUpperCase(Locale.ROOT))
                        && word.chars().allMatch(Character::isLetter);
            }
        }
        return word.length() > 2 && !defined.contains(word);
    }
}
