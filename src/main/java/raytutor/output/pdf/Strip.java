package raytutor.output.pdf;

import java.util.ArrayList;
import java.util.List;

/**
 * A line, a rule or a figure: the least that goes on a page.
 *
 * @param gap the room above it, which the top of a page swallows
 * @param header what to put above it if it starts a page, as a table's row has its header
 */
record Strip(Box box, double gap, Join join, List<Strip> header) {
    /** Whether a page may end before a strip. */
    enum Join {
        FREE,
        TIED,
        /** Left out if the page has no room for it. */
        SPARE,
        NEW_PAGE
    }

    Strip(Box box, double gap, Join join) {
        this(box, gap, join, List.of());
    }

    /** Lines that stay on one page, with a gap above the first and the leading above the rest. */
    static List<Strip> of(List<Box> lines, double gap, double leading) {
        List<Strip> strips = new ArrayList<>();
        for (Box line : lines) {
            strips.add(strips.isEmpty() ? new Strip(line, gap, Join.FREE) : new Strip(line, leading, Join.TIED));
        }
        return strips;
    }

    static double height(List<Strip> strips) {
        return strips.stream()
                .mapToDouble(strip -> strip.gap + strip.box.height())
                .sum();
    }

    /** One under another, hanging from the baseline. */
    static Box stack(List<Strip> strips) {
        double width =
                strips.stream().mapToDouble(strip -> strip.box.width()).max().orElse(0);
        return new Box(width, 0, height(strips), (canvas, x, y) -> {
            double top = y;
            for (Strip strip : strips) {
                strip.box.draw(canvas, x, top + strip.gap + strip.box.ascent());
                top += strip.gap + strip.box.height();
            }
        });
    }

    Strip joined(Join how) {
        return new Strip(box, gap, how, header);
    }

    Strip tied() {
        return join == Join.FREE ? joined(Join.TIED) : this;
    }

    Strip withGap(double newGap) {
        return new Strip(box, newGap, join, header);
    }

    Strip indented(double indent) {
        return new Strip(
                box.indented(indent),
                gap,
                join,
                header.stream().map(strip -> strip.indented(indent)).toList());
    }
}
