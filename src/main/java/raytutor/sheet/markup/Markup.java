package raytutor.sheet.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import raytutor.formula.parse.Lexer;

/**
 * Takes the layout off a sheet. Markdown is stripped by hand and line by line, since a true parser of it reads the
 * stars of 2*3*4 as emphasis.
 */
public final class Markup {
    /** No formula is typed on more lines than this, so an unclosed bracket cannot swallow a sheet. */
    private static final int MAX_JOINED = 8;

    private Markup() {}

    /** Compiled only for a sheet that has such signs, as most have not. */
    private static final class Markdown {
        static final Pattern BOLD =
                Pattern.compile("(?<![\\p{L}\\d)\\]*])(\\*\\*|__)(?=[^ *])(.+?)(?<! )\\1(?![\\d(])");
        static final Pattern ITALIC = Pattern.compile("(?<![^ (])\\*(?=[\\p{L}$])([^*]+)(?<! )\\*(?![^ .,:;)])");
        static final Pattern UNDERSCORED = Pattern.compile("(?<= )_(?=\\p{L}{2})");
        static final Pattern STRUCK = Pattern.compile("~~[^~]+~~");
        static final Pattern TABBED_AXES = Pattern.compile("(?i)\\t[xr]\\t[yg]\\t[zb]\\s*$");
        static final Pattern RULE = Pattern.compile("[ |:]*+-{2,}+[-| :]*+");
        static final Pattern TAG = Pattern.compile("</?(sub|sup|b|i|em|strong|br|p|summary|details|code) ?/?>");
    }

    /** The lines that say something, in order. */
    public static List<PlainLine> plain(List<String> typed) {
        List<PlainLine> lines = new ArrayList<>();
        Optional<Table> table = Optional.empty();
        boolean tabbed = false;
        for (int at = 0; at < typed.size(); at++) {
            String text = typed.get(at);
            if (text.length() > Lexer.MAX_LINE && !text.startsWith("\\")) {
                lines.add(PlainLine.of(at + 1, text));
                continue;
            }
            int skipped = pastFigureOrPreamble(typed, at);
            if (!text.stripLeading().startsWith("|")) {
                table = Optional.empty();
            } else if (isTableRule(typed, at + 1)) {
                table = Optional.of(Table.under(text));
            }
            // Cells that are pasted from a spreadsheet come with tabs between them.
            tabbed = text.indexOf('\t') > 0
                    && (tabbed
                            || (at > 0
                                    && Markdown.TABBED_AXES
                                            .matcher(typed.get(at - 1))
                                            .find()));
            if (skipped > at) {
                at = skipped - 1;
            } else if (!text.isBlank() && !isTableRule(typed, at)) {
                PlainLine line = whole(typed, at);
                at = line.last() - 1;
                String row = tabbed
                        ? Table.BY_AXES.line(line.text().replace("\t", " | "))
                        : table.map(kind -> kind.line(line.text())).orElse(line.text());
                lines.add(line.with(stripped(row)));
            }
        }
        return unwrapped(Transcripts.chained(Grids.gathered(lines)));
    }

    private static boolean isTableRule(List<String> typed, int at) {
        return at < typed.size()
                && typed.get(at).contains("--")
                && typed.get(at).contains("|")
                && Markdown.RULE.matcher(typed.get(at)).matches();
    }

    /** The labels in a drawing are not work, and neither are a LaTeX file's definitions. */
    private static int pastFigureOrPreamble(List<String> typed, int at) {
        String text = typed.get(at);
        String closing = text.startsWith("\\documentclass")
                ? "\\begin{document}"
                : text.contains("\\begin{tikzpicture}") ? "\\end{tikzpicture}" : "";
        for (int end = at; !closing.isEmpty() && end < typed.size(); end++) {
            if (typed.get(end).contains(closing)) {
                return end + 1;
            } else if (end > at
                    && (typed.get(end).startsWith("\\documentclass")
                            || typed.get(end).contains("\\begin{tikz"))) {
                break;
            }
        }
        if (text.startsWith("```text") && at + 1 < typed.size()) {
            int end = at + 1;
            boolean drawn = false;
            for (; end < typed.size() && !typed.get(end).startsWith("```"); end++) {
                drawn |= isDrawn(typed.get(end));
            }
            return drawn ? end : at + 1;
        }
        return isDrawn(text) || text.stripLeading().startsWith("```") || text.startsWith("![") ? at + 1 : at;
    }

    private static boolean isDrawn(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= '\u2800' && text.charAt(i) <= '\u28FF') {
                return true;
            }
        }
        return false;
    }

    /** With the lines that close a matrix or a group which it opens. */
    private static PlainLine whole(List<String> typed, int at) {
        PlainLine alone = PlainLine.of(at + 1, typed.get(at));
        PlainLine line = alone;
        while (isOpen(line.text())) {
            if (line.last() == typed.size() || line.last() - at > MAX_JOINED) {
                return alone;
            }
            line = line.joined(PlainLine.of(line.last() + 1, typed.get(line.last())));
        }
        return line;
    }

    private static boolean isOpen(String text) {
        return text.indexOf('\\') >= 0
                && ((count(text, "matrix}") + count(text, "{array}")) % 2 == 1 || count(text, "{") > count(text, "}"));
    }

    private static int count(String text, String part) {
        return (text.length() - text.replace(part, "").length()) / part.length();
    }

    /** One line without its Markdown and LaTeX. */
    public static String stripped(String typed) {
        if (typed.length() > MAX_JOINED * Lexer.MAX_LINE) {
            return typed;
        }
        String text = typed.replace("`", "");
        if (text.contains("&")) {
            text = text.replace("&emsp;", ";").replace("&nbsp;", " ").replace("&lt;", "<");
            text = text.replace("&gt;", ">").replace("&amp;", "&");
        }
        if (text.contains("</") || text.contains("<br")) {
            text = Markdown.TAG
                    .matcher(text.replace("<sub>", "_").replace("<sup>", "^"))
                    .replaceAll("");
        }
        if (text.contains("*") || text.contains("__") || text.contains("~~")) {
            text = Markdown.BOLD
                    .matcher(Markdown.STRUCK.matcher(text).replaceAll(""))
                    .replaceAll("$2");
            text = Markdown.ITALIC.matcher(text).replaceAll("$1");
        }
        if (text.contains(" _")) {
            text = Markdown.UNDERSCORED.matcher(text).replaceAll("");
        }
        return Idioms.plain(
                CodeIdioms.plain(LatexReader.isUsedIn(text) ? LatexReader.plain(text.replace("\\>", ">")) : text));
    }

    /** A formula goes on in the next line after an operator or within a bracket, and before an operator. */
    private static List<PlainLine> unwrapped(List<PlainLine> lines) {
        List<PlainLine> whole = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            PlainLine line = lines.get(at);
            int end = at;
            for (PlainLine longer = line; end + 1 < lines.size() && end - at < MAX_JOINED; ) {
                PlainLine next = lines.get(++end);
                boolean open = isUnclosed(longer.text());
                if (next.first() != longer.last() + 1 || !(open || wraps(longer.text(), next.text()))) {
                    break;
                }
                longer = longer.joined(next);
                if (longer.text().length() > Lexer.MAX_LINE) {
                    break;
                } else if (!isUnclosed(longer.text())) {
                    line = longer;
                }
            }
            while (lines.get(at).last() < line.last()) {
                at++;
            }
            whole.add(line);
        }
        return whole;
    }

    private static boolean isUnclosed(String text) {
        int depth = 0;
        for (int i = Math.max(0, text.indexOf('=')); i < text.length(); i++) {
            char c = text.charAt(i);
            depth = Math.max(0, depth + (c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0));
        }
        return depth > 0;
    }

    private static boolean wraps(String text, String next) {
        String before = text.stripTrailing();
        String after = next.strip();
        if ((before.indexOf('=') < 0 && before.indexOf(':') < 0) || after.length() < 2) {
            return false;
        }
        char last = before.charAt(before.length() - 1);
        char first = after.charAt(0);
        boolean deeper =
                next.indexOf(first) > text.length() - text.stripLeading().length();
        boolean sums = "+−".indexOf(first) >= 0 && after.charAt(1) == ' ';
        return "+·×".indexOf(last) >= 0
                || ("-−*".indexOf(last) >= 0
                        && "=≈".indexOf(before.charAt(Math.max(0, before.length() - 3))) < 0
                        && before.endsWith(" " + last))
                || (deeper && (sums || "·×".indexOf(first) >= 0) && ".:".indexOf(last) < 0);
    }
}
