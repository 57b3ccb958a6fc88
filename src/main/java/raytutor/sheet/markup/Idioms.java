package raytutor.sheet.markup;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites notations that formulas do not have: 7 %, R⊥, 1.5 ∈ [0, 1], 10 ≡ 0 (mod 2), and code's “t0, t1 = 3, 7”, n /= 2 and M[:3, :3]. */
final class Idioms {
    private static final Map<String, String> SUBSCRIPTS = Map.of("⊥", "_perp", "∥", "_parallel", "△", "_Δ");

    private Idioms() {}

    /** Compiled only for a sheet that has such signs. */
    private static final class Patterns {
        static final String NUMBER = "\\d{1,15}(?:[.,]\\d{1,15})?";
        static final String SIGNED = "[-−]?" + NUMBER;
        static final Pattern PER_CENT =
                Pattern.compile("(?<![\\d.,\\p{L}])(" + NUMBER + ")(?:%(?!\\d)| %(?= *(?:$|[,;.)])))");
        static final Pattern SUBSCRIPT = Pattern.compile("(?<=\\p{L})_?([⊥∥△])(?![\\p{L}\\d])");
        static final String VALUE = "(" + SIGNED + "|[(\\[][^()\\[\\]]{1,80}[)\\]])";
        static final Pattern PAIR =
                Pattern.compile("^ *(\\w{1,20}), (\\w{1,20}) = [^#=]{1,200}# " + VALUE + ", " + VALUE);
        static final String TERM = "((?:[^,=#\\p{L}]|\\p{L}{1,2}+(?!\\p{L})){1,80}+)";
        static final Pattern TWO_AT_ONCE =
                Pattern.compile("^[> ]*([a-z]\\w?), ([a-z]\\w?) = " + TERM + ", " + TERM + "(?=#|$)");
        static final Pattern IN_PLACE = Pattern.compile("^([> ]*)(\\w{1,20}) ([-+*/])= ([^=;#]{1,200}?)(?=;|#|//|$)");
        static final Pattern SLICE = Pattern.compile("(?<=\\w)\\[[-\\d, ]{0,9}:[-\\d:, ]{0,12}]");
        static final Pattern CONGRUENCE = Pattern.compile("(\\d{1,9}) ?≡ ?(\\d{1,9}) ?\\(?mod (\\d{1,9})\\)?");
        static final Pattern WITHIN = Pattern.compile(
                "(?<![^ (])(" + SIGNED + ") ?∈ ?[\\[⟨(](" + SIGNED + ")(?:; ?|, )(" + SIGNED + ")[]⟩)]");
    }

    static String plain(String line) {
        String text = line.contains("# ") ? Patterns.PAIR.matcher(line).replaceFirst("$1 = $3, $2 = $4") : line;
        if (text.indexOf(", ") > 0 && text.indexOf(", ") < text.indexOf(" = ")) {
            text = Patterns.TWO_AT_ONCE.matcher(text).replaceFirst("$1 = $3, $2 = $4");
        }
        if (text.contains(" /= ") || text.contains(" *= ") || text.contains(" += ") || text.contains(" -= ")) {
            text = Patterns.IN_PLACE.matcher(text).replaceFirst("$1$2 = $2 $3 ($4) ");
        }
        if (text.contains("[") && text.contains(":")) {
            text = Patterns.SLICE.matcher(text).replaceAll("_part1");
        }
        if (text.contains("≡")) {
            text = Patterns.CONGRUENCE.matcher(text).replaceAll("$1 ; $1 mod $3 = $2");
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
