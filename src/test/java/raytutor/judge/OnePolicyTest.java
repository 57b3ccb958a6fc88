package raytutor.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import raytutor.Run;
import raytutor.course.Course;

/** The tutor sees a sheet one line at a time, and must cross what check crosses. */
class OnePolicyTest {
    static List<String> sheets() throws IOException {
        Classroom room = new Classroom(Course.builtIn(), new Random(5));
        Stream<String> simulated = IntStream.range(0, 120)
                .mapToObj(count -> count % 2 == 0 ? room.honest() : room.miscounted())
                .map(sheet -> sheet.text()
                        .lines()
                        .limit(sheet.slipLine() == 0 ? 999 : sheet.slipLine())
                        .collect(Collectors.joining("\n", "", "\n")));
        Stream<String> wrong = Specimen.all().stream()
                .filter(specimen -> specimen.slipLine().isPresent())
                .map(Specimen::sheet)
                // A row needs its heading, and nobody types a table at a prompt.
                .filter(sheet -> !sheet.contains("| working |"));
        return Stream.concat(simulated, wrong).toList();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("sheets")
    void theTutorAndCheckAgree(String sheet, @TempDir Path home) {
        String said = Run.in(home, Clock.systemUTC(), sheet).out();
        assertEquals(Checked.of(sheet).get("verdict").equals("wrong"), said.contains("✗"), said);
    }
}
