package raytutor.judge;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import raytutor.course.Course;
import raytutor.formula.parse.Parser;
import raytutor.judge.Classroom.Handed;
import raytutor.judge.Learner.Slip;
import raytutor.topic.CommonMistakes;
import raytutor.topic.Entry.Step;
import raytutor.topic.Entry.Variation;

/** The judge's figures. With -Dsheets=N each test takes that many sheets, and prints what it measured. */
class SimulatedLearnersTest {
    private static final int SHEETS = Integer.getInteger("sheets", 1000);
    private static final Course COURSE = Course.builtIn();

    /** A result that rounding has moved by more than this share of itself must not be ticked, however honest the work. */
    private static final double DRIFT = 0.025;

    /** The workbook's topics and the further ones are measured apart. */
    static List<List<String>> parts() {
        return List.of(
                Classroom.TOPICS,
                COURSE.topicIds().stream()
                        .filter(id -> !COURSE.basicTopicIds().contains(id))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("parts")
    void honestSheetsAreAccepted(List<String> topics) {
        Classroom room = new Classroom(COURSE, new Random(1));
        List<Handed> sheets =
                Stream.generate(() -> room.honest(topics)).limit(2L * SHEETS).toList();
        atLeast(
                99.9,
                "honest sheets accepted, or rightly called imprecise",
                sheets,
                (sheet, marked) -> marked.verdict() == Verdict.CORRECT
                        || (marked.verdict() == Verdict.IMPRECISE && sheet.drift() > DRIFT));
        atLeast(99.5, "honest sheets accepted", sheets, (sheet, marked) -> marked.verdict() == Verdict.CORRECT);
    }

    @ParameterizedTest
    @MethodSource("parts")
    void knownMistakesArePinnedAndNamed(List<String> topics) {
        Classroom room = new Classroom(COURSE, new Random(2));
        List<Handed> sheets = Stream.generate(() -> room.sheet(topics, problem -> {
                    Step step = room.pick(problem.steps());
                    List<Variation> known = CommonMistakes.of(step);
                    return known.isEmpty()
                            ? Optional.empty()
                            : Optional.of(room.pick(known))
                                    .filter(mistake -> mistake.when().holds(problem.evaluator()))
                                    .map(mistake ->
                                            new Slip(step.name().id(), formula -> mistake.formula(), value -> value));
                }))
                .limit(SHEETS)
                .toList();
        slipsArePinned(99, "known mistakes", sheets);
        atLeast(90, "known mistakes named", sheets, SimulatedLearnersTest::isNamed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unlisted-tuning", "unlisted-held-out"})
    void mistakesThatNobodyListedAreExplained(String list) throws IOException {
        List<String[]> slips = Files.readAllLines(Path.of("src/test/resources/raytutor/judge", list + ".txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 3))
                .toList();
        Classroom room = new Classroom(COURSE, new Random(3));
        List<Handed> sheets = new ArrayList<>();
        for (int i = 0; i < SHEETS; i++) {
            String[] slip = slips.get(i % slips.size());
            sheets.add(room.sheet(
                    List.of(slip[0]),
                    problem -> Optional.of(new Slip(
                            slip[1],
                            formula -> Parser.parse(slip[2], problem.topic().names()),
                            value -> value))));
        }
        slipsArePinned(99, list, sheets);
        atLeast(75, list + " explained", sheets, SimulatedLearnersTest::isNamed);
    }

    @ParameterizedTest
    @MethodSource("parts")
    void slipsInArithmeticArePinnedAndGetNoFalseName(List<String> topics) {
        Classroom room = new Classroom(COURSE, new Random(4));
        List<Handed> sheets =
                Stream.generate(() -> room.miscounted(topics)).limit(SHEETS).toList();
        slipsArePinned(99, "arithmetic slips", sheets);
        atLeast(95, "arithmetic slips given no name", sheets, (sheet, marked) -> !isNamed(sheet, marked));
    }

    private static void slipsArePinned(double bar, String kind, List<Handed> sheets) {
        atLeast(
                bar,
                kind + " pinned to their line",
                sheets,
                (sheet, marked) -> marked.firstWrong()
                        .filter(mark -> mark.line() == sheet.slipLine())
                        .isPresent());
        atLeast(
                98,
                kind + " with no second wrong line",
                sheets,
                (sheet, marked) -> marked.marks().stream()
                                .filter(mark -> mark.verdict() == Verdict.WRONG)
                                .count()
                        <= 1);
    }

    private static boolean isNamed(Handed sheet, Marked marked) {
        return marked.firstWrong()
                .filter(mark -> mark.line() == sheet.slipLine()
                        && mark.finding().mistake().isPresent())
                .isPresent();
    }

    private static void atLeast(double bar, String what, List<Handed> sheets, BiPredicate<Handed, Marked> holds) {
        List<Handed> failed = sheets.parallelStream()
                .filter(sheet -> !holds.test(sheet, sheet.mark(COURSE)))
                .toList();
        double share = 100 - 100.0 * failed.size() / sheets.size();
        String figure = String.format(Locale.ROOT, "%s: %.2f %% of %d", what, share, sheets.size());
        if (System.getProperty("sheets") != null) {
            System.out.println(figure);
        }

        assertTrue(share >= bar - 1e-9, () -> figure + ", such as " + failed.get(0));
    }
}
