package raytutor.output.pdf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import raytutor.document.Block;
import raytutor.document.Block.Role;
import raytutor.document.Block.Table;
import raytutor.document.Columns;
import raytutor.document.Palette;
import raytutor.output.pdf.Strip.Join;

/** Sets a table: a rule above, under the header and below, and none between the columns. */
final class Grid {
    private static final double COLUMN_GAP = 11;
    private static final double ROW_GAP = 4.5;

    private Grid() {}

    static List<Strip> strips(Table table, double width) {
        List<Block.Row> rows = Columns.rows(table);
        if (rows.isEmpty()) {
            return List.of();
        }
        int count = rows.get(0).cells().size();
        double gap = Math.min(COLUMN_GAP, width / count / 4);
        double[] widths =
                Columns.widths(rows, (role, cell) -> type(role).set(cell).width(), width - gap * (count - 1));
        Box line = Box.rule(Arrays.stream(widths).sum() + gap * (count - 1), 0.6, Palette.RULE.rgb());
        Strip rule = new Strip(line, ROW_GAP, Join.TIED);
        List<Strip> header = new ArrayList<>(List.of(new Strip(line, 2 * ROW_GAP, Join.FREE)));
        int first = table.header().isEmpty() ? 0 : 1;
        if (first == 1) {
            row(rows.get(0), widths, gap).forEach(strip -> header.add(strip.tied()));
            header.add(rule);
        }
        List<Strip> strips = new ArrayList<>(header);
        for (int i = first; i < rows.size(); i++) {
            for (Strip strip : row(rows.get(i), widths, gap)) {
                strips.add(i == first ? strip.tied() : new Strip(strip.box(), strip.gap(), strip.join(), header));
            }
        }
        strips.add(rule);
        return strips;
    }

    private static List<Strip> row(Block.Row row, double[] widths, double gap) {
        List<Box> lines = new ArrayList<>();
        double left = 0;
        for (int column = 0; column < widths.length; column++) {
            List<Box> cell = Wrap.lines(row.cells().get(column), type(row.role()), widths[column]);
            for (int i = 0; i < cell.size(); i++) {
                if (i == lines.size()) {
                    lines.add(Box.EMPTY);
                }
                lines.set(i, lines.get(i).under(cell.get(i).indented(left)));
            }
            left += widths[column] + gap;
        }
        return Strip.of(lines, ROW_GAP, Galley.LEADING / 2);
    }

    private static Type type(Role role) {
        Type body = Galley.type(role);
        return new Type(body.face(), 0.92 * body.size(), body.rgb());
    }
}
