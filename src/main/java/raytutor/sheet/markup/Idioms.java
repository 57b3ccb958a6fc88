package raytutor.sheet.markup;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites notations that formulas do not have: 7 %, R⊥, ‖x‖₂, 1.5 ∈ [0, 1] and 10 ≡ 0 (mod 2). */
final class Idioms {
    private static final String NUMBER = "\\d{1,15}(?:[.,]\\d{1,15})?";
    static final String SIGNED = "[-−]?" + NUMBER;
    private static final Map<String, String> SUBSCRIPTS = Map.of("⊥", "_perp", "∥", "_parallel", "△", "_Δ");

    private Idioms() {}

    /** Compiled only for a sheet that has such signs. */
    private static final class Patterns {
        static final Pattern PER_CENT =
                Pattern.compile("(?<![\\d.,\\p{L}])(" + NUMBER + ")(?:%(?!\\d)| %(?= *(?:$|[,;.)])))");
        static final Pattern SUBSCRIPT = Pattern.compile("(?<=\\p{L})_?([⊥∥△])(?![\\p{L}\\d])");
        static final Pattern EUCLIDEAN = Pattern.compile("(?<=[|‖])(?:_2|₂)(?!\\d)");
        static final Pattern CONGRUENCE =
                Pattern.compile("(\\d{1,9}) *(?:≡|=(?=[ \\d]*\\(mod)) *(\\d{1,9}) *\\(?mod (\\d{1,9})\\)?");
        static final Pattern WITHIN = Pattern.compile(
                "(?<![^ (])(" + SIGNED + ") ?∈ ?[\\[⟨(](" + SIGNED + ")(?:; ?|, )(" + SIGNED + ")[]⟩)]");
    }

    static String plain(String line) {
        String text =
                line.contains("mod ") ? Patterns.CONGRUENCE.matcher(line).replaceAll("$1 ; $1 mod $3 = $2") : line;
        if (text.contains("|") || text.contains("‖")) {
            text = Patterns.EUCLIDEAN.matcher(text).replaceAll("");
        }
        if (text.contains("%")) {
            text = Patterns.PER_CENT.matcher(text).replaceAll(Idioms::share);
        }
        if (text.contains("⊥") || text.contains("∥") || text.contains("△")) {
            text = Patterns.SUBSCRIPT.matcher(text).replaceAll(sign -> SUBSCRIPTS.getOrDefault(sign.group(1), ""));
        }
        return text.contains("∈") ? Patterns.WITHIN.matcher(text).replaceAll("$1 ≥ $2 ; $1 ≤ $3") : text;
    }

    /** With the digits and the decimal mark that were typed. */
    private static String share(MatchResult perCent) {
        String number = perCent.group(1);
        String share = new BigDecimal(number.replace(',', '.')).movePointLeft(2).toPlainString();
        return number.contains(",") ? share.replace('.', ',') : share;
    }
}
