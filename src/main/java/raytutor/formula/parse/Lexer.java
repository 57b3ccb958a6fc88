package raytutor.formula.parse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import raytutor.formula.parse.Token.Kind;
import raytutor.language.BadInput;
import raytutor.language.Text;

/** Cuts a line into tokens, and gives each sign one form, whichever keyboard or program it came from. */
public final class Lexer {
    public static final int MAX_LINE = 2000;

    /** The plain form of a sign, and then its other forms. Longer forms come first. */
    private static final String[][] SIGNS = {
        {"⇒", "==>", "=>", "⟹", "⇨", "∴"},
        {"→", "-->", "->", "⟶", "➔"},
        {"≤", "<=", "⩽"},
        {"≥", ">=", "⩾"},
        {"≠", "!="},
        {"≈", "~=", "=~", "~", "≅", "≃", "∼", "≐"},
        {"=", "==", ":="},
        {"^", "**"},
        {"#", "//"},
        {"±", "+/-", "∓"},
        {"-", "−", "–", "‐", "‑", "‒", "﹣", "˗", "➖", "⁃"},
        {"·", "*", "⋅", "∙", "•", "∗", "∘", "◦"},
        {"⊙", ".*"},
        {"×", "⨯", "✕"},
        {"/", "÷", "⁄", "∕"},
        {"|", "‖", "∣", "│"},
        {"°", "º", "˚"},
        {"—", "―"},
    };

    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

    /** Letters that start a word wherever they stand, as in cosθ, and that take no more than a subscript: θi, θ₁, θ_crit. */
    private static final String GREEK = "θπαφ";

    /** Prefixes of pasted code, as in np.array and glm::vec3. */
    private static final Set<String> LIBRARIES =
            Set.of("np", "numpy", "linalg", "math", "Math", "Mathf", "glm", "std", "mathutils", "THREE");

    private static final Set<String> NUMBERED = Set.of("sin", "cos", "tan", "tg", "root", "pierwiastek");

    private final String line;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private int start;
    private boolean spaced = true;

    private Lexer(String line) {
        this.line = line;
    }

    /** The line's tokens, closed by an END. Their columns count in {@link #clean}. */
    public static List<Token> tokens(String line) {
        if (line.length() > MAX_LINE) {
            throw new BadInput(Text.of("formula.line-too-long", MAX_LINE));
        }
        return new Lexer(clean(line)).scan();
    }

    /** The line without its invisible characters, and with plain spaces, digits and letters for their lookalikes. */
    public static String clean(String line) {
        int from = 0;
        while (from < line.length() && line.charAt(from) >= ' ' && line.charAt(from) <= '~') {
            from++;
        }
        if (from == line.length()) {
            return line;
        }
        StringBuilder plain = new StringBuilder(line.length()).append(line, 0, from);
        for (int i = from; i < line.length(); i += Character.charCount(line.codePointAt(i))) {
            int c = line.codePointAt(i);
            if (c >= ' ' && c <= '~') {
                plain.append((char) c);
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                plain.append(' ');
            } else if ((c >= '！' && c <= '～') || (c >= 0x1D400 && c <= 0x1D7FF)) {
                plain.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
            } else if (Character.getType(c) != Character.FORMAT && !Character.isISOControl(c) && c != 0xFE0F) {
                plain.appendCodePoint(c == '∆' ? 'Δ' : c == 'ϑ' ? 'θ' : c);
            }
        }
        return plain.toString();
    }

    private List<Token> scan() {
        while (at < line.length()) {
            start = at;
            char c = line.charAt(at);
            if (c == ' ') {
                spaced = true;
                at++;
            } else if (isDigit(c) || (c == '.' && isDigit(peek(1)) && !followsOperand())) {
                number();
            } else if (SUPERSCRIPTS.indexOf(c) >= 0) {
                superscript();
            } else if (c == 'x' && followsOperand() && (isDigit(peek(1)) || peek(1) == '(')) {
                at++;
                add(Kind.SIGN, "×");
            } else if (isLetter(c)) {
                word();
            } else {
                sign();
            }
        }
        tokens.add(new Token(Kind.END, "", line.length(), true));
        return tokens;
    }

    private void number() {
        skipDigits();
        if (peek(0) == '.' && (!isLetter(peek(1)) || exponentAt(1))) {
            at++;
            skipDigits();
        }
        // With a space, 1.5 e-3 is still one number, but in 1.5 e1 a name may begin.
        boolean apart = peek(0) == ' ' && exponentAt(1) && !isDigit(peek(2));
        if (apart || exponentAt(0)) {
            at += apart ? 3 : 2;
            skipDigits();
        }
        String digits =
                line.substring(start, at).replace('−', '-').replace('–', '-').replace(" ", "");
        if ((peek(0) == 'f' || peek(0) == 'F') && !isLetter(peek(1))) {
            at++;
        }
        add(Kind.NUMBER, digits);
    }

    private boolean exponentAt(int offset) {
        char next = peek(offset + 1);
        return (peek(offset) == 'e' || peek(offset) == 'E')
                && (isDigit(next) || ("+-−–".indexOf(next) >= 0 && isDigit(peek(offset + 2))));
    }

    private void superscript() {
        StringBuilder exponent = new StringBuilder();
        while (SUPERSCRIPTS.indexOf(peek(0)) >= 0) {
            exponent.append("0123456789-".charAt(SUPERSCRIPTS.indexOf(line.charAt(at++))));
        }
        add(Kind.SUPERSCRIPT, exponent.toString());
    }

    private void word() {
        char first = line.charAt(at++);
        boolean alone = first == 'π'
                || (GREEK.indexOf(first) >= 0 && isLetter(peek(0)) && (isLetter(peek(1)) || peek(0) > 'z'));
        while (!alone && continuesWord()) {
            at++;
        }
        String word = line.substring(start, at);
        if (LIBRARIES.contains(word) && peek(0) == '.' && isLetter(peek(1))) {
            at++;
        } else if (LIBRARIES.contains(word) && line.startsWith("::", at)) {
            at += 2;
        } else if ((word.equals("ok") || word.equals("approx") || word.equals("ca")) && peek(0) == '.') {
            at++;
            add(Kind.SIGN, "≈");
        } else if (peek(0) == '^' && "=≈".indexOf(peek(peek(1) == ' ' ? 2 : 1)) >= 0) {
            // V^ is how a hat is typed.
            at++;
            add(Kind.WORD, word + "\u0302");
        } else if (word.equals("około") || word.equals("okolo")) {
            add(Kind.SIGN, "≈");
        } else {
            add(Kind.WORD, word);
        }
    }

    private boolean continuesWord() {
        char c = peek(0);
        if (isDigit(c)) {
            return !startsArgument();
        }
        return (isLetter(c) && (GREEK.indexOf(c) < 0 || peek(-1) == '_'))
                || "_′'".indexOf(c) >= 0
                || (c >= '₀' && c <= '₉')
                || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    /** tg30 and sqrt2 are calls. cos1, root2, sin2_sq and the atan2 of atan2(y, x) are words. */
    private boolean startsArgument() {
        String word = line.substring(start, at);
        boolean goesOn = isDigit(peek(1)) || peek(1) == '°' || (".,".indexOf(peek(1)) >= 0 && isDigit(peek(2)));
        boolean numbered = NUMBERED.contains(word) && "12".indexOf(peek(0)) >= 0 && !goesOn;
        return Spellings.runsIntoANumber(word) && !numbered && peek(1) != '(' && peek(1) != '_';
    }

    private void sign() {
        char c = line.charAt(at);
        if ((line.startsWith("|.|", at) || line.startsWith("|·|", at)) && !followsOperand()) {
            at += 3;
            add(Kind.WORD, "|.|");
            return;
        }
        if ("(),;".indexOf(c) >= 0) {
            at++;
            add(Kind.SIGN, line.substring(start, at));
            return;
        }
        for (String[] forms : SIGNS) {
            for (int i = 1; i < forms.length; i++) {
                if (forms[i].charAt(0) == c && line.startsWith(forms[i], at)) {
                    at += forms[i].length();
                    add(Kind.SIGN, forms[0]);
                    return;
                }
            }
        }
        at++;
        if (c == ':' && dividesHere()) {
            add(Kind.SIGN, "/");
        } else if (c == '—' && peek(0) != ' ' && at < line.length()) {
            add(Kind.SIGN, "-");
        } else if (c == '.' && multipliesHere()) {
            add(Kind.SIGN, "·");
        } else {
            add(Kind.SIGN, String.valueOf(c));
        }
    }

    /** N.L and N . L multiply. A dot with a space after it only ends a sentence. */
    private boolean multipliesHere() {
        char next = afterEvenSpacing();
        return (isLetter(next) || next == '(' || next == '[')
                && !(spaced && tokens.get(tokens.size() - 1).isNumber());
    }

    /** 800:450 and 800 : 450 divide. A colon after a word, or with a space after it only, ends a label. */
    private boolean dividesHere() {
        char next = afterEvenSpacing();
        return (isDigit(next) || "(√-−".indexOf(next) >= 0)
                && !tokens.get(tokens.size() - 1).isWord();
    }

    /** What follows a sign that has a token before it, and a space on both sides or on neither; otherwise a line's end. */
    private char afterEvenSpacing() {
        return tokens.isEmpty() || spaced != (peek(0) == ' ') ? '\n' : peek(spaced ? 1 : 0);
    }

    private boolean followsOperand() {
        Token last = spaced ? null : tokens.get(tokens.size() - 1);
        return last != null && (last.kind() != Kind.SIGN || last.closes());
    }

    private void add(Kind kind, String text) {
        tokens.add(new Token(kind, text, start, spaced));
        spaced = false;
    }

    private void skipDigits() {
        while (isDigit(peek(0))) {
            at++;
        }
    }

    private char peek(int offset) {
        return at + offset < line.length() ? line.charAt(at + offset) : '\n';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return Character.isLetter(c) && c != 'º' && c != 'ᵀ';
    }
}
