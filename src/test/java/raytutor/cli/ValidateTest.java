package raytutor.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import raytutor.Run;

/** In these files, a comment that starts with ! marks a line at fault, and holds a piece of its message. */
class ValidateTest {
    private static final String MARK = "# ! ";

    @TempDir
    Path folder;

    private final List<String> places = new ArrayList<>();
    private final List<String> pieces = new ArrayList<>();

    /** Files are written in the order of their names, which is that of the report. */
    private void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(MARK)) {
                expect(name, i + 1, lines.get(i).substring(lines.get(i).indexOf(MARK) + MARK.length()));
            }
        }
    }

    private void expect(String name, int line, String piece) {
        places.add(folder.resolve(name) + ":" + (line > 0 ? line : null));
        pieces.add(piece);
    }

    private void assertJustThoseFaults() {
        Run run = Run.of("validate", folder.toString(), "--format", "json");
        List<JsonObject> faults = run.json();
        assertEquals(
                places,
                faults.stream()
                        .map(fault -> fault.get("file").getAsString() + ":" + fault.get("line"))
                        .toList(),
                run.out() + run.err());
        for (int i = 0; i < pieces.size(); i++) {
            String message = faults.get(i).get("error").getAsString();
            assertTrue(message.contains(pieces.get(i)), message);
        }
        assertEquals(places.isEmpty() ? 0 : 1, run.status());
    }

    @Test
    void ourOwnCourseHasNoFaults() {
        Run run = Run.of("validate", "exercises");
        assertEquals(0, run.status(), run.out() + run.err());
        assertTrue(
                run.prose().matches("Topics: \\d\\d+\\. Exercises: \\d\\d+\\. Answer sheets: \\d\\d+.* No faults\\. "),
                run.out());
    }

    @Test
    void everyFaultIsReportedAndNoneOfItsConsequences() throws IOException {
        write("mine/exercises.yaml", """
                - id: one
                  topic: slide
                  givens:
                    D: 3 # ! D is a vector
                    M: (0, 1, 0) # ! M is not a given of slide
                - {id: ONE, topic: cross, givens: {A: 1 0 0, B: 0 1 0}} # ! already taken
                - {id: two, topic: spere, givens: {}} # ! Did you mean sphere?
                - {givens: {A: 1 0 0, B: 0 1 0}} # ! normalize, angle, cross
                - topic: sphere-distance
                  givens:
                    d: 1
                    radius: -1 # ! r must be above 0
                """);
        write("mine/slide.yaml", """
                titel: Sliding # ! Did you mean title?
                givens: {D: vector, N: vector}
                steps:
                  - name: along
                    also: [share]
                    formla: D·N # ! Did you mean formula?
                  - name: S
                    formula: D − share·N
                    mistakes:
                      one: {formula: D + along·Q, en: One.} # ! Q is neither a given nor a step
                      two: {formula: S·2} # ! Words are wanted
                  - {name: k, formula: √(S·N) + Sx}
                  - {name: m, formula: D + 1} # ! vector
                  - {name: p, formula: q + 1} # ! cycle
                  - {name: q, formula: p + 1}
                results: [S, k]
                figure: sphera # ! Did you mean sphere?
                recipe:
                  draw:
                    D: 1..3
                    N: −3..3 where N ≠ E # ! E is not known here
                  keep: k > 0 and N ≠ 0
                """);
        assertJustThoseFaults();
    }

    @Test
    void oneFileDoesNotHideAnother() throws IOException {
        write("a/one.yaml", "steps:\n  - use: two # ! two → one → two\n  - {name: x, formula: y, titl: X} # ! titl\n");
        write("a/sphere.yaml", "steps: [{name: x, formula: '1'}] # ! already taken\n");
        write("a/two.yaml", "steps:\n  - use: one # ! one → two → one\n");
        write("b/my topic.yaml", "steps: []");
        expect("b/my topic.yaml", 0, "cannot be an id");
        write("b/quote.yaml", "title: 'never closed # ! cannot be read as YAML\nsteps: []\n");
        write("b/shape.yaml", "givens: {A: vektor} # ! not a shape\nsteps: [{name: x, formula: A·A}]\n");
        assertJustThoseFaults();
    }

    @Test
    void aTopicThatReadsWellIsTriedOnNumbers() throws IOException {
        write("half.yaml", """
                givens: {A: vector, k: number}
                steps:
                  - use: cross
                    as: c
                    with:
                      A: A
                      B: (0, 0, 1)
                      Z: A # ! The part cross has no name Z
                  - name: H
                    formula: A/2
                    mistakes:
                      same: {formula: 0.5·A, en: No mistake.} # ! can never be told
                      real: {formula: 2·A, en: A mistake.}
                      rare: {formula: "H·max(1, k)", en: Seen only above 1.}
                  - {name: H, formula: A/3} # ! never taken
                  - {name: k, formula: "2"} # ! never taken
                  - outcome: hit
                    when: k > 0
                    mistakes:
                      truth: {claims: hit, en: So it is.} # ! the true outcome
                      typo: {claims: mis, en: No.} # ! Did you mean miss?
                  - outcome: miss
                  - {check: H + H = A, en: Right.}
                  - {check: H = A, en: Wrong.} # ! This check fails for A = (
                recipe:
                  draw: {A: 1..3, k: 0.5..1 by 0.5}
                  cases:
                    - outcome: hit
                    - outcome: miss # ! The outcome is not miss
                    - keep:
                        - k > 0
                        - Hx > 5 # ! The condition does not hold
                """);
        assertJustThoseFaults();
    }

    @Test
    void aRecipeDrawsEveryGivenAndReachesEveryOutcome() throws IOException {
        String topic = """
                givens: {k: number, scale: {shape: number, default: "1"}}
                steps: [{name: x, formula: k·scale}, {outcome: hit, when: x > 0}, {outcome: miss}]
                """;
        write("a.yaml", topic + "recipe: {draw: {k: 1..3}} # ! never leads to the outcome miss");
        write("b.yaml", topic + "recipe: {draw: {scale: 1..3}} # ! The given k is never drawn");
        write("c.yaml", topic + "recipe: {draw: {k: -3..3, scal: 2}} # ! Did you mean scale?");
        write("d.yaml", topic + "recipe: {draw: {k: -3..3, x: 2}} # ! x is a step");
        write("e.yaml", topic + "recipe: {draw: {k: 3..1}} # ! A range runs upwards");
        write("f.yaml", topic + "recipe: {draw: {k: shuffled (1; 2; 2)}} # ! k is a single number");
        assertJustThoseFaults();
    }

    @Test
    void answerSheetsMustPass() throws IOException {
        write("answers/good.txt", "exercise: mine/1\nV_hat = (0, 0.6, 0.8)\n");
        write("answers/of-a-bad-exercise.txt", "exercise: mine/2\nlength = 0\n");
        write("answers/short.txt", "exercise: mine/1\nlength = 5\n");
        expect("answers/short.txt", 0, "Add: V_hat");
        write("answers/stray.txt", "exercise: mine/3\nlength = 5\n");
        expect("answers/stray.txt", 0, "There is no exercise “mine/3”");
        write("answers/wrong.txt", "exercise: mine/1\nlength = 7 # ! fails at length\nV_hat = (0, 0.429, 0.571)\n");
        write("mine/exercises.yaml", "- givens: {V: 0 3 4}\n- givens: {V: 0 0 0} # ! zero vector\n");
        assertJustThoseFaults();
    }

    @Test
    void aPastedFileReadsAsATypedOne() throws IOException {
        write(
                "pasted.yaml",
                "givens:\r\n\u00a0\u00a0k:\u00a0number\r\nsteps:\r\n-\u00a0{name: x, formula: 1/k, when: k =\u0338 0}");
        assertJustThoseFaults();
    }

    @Test
    void theLimitsAreRefusedByName() throws IOException {
        write("a.yaml", "steps: " + "[".repeat(40) + "]".repeat(40) + " # ! limit of 30 levels");
        write("b.yaml", "steps: &self [*self] # ! an alias stands within");
        write("c.yaml", "[".repeat(100_000));
        expect("c.yaml", 0, "limit of 30 levels");
        write("d.yaml", "a0: &a0 x\n" + lines(1, 20, "a%1$d: &a%1$d [*a%2$d, *a%2$d, *a%2$d]"));
        expect("d.yaml", 0, "With its aliases written out");
        write("e.yaml", "#".repeat(2 << 20));
        expect("e.yaml", 0, "limit of 1 MB");
        write("f.yaml", "title: a\nsteps: \033[2J # ! U+001B");
        write(
                "g.yaml",
                "givens: {s0: number}\nsteps:\n" + lines(1, 40, "- {name: s%d, formula: s%2$d + s%2$d, quiet: true}"));
        expect("g.yaml", 11, "limit of 1000 symbols");
        assertJustThoseFaults();
    }

    private static String lines(int from, int to, String pattern) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(n -> String.format(pattern, n, n - 1) + "\n")
                .collect(Collectors.joining());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkLoopEnds() throws IOException {
        write("mine/fine.yaml", "steps: [{name: x, formula: '1'}]");
        Files.createSymbolicLink(folder.resolve("mine/up"), folder);
        Files.createSymbolicLink(folder.resolve("mine/loop.yaml"), Path.of("loop.yaml"));
        expect("mine/loop.yaml", 0, "round in a loop");
        assertJustThoseFaults();
    }

    @Test
    void aFolderWithoutACourseIsABadCall() throws IOException {
        assertEquals(2, Run.of("validate", folder.toString()).status());
        assertEquals(2, Run.of("validate", folder.resolve("none").toString()).status());
        write("one.yaml", "steps: []");
        assertTrue(
                Run.of("validate", folder.resolve("one.yaml").toString()).err().contains("Name the folder"));
    }

    @Test
    void givensAloneMakeAnExercise() throws IOException {
        write("mine/exercises.yaml", """
                - givens: {O: 0 0 0, D: 0 0 1, C: 0 0 5, r: 2}
                - givens:
                    V: (0; 1,5; 2)
                """);
        write("Sphere/exercises.yaml", "- {id: extra, givens: {r: 2, d: 3}}");
        assertJustThoseFaults();
        List<JsonObject> solved = Run.of(
                        "solve", "mine", "sphere/extra", "--exercises", folder.toString(), "--format", "json")
                .json();
        assertEquals(3, solved.get(0).getAsJsonObject("values").get("t").getAsDouble());
        assertEquals("mine/2", solved.get(1).get("id").getAsString());
        assertEquals(2.5, solved.get(1).getAsJsonObject("values").get("length").getAsDouble());
        assertEquals("miss", solved.get(2).get("outcome").getAsString());
    }
}
