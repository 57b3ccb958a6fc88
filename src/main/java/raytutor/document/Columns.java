package raytutor.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import raytutor.document.Block.Role;
import raytutor.document.Block.Table;

/** Shares the width of a page among a table's columns. */
public final class Columns {
    private Columns() {}

    /** The header first, if there is one, and every row with as many cells as the longest. */
    public static List<Block.Row> rows(Table table) {
        List<Block.Row> rows = new ArrayList<>(table.rows());
        if (!table.header().isEmpty()) {
            rows.add(0, new Block.Row(Role.LABEL, table.header()));
        }
        int count = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return rows.stream()
                .filter(row -> count > 0)
                .map(row -> new Block.Row(
                        row.role(),
                        IntStream.range(0, count)
                                .mapToObj(i ->
                                        i < row.cells().size() ? row.cells().get(i) : "")
                                .toList()))
                .toList();
    }

    /** Narrow columns get all that they ask for, and the wide ones share what is left. */
    public static double[] widths(List<Block.Row> rows, ToDoubleBiFunction<Role, String> measure, double room) {
        double[] widths = new double[rows.get(0).cells().size()];
        for (Block.Row row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(
                        widths[i], measure.applyAsDouble(row.role(), row.cells().get(i)));
            }
        }
        List<Integer> narrowestFirst = IntStream.range(0, widths.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> widths[i]))
                .toList();
        double left = room;
        int waiting = widths.length;
        for (int column : narrowestFirst) {
            widths[column] = Math.min(widths[column], left / waiting--);
            left -= widths[column];
        }
        return widths;
    }
}
