package raytutor.sheet.markup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import raytutor.formula.parse.Parser;

/** Spells LaTeX as one would type the same maths plainly. A command that it does not know leaves only its arguments. */
final class LatexReader {
    /** Two spaces part two statements, as they do on a plain line. */
    private static final String GAP = "  ";

    private static final Map<String, String> SIGNS = signs("""
            · cdot cdotp bullet circ ast odot|× times|/ div|± pm mp|≈ approx simeq sim cong doteq approxeq
            = equiv coloneqq|≤ le leq leqslant|≥ ge geq geqslant|≠ ne neq|< lt textless|> gt textgreater|∈ in|∉ notin
            ⇒ Rightarrow implies Longrightarrow therefore iff Leftrightarrow Longleftrightarrow
            → to rightarrow longrightarrow mapsto|√ surd|⌊ lfloor|⌋ rfloor|⌈ lceil|⌉ rceil|⟨ langle|⟩ rangle|∞ infty|° degree textdegree|T top intercal
            ✓ checkmark|… ldots dots cdots|' prime textquotesingle|or lor vee|and land wedge|⊥ perp|∥ parallel
            α alpha|β beta|γ gamma|δ delta|Δ Delta varDelta triangle|ε epsilon varepsilon|η eta|θ theta vartheta Theta
            λ lambda|μ mu|π pi|Π Pi|ρ rho|σ sigma|τ tau|φ phi varphi Phi|ψ psi|ω omega|l ell|i imath|j jmath""");

    private static final Set<String> BARS = Set.of("|", "vert", "Vert", "lvert", "rvert", "lVert", "rVert", "mid");
    private static final Set<String> FUNCTIONS =
            Set.of("sin cos tan tg cot ctg arcsin arccos arctan arctg ln log exp min max det bmod".split(" "));
    private static final Set<String> FONTS = Set.of(
            "vec mathbf boldsymbol bm mathrm mathit mathsf operatorname overrightarrow overline bar text".split(" "));
    private static final Set<String> WITH_IDLE_ARGUMENT =
            Set.of("tag label phantom hphantom vphantom color textcolor hspace vspace end pixel".split(" "));
    private static final Set<String> GAPS = Set.of("quad qquad ( ) [ ] item par mathitem hfill newline".split(" "));

    /** A letter that is no unit, or a command that sets one. */
    private static final Pattern SYMBOL =
            Pattern.compile("[a-ik-ln-zA-Z](?![a-z])|\\\\(vec|hat|mathbf|rho|omega|lambda|alpha|beta|gamma|eta)");

    private final String text;
    private final int depth;
    private final StringBuilder plain = new StringBuilder();
    private int at;

    private LatexReader(String text, int depth) {
        this.text = text;
        this.depth = depth;
    }

    static boolean isUsedIn(String text) {
        return text.indexOf('\\') >= 0
                || text.indexOf('$') >= 0
                || text.contains("_{")
                || text.contains("^{")
                || text.contains("{,}");
    }

    static String plain(String text) {
        return new LatexReader(text.replace("{,}", ","), 0).read();
    }

    private static Map<String, String> signs(String table) {
        Map<String, String> signs = new HashMap<>();
        for (String entry : table.replace('\n', '|').split("\\|", -1)) {
            List<String> words = List.of(entry.split(" "));
            words.subList(1, words.size()).forEach(command -> signs.put(command, words.get(0)));
        }
        return signs;
    }

    private String read() {
        while (at < text.length()) {
            char c = text.charAt(at++);
            switch (c) {
                case '\\' -> command(name());
                case '$' -> plain.append(GAP);
                case '&', '~' -> space();
                case ' ' -> space();
                case '_' -> subscript();
                case '^' -> superscript();
                case '{' -> {
                    at--;
                    plain.append(argument());
                }
                case '}' -> {}
                default -> plain.append(c);
            }
        }
        return plain.toString();
    }

    private String name() {
        int start = at;
        while (at < text.length() && Character.isLetter(text.charAt(at)) && text.charAt(at) < 128) {
            at++;
        }
        at = at == start ? Math.min(at + 1, text.length()) : at;
        return text.substring(start, at);
    }

    private void command(String name) {
        switch (name) {
            case "frac", "dfrac", "tfrac", "cfrac", "nicefrac" -> fraction();
            case "sqrt" -> plain.append('√').append(bracketed(argument()));
            case "hat", "widehat" -> word(argument() + "\u0302");
            case "norm", "abs" -> word("|" + argument() + "|");
            case "textsubscript" -> subscript();
            case "textsuperscript" -> superscript();
            case "pmod" -> plain.append(" (mod ").append(argument()).append(')');
            case "begin" -> environment(raw());
            case "\\" -> lineBreak();
            case "," -> thinSpace();
            case ";", ":", " ", ">" -> space();
            case "left", "right" -> at += text.startsWith(".", at) ? 1 : 0;
            default -> other(name);
        }
    }

    private void other(String name) {
        if (SIGNS.containsKey(name)) {
            sign(SIGNS.get(name));
        } else if (BARS.contains(name)) {
            plain.append('|');
        } else if (FUNCTIONS.contains(name)) {
            word(name);
        } else if (FONTS.contains(name)) {
            word(argument());
        } else if (GAPS.contains(name)) {
            plain.append(GAP);
        } else if (WITH_IDLE_ARGUMENT.contains(name)) {
            at += text.startsWith("[", at) ? Math.max(0, text.indexOf(']', at) + 1 - at) : 0;
            raw();
        } else if (name.length() == 1 && !Character.isLetter(name.charAt(0)) && !name.equals("!")) {
            plain.append(name);
        }
    }

    private void sign(String sign) {
        if (Character.isLetter(sign.charAt(0))) {
            word(sign);
        } else {
            plain.append(sign);
        }
    }

    /** In t\vec d the two letters are two names. */
    private void word(String word) {
        if (!plain.isEmpty() && Character.isLetterOrDigit(plain.charAt(plain.length() - 1))) {
            space();
        }
        plain.append(word);
    }

    private void space() {
        if (plain.isEmpty() || plain.charAt(plain.length() - 1) != ' ') {
            plain.append(' ');
        }
    }

    /** Between a number and a symbol it multiplies. Before a unit it does not. */
    private void thinSpace() {
        String before = plain.toString().stripTrailing();
        String after = text.substring(at).strip();
        boolean symbol = SYMBOL.matcher(after).lookingAt();
        if (symbol && !before.isEmpty() && Character.isDigit(before.charAt(before.length() - 1))) {
            plain.append(" · ");
        } else {
            space();
        }
    }

    private void fraction() {
        String over = bracketed(argument());
        String quotient = over + "/" + bracketed(argument());
        String before = plain.toString().stripTrailing();
        String after = text.substring(at).replace("\\right", "").strip();
        boolean mixed = quotient.matches("\\d+/\\d+") && before.matches("(.*[^\\d.,^_\\p{L}])?\\d+");
        boolean alone = (before.isEmpty() || "=≈(;,+-−$ ".indexOf(before.charAt(before.length() - 1)) >= 0)
                && (after.isEmpty() || "=);,+-$".indexOf(after.charAt(0)) >= 0 || after.startsWith("\\approx"));
        word(alone || mixed ? quotient : "(" + quotient + ")");
    }

    private static String bracketed(String part) {
        return part.matches("[\\p{L}\\p{M}][\\p{L}\\p{M}\\d_]*|\\d+([.,]\\d+)?") ? part : "(" + part + ")";
    }

    private void subscript() {
        at += text.startsWith(" {", at) ? 1 : 0;
        boolean braced = at < text.length() && "{\\".indexOf(text.charAt(at)) >= 0;
        plain.append('_').append(braced ? argument().replaceAll("[^\\p{L}\\d⊥∥]", "") : "");
    }

    private void superscript() {
        boolean braced = at < text.length() && "{\\".indexOf(text.charAt(at)) >= 0;
        String exponent = braced ? argument() : "";
        if (exponent.equals("·") || exponent.equals("°") || exponent.equals("o")) {
            plain.append('°');
        } else {
            plain.append('^').append(!braced || exponent.equals("-1") ? exponent : bracketed(exponent));
        }
    }

    /** A row that goes on with “&=” continues the chain. */
    private void lineBreak() {
        at += text.startsWith("[", at) ? Math.max(0, text.indexOf(']', at) + 1 - at) : 0;
        String next = text.substring(at).replace("&", "").strip();
        plain.append(next.isEmpty() || next.startsWith("=") || next.startsWith("\\approx") ? " " : "; ");
    }

    private void environment(String name) {
        if (name.equals("array") || name.endsWith("tabular") || name.equals("longtable")) {
            raw();
        }
        int end = text.indexOf("\\end{" + name, at);
        if (end < 0 || !(name.contains("matrix") || name.equals("array"))) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        for (String row : text.substring(at, end).replace("\\cr", "\\\\").split("\\\\\\\\(\\[[^]]*])?", -1)) {
            if (!row.isBlank()) {
                rows.add(List.of(row.split("&", -1)).stream().map(this::inner).toList());
            }
        }
        at = end;
        plain.append(rows.isEmpty() ? "" : Grids.spelled(rows, name.startsWith("v")));
    }

    private String argument() {
        return inner(raw());
    }

    private String inner(String part) {
        return depth >= Parser.MAX_DEPTH
                ? part
                : new LatexReader(part, depth + 1).read().strip();
    }

    /** The next group in braces, command or single character. */
    private String raw() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        int start = at;
        if (at == text.length()) {
            return "";
        } else if (text.charAt(at++) == '\\') {
            if (FONTS.contains(name())) {
                at += text.startsWith("{", at) ? Math.max(0, text.indexOf('}', at) + 1 - at) : 0;
            }
            return text.substring(start, at);
        } else if (text.charAt(start) != '{') {
            return text.substring(start, at);
        }
        for (int open = 1; at < text.length(); at++) {
            char c = text.charAt(at);
            open += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (open == 0) {
                return text.substring(start + 1, at++);
            }
            at += c == '\\' && at + 1 < text.length() ? 1 : 0;
        }
        return text.substring(start + 1);
    }
}
