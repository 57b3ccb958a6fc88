package raytutor.output;

import java.util.ArrayList;
import java.util.List;

/** Measures and fills lines of a terminal. */
final class Lines {
    private Lines() {}

    /** The text with nothing in it that a terminal would obey or that would reorder it. */
    static String harmless(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isWhitespace(c)) {
                safe.append(' ');
            } else if (Character.isISOControl(c)) {
                safe.append('\uFFFD');
            } else if (Character.getType(c) != Character.FORMAT) {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** A hat takes no column of its own. */
    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            width += Character.getType(c) == Character.NON_SPACING_MARK || Character.isLowSurrogate(c) ? 0 : 1;
        }
        return width;
    }

    /** As many pieces on each line as fit. Lines after the first start with the hanging indent. */
    static List<String> fill(List<String> pieces, String gap, String hanging, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        int used = -1;
        for (String piece : pieces) {
            if (used >= 0 && used + gap.length() + width(piece) > width) {
                lines.add(line.toString());
                line = new StringBuilder(hanging);
                used = hanging.length();
            } else {
                line.append(used < 0 ? "" : gap);
                used = used < 0 ? 0 : used + gap.length();
            }
            line.append(piece);
            used += width(piece);
        }
        lines.add(line.toString());
        return lines;
    }

    /** Prose, broken between words, but not within a vector or beside the sign of a short equation. */
    static List<String> wrap(String text, String hanging, int width) {
        List<String> pieces = new ArrayList<>();
        int open = 0;
        String previous = "";
        for (String word : text.strip().split(" +", -1)) {
            int last = pieces.size() - 1;
            boolean bound = (open > 0 && isNumeric(word)) || isRelation(word) || isRelation(previous);
            if (last >= 0 && bound && width(pieces.get(last)) + width(word) < width / 2) {
                pieces.set(last, pieces.get(last) + " " + word);
            } else {
                pieces.add(word);
            }
            open = word.contains(")") ? 0 : word.contains("(") ? 1 : open;
            previous = word;
        }
        return fill(pieces, " ", hanging, width);
    }

    private static boolean isNumeric(String word) {
        return !word.isEmpty() && (Character.isDigit(word.charAt(0)) || word.charAt(0) == '−');
    }

    private static boolean isRelation(String word) {
        return word.length() == 1 && "=≈<>≤≥".contains(word);
    }
}
