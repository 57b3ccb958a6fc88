package raytutor.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import raytutor.course.Exercise;
import raytutor.course.Tolerance.OwnRounding;
import raytutor.document.Block;
import raytutor.document.Block.Heading;
import raytutor.document.Block.PageBreak;
import raytutor.document.Block.Picture;
import raytutor.document.Block.Role;
import raytutor.document.Block.Room;
import raytutor.document.Document;
import raytutor.document.Style;
import raytutor.document.WorkedSolution;
import raytutor.figure.Figures;

/**
 * One student's problems.
 *
 * @param student empty when the name is to be written in by hand
 * @param file the name of their files, without an ending
 */
public record Handout(String student, String file, List<Exercise> problems) {
    private static final int FEWEST_LINES = 6;
    private static final int MOST_LINES = 18;

    /** Each on fresh pages. */
    public static Document bound(List<Handout> handouts, Style style) {
        List<Block> blocks = new ArrayList<>();
        for (Handout handout : handouts) {
            if (!blocks.isEmpty()) {
                blocks.add(new PageBreak());
            }
            blocks.addAll(handout.blocks(style));
        }
        return new Document(style.say("worksheet.title"), style.language(), blocks);
    }

    private List<Block> blocks(Style style) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(style.paragraph(Role.LABEL, "worksheet.name", student.isEmpty() ? ".".repeat(50) : student));
        blocks.add(style.paragraph(Role.NOTE, "worksheet.instructions", decimals(style)));
        for (int i = 0; i < problems.size(); i++) {
            WorkedSolution problem = new WorkedSolution(problems.get(i), style);
            blocks.add(new Heading(2, (i + 1) + ". " + problem.heading().text()));
            blocks.add(problem.problem());
            new Figures(style.language(), style.decimals())
                    .givens(problems.get(i).solution())
                    .ifPresent(figure -> blocks.add(new Picture(figure)));
            // The room goes by the blank sheet, since the length of the solution would give its outcome away.
            int steps = BlankSheet.steps(problems.get(i).solution()).size();
            blocks.add(new Room(Math.min(MOST_LINES, FEWEST_LINES + steps)));
        }
        return blocks;
    }

    private int decimals(Style style) {
        return problems.stream()
                .mapToInt(problem -> problem.tolerance() instanceof OwnRounding own ? own.leastDecimals() : 0)
                .reduce(style.decimals(), Math::max);
    }

    /** To type the work into, and to hand back. */
    public String sheet(Style style) {
        return "# " + (student.isEmpty() ? style.say("worksheet.name", "").strip() : student) + "\n\n"
                + problems.stream()
                        .map(problem -> BlankSheet.of(problem, style))
                        .collect(Collectors.joining("\n"));
    }
}
