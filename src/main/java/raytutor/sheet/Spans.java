package raytutor.sheet;

import java.util.Locale;
import java.util.Set;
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
    static final Set<String> FUNCTIONS = Lexicon.set("""
            sin cos tan tg ctg cot arc arcsin arccos arctan arctg asin acos atan ln log exp sqrt pierw new mod""");
    private static final Set<String> ANGLE_UNITS =
            Lexicon.set("deg degrees degree st stopni stopnia stopnie rad radians radian radianow radiana radiany");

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
            } else if (!new Factors(this, line).isFactor(from, at)) {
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

    int pastOperand(int at, boolean first) {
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

    int pastAngleBrackets(int opening, boolean first) {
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

    int pastSuffixes(int from) {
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
                || line.at(at + 2).isSign(";(#")
                || (line.at(at + 2).isEnd() && line.isEquals(from - 1));
        boolean sentence = line.at(at + 1).isWord() && line.at(at + 2).isWord() && isProse(at + 2);
        boolean inNumbers = isInNumbers(from, at);
        return (isProse(at + 1) && (!goesOn || inNumbers))
                || (sentence && inNumbers && line.at(at + 1).spaced());
    }

    boolean isInNumbers(int from, int to) {
        for (int at = from; at < to; at++) {
            if (line.at(at).isWord() && !line.isOneOf(at, FUNCTIONS) && !line.isOneOf(at, ANGLE_UNITS)) {
                return false;
            }
        }
        return true;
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
