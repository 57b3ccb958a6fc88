package raytutor.sheet;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import raytutor.formula.parse.Token;
import raytutor.language.Spelling;

/** A line of a sheet, cut into tokens. Positions count tokens, and past the end there is the end. */
final class Line {
    private static final Set<String> STEP_WORDS = Set.of("krok", "step", "ad", "etap", "pkt", "part");

    private static final Set<String> ROMAN = Lexicon.set("ii iii iv vi vii viii");

    final int number;
    final String text;
    private final Token[] tokens;
    private final String[] words;
    private final int[] closing;

    Line(int number, String text, List<Token> tokens) {
        this.number = number;
        this.text = text;
        this.tokens = tokens.toArray(new Token[0]);
        words = new String[tokens.size()];
        closing = new int[tokens.size()];
        int[] open = new int[tokens.size()];
        for (int at = 0, depth = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            words[at] = token.isWord() ? Spelling.fold(token.text()) : "";
            closing[at] = end();
            if (token.opens()) {
                open[depth++] = at;
            } else if (token.closes() && depth > 0) {
                closing[open[--depth]] = at;
            }
        }
    }

    Token at(int position) {
        return tokens[position < 0 || position >= tokens.length ? tokens.length - 1 : position];
    }

    int end() {
        return tokens.length - 1;
    }

    List<Token> tokens(int from, int to) {
        return Arrays.asList(tokens).subList(from, to);
    }

    String between(int from, int to) {
        return text.substring(at(from).column(), at(Math.max(from, to)).column())
                .strip();
    }

    /** In lower case and without accents; empty for what is no word. */
    String word(int position) {
        return position < 0 || position > end() ? "" : words[position];
    }

    boolean isFiller(int at) {
        return isOneOf(at, Lexicon.COMMON) || isOneOf(at, Lexicon.VERBS);
    }

    boolean isOneOf(int position, Collection<String> choices) {
        return !word(position).isEmpty() && choices.contains(word(position));
    }

    boolean isEquals(int position) {
        return at(position).isSign("=≈");
    }

    boolean isRelation(int position) {
        return isEquals(position) || at(position).isComparison();
    }

    /** Two spaces part what one would join. */
    boolean hasGapBefore(int position) {
        return text.startsWith("  ", at(position).column() - 2);
    }

    /** The bracket that closes the one at this position; the end of the line if none does. */
    int closing(int opening) {
        return closing[opening];
    }

    /** The bracket that the one at this position closes; the position itself if there is none. */
    int opening(int position) {
        int at = position;
        while (at >= 0 && !(at(at).opens() && closing[at] == position)) {
            at--;
        }
        return at < 0 ? position : at;
    }

    /** Where the line starts, after any bullet and any numbering such as 3), 3., a) or Step 3. */
    int start() {
        int at = 0;
        while ((at(at).isSign("-·>+—") && at(at + 1).spaced()) || at(at).isSign(">#")) {
            at++;
        }
        if (isOneOf(at, STEP_WORDS) && at(at + 1).isNumber()) {
            return at + (at(at + 2).isSign("-—:)/") ? 3 : 2);
        }
        int label = at(at).isSign("([") ? at + 1 : at;
        boolean counts = at(label).isNumber() || word(label).length() == 1 || isOneOf(label, ROMAN);
        Token after = at(label + 2);
        boolean goesOn = after.isSign("=≈+·×/^") || after.kind() == Token.Kind.SUPERSCRIPT || after.isEnd();
        if (counts && at(label + 1).closes() && !goesOn && (label == at || after.spaced())) {
            return label + 2;
        }
        boolean numbered =
                at(at).isNumber() && at(at).text().endsWith(".") && !at(at + 1).isEnd();
        return numbered && !isRelation(at + 1) ? at + 1 : at;
    }
}
