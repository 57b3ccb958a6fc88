package raytutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import raytutor.course.Course;
import raytutor.course.Listing;

/** The sheets under answers/ are not the program's output, so they test the reader, the judge and the engine at once. */
class AnswersTest {
    static List<String> exercises() {
        return Course.builtIn().listings().stream().map(Listing::id).toList();
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void everyExerciseHasItsSheet(String id) throws IOException {
        assertEquals("exercise: " + id, sheet(id).lines().findFirst().orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void aSheetPipedIntoTheTutorSolvesItsExercise(String id, @TempDir Path home) throws IOException {
        Run tutor = Run.in(home, Clock.systemUTC(), sheet(id));
        List<String> touched = Run.in(home, Clock.systemUTC(), "", "list", "--format", "json").json().stream()
                .map(row -> row.get("id").getAsString() + " " + row.get("state").getAsString())
                .filter(row -> !row.endsWith(" new"))
                .toList();
        assertEquals(List.of(id + " solved"), touched, tutor.out());
        assertFalse(tutor.out().contains("✗"), tutor.out());
    }

    @Test
    void everyLineOfEverySheetIsCorrect() {
        Run run = Run.of("check", "answers", "--format", "json");
        for (JsonObject problem : run.json()) {
            assertEquals("correct", verdict(problem), problem.toString());
            for (JsonElement line : problem.getAsJsonArray("lines")) {
                assertEquals("correct", verdict(line), problem.get("file") + ": " + line);
            }
        }
        assertEquals(exercises().size(), run.json().size());
        assertEquals(0, run.status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vectors/example-2 | 5  | ≈ 16,73               | ≈ 16,74
            camera/4          | 5  | ≈ (0,816; 0; 0,408)   | ≈ (0,894; 0; 0,447)
            shading/example-1 | 14 | ≈ −5,138              | ≈ −5,157
            """)
    void theWorkbooksMisprintPutBackIsCaught(String id, int line, String corrected, String printed) throws IOException {
        String misprinted = sheet(id).replace(corrected, printed);
        assertNotEquals(sheet(id), misprinted);
        JsonObject problem =
                Run.piping(misprinted, "check", "-", "--format", "json").json().get(0);
        assertEquals("wrong", verdict(problem));
        assertEquals(line, problem.get("first_wrong_line").getAsInt());
    }

    private static String verdict(JsonElement judged) {
        return judged.getAsJsonObject().get("verdict").getAsString();
    }

    private static String sheet(String id) throws IOException {
        return Files.readString(Path.of("answers", id + ".txt"));
    }
}
