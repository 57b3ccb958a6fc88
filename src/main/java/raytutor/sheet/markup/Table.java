package raytutor.sheet.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What a table's heading says of its rows. The first cell always labels the row. */
enum Table {
    /** Each cell leads to the next. */
    PLAIN,

    /** The last three cells are a vector's components. */
    BY_AXES,

    /** The last cell is the value of the one before. */
    WORKED;

    private static final Pattern AXES = Pattern.compile(
            "(?i)\\| *([xr]|red|czerwony) *\\| *([yg]|green|zielony) *\\| *([zb]|blue|niebieski) *\\|? *$");
    private static final Pattern WORKING_AND_VALUE =
            Pattern.compile("(?iu)\\| *(work|calc|comput|formula|expr|subst|rachun|oblicz|wzór|działa|podstaw)[^|]*"
                    + "\\| *(value|result|answer|wynik|wartość)[^|]*\\|? *$");
    private static final Pattern BORDER = Pattern.compile("^\\||(?<!\\\\)\\|$| \\| |(?<=\\d)\\|(?=[-\\d])");
    private static final Pattern NOT_A_FORMULA =
            Pattern.compile("^[-—–]$|[<>≤≥,;:→] |\\p{L}{3} \\p{L}|^[\\p{L} ]+$|[=≈] *[-−]?[\\d.,]+$");
    private static final Pattern VALUE = Pattern.compile("[-−(\\[<$ ]*\\d");

    static Table under(String heading) {
        return AXES.matcher(heading).find()
                ? BY_AXES
                : WORKING_AND_VALUE.matcher(heading).find() ? WORKED : PLAIN;
    }

    /** The row as a line of work. */
    String line(String row) {
        List<String> cells = cells(row);
        int last = cells.size() - 1;
        if (this == BY_AXES && last >= 3) {
            String vector = "(" + String.join("; ", cells.subList(last - 2, last + 1)) + ")";
            return last == 3
                    ? cells.get(0).replaceAll(" \\([^()]*\\d[^()]*\\)$", "") + " = " + vector
                    : String.join(" → ", cells.subList(0, last - 2)) + " → " + vector;
        } else if (this == WORKED && last >= 2 && VALUE.matcher(cells.get(last)).lookingAt()) {
            String value = cells.remove(last);
            String working = cells.get(last - 1);
            if (NOT_A_FORMULA.matcher(working).find()) {
                return String.join(" → ", cells.subList(1, last)) + " ; " + cells.get(0) + ": " + value;
            }
            cells.set(last - 1, working + " = " + value);
        }
        return cells.size() < 2
                ? String.join("", cells)
                : cells.get(0) + ": " + String.join(" → ", cells.subList(1, cells.size()));
    }

    /** Without those that are empty or only number the row. */
    private static List<String> cells(String row) {
        List<String> cells = new ArrayList<>();
        for (String cell : BORDER.split(row.strip(), -1)) {
            if (!cell.isBlank() && !(cells.isEmpty() && cell.strip().matches("\\d+\\.?"))) {
                cells.add(cell.strip());
            }
        }
        return cells;
    }
}
