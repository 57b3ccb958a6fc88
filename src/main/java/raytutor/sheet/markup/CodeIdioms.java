package raytutor.sheet.markup;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites statements that only programs have: “t0, t1 = 3, 7”, n /= 2, hit = False and M[:3, :3]. */
final class CodeIdioms {
    private CodeIdioms() {}

    /** Compiled only for a sheet that has such signs. */
    private static final class Patterns {
        static final String NAME = "(\\w{1,20})";
        static final String VALUE = "(" + Idioms.SIGNED + "|[(\\[][^()\\[\\]]{1,80}[)\\]])";
        static final String WORK = " = [^#=]{1,200}# ";
        static final Pattern PAIR = Pattern.compile("^ *" + NAME + ", " + NAME + WORK + VALUE + ", " + VALUE);
        static final Pattern TRIPLE =
                Pattern.compile("^ *" + NAME + ", " + NAME + ", " + NAME + WORK + VALUE + ", " + VALUE + ", " + VALUE);

        /** With no long word in it, so that “so, t = 3, a hit” is not taken apart. */
        static final String TERM = "((?:[^,=#\\p{L}]|\\p{L}{1,2}+(?!\\p{L})){1,80}+)";

        static final Pattern TWO_AT_ONCE =
                Pattern.compile("^[> ]*([a-z]\\w?), ([a-z]\\w?) = " + TERM + ", " + TERM + "(?=#|$)");
        static final Pattern IN_PLACE = Pattern.compile("^([> ]*)" + NAME + " ([-+*/])= ([^=;#]{1,200}?)(?=;|#|//|$)");
        static final Pattern SLICE = Pattern.compile("(?<=\\w)\\[[-\\d, ]{0,9}:[-\\d:, ]{0,12}]");
        static final Pattern TRUTH = Pattern.compile(
                "(?i)^[>#/ ]*(?:\\w{1,5} )?(\\w{2,30}) = (?:([^#;]{1,200}?);? *(?:#|//) *)?(true|false)\\b;?");
        static final Pattern OR_NOT = Pattern.compile(" or |\\|\\||not |!");
    }

    static String plain(String line) {
        String text = line;
        if (text.contains("# ")) {
            text = Patterns.TRIPLE.matcher(text).replaceFirst("$1 = $4, $2 = $5, $3 = $6");
            text = Patterns.PAIR.matcher(text).replaceFirst("$1 = $3, $2 = $4");
        }
        if (text.indexOf(", ") > 0 && text.indexOf(", ") < text.indexOf(" = ")) {
            text = Patterns.TWO_AT_ONCE.matcher(text).replaceFirst("$1 = $3, $2 = $4");
        }
        if (text.contains(" /= ") || text.contains(" *= ") || text.contains(" += ") || text.contains(" -= ")) {
            text = Patterns.IN_PLACE.matcher(text).replaceFirst("$1$2 = $2 $3 ($4) ");
        }
        if (text.contains("[") && text.contains(":")) {
            // The digit keeps the line in the report.
            text = Patterns.SLICE.matcher(text).replaceAll("_part1");
        }
        return text.contains("rue") || text.contains("alse")
                ? Patterns.TRUTH.matcher(text).replaceFirst(CodeIdioms::said)
                : text;
    }

    /** Only a true test with no “or” and no “not” in it states its comparisons. */
    private static String said(MatchResult truth) {
        boolean holds = truth.group(3).equalsIgnoreCase("true");
        String said = truth.group(1).replace('_', ' ') + ": " + holds;
        String test = truth.group(2);
        if (test != null) {
            said = (holds && !Patterns.OR_NOT.matcher(test).find() ? "" : "if ") + test + " ; " + said;
        }
        return Matcher.quoteReplacement(said);
    }
}
