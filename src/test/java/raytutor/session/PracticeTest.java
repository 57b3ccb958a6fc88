package raytutor.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import raytutor.Run;

/** A learner who comes back day after day. Each line is typed in a new run, so all of this rests on the journal. */
class PracticeTest {
    @TempDir
    Path home;

    private Instant now = Instant.parse("2026-03-02T18:00:00Z");

    private String type(String lines, String... arguments) {
        return Run.in(home, Clock.fixed(now, ZoneOffset.UTC), lines, arguments).prose();
    }

    private static String variantIn(String said) {
        return Pattern.compile("[a-z-]+@\\d+")
                .matcher(said)
                .results()
                .map(MatchResult::group)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** Answers every step of the problem that was just opened. */
    private String solve(String opening) {
        return type(
                Run.of("solve", variantIn(opening), "--format", "sheet").out().replaceFirst(".*\n", ""));
    }

    private void master(String topic) {
        for (int problem = 0; problem < 3; problem++) {
            solve(type("", "practice", topic));
        }
    }

    @Test
    void helpFadesUntilOnlyTheResultIsAskedFor() {
        assertTrue(type("", "practice", "normalize").contains("Step 1"));
        List<Boolean> mastered = new ArrayList<>();
        for (int problem = 0; problem < 3; problem++) {
            mastered.add(solve(type("", "practice", "normalize")).contains("You have mastered"));
        }
        assertEquals(List.of(false, false, true), mastered);
        assertTrue(type("", "practice", "normalize").contains("Straight to the result"));
    }

    @Test
    void aMissBringsTheStepsBack() {
        master("normalize");
        assertTrue(type("(7, 7, 7)", "practice", "normalize").contains("step by step"));
        assertFalse(type("", "practice", "normalize").contains("Straight to the result"));
    }

    @Test
    void whatWasShownIsNotMastered() {
        for (int problem = 0; problem < 5; problem++) {
            assertFalse(type("solve", "practice", "cross").contains("You have mastered"));
        }
    }

    @Test
    void reviewsComeAtGrowingIntervals() {
        master("cross");
        List<Integer> days = new ArrayList<>();
        for (int day = 1; day <= 25; day++) {
            now = now.plus(Duration.ofDays(1));
            String opening = type("", "review");
            if (!opening.contains("Nothing is due")) {
                solve(opening);
                days.add(day);
            }
        }
        assertEquals(List.of(1, 4, 11, 25), days);
    }

    @Test
    void theWeakestTopicIsReviewedFirst() {
        master("normalize");
        type("solve", "practice", "cross");
        now = now.plus(Duration.ofDays(2));
        assertTrue(type("", "review").contains("Due for review: cross, normalize."));
    }

    @Test
    void progressNamesTheCommonestMistake() {
        type("open sphere/1\nb = -5\nopen sphere/example-1\nb = -4.472");
        assertTrue(type("", "progress").contains("2× sphere, b That is D·L"));
    }

    @Test
    void anOutcomeCanBeAskedFor() {
        String variant = variantIn(type("", "practice", "sphere", "tangent"));
        assertEquals(
                "tangent",
                Run.of("solve", variant, "--format", "json")
                        .json()
                        .get(0)
                        .get("outcome")
                        .getAsString());
    }
}
