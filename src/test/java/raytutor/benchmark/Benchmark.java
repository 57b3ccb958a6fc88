package raytutor.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import raytutor.benchmark.Stopwatch.Sample;
import raytutor.progress.Journal;

/** Times every command through the launcher, and prints the table of docs/performance.md. */
public final class Benchmark {
    private static final Map<String, String> SMALL_HEAP = Map.of("JAVA_OPTS", "-Xmx256m");
    private static final int MANY = 10_000;

    private final Path work;
    private final Stopwatch watch;
    private final List<Timing> timings = new ArrayList<>();

    /** Its aim is in bare JVM starts, or 0 if it has none. */
    private record Timing(String what, double aim, Callable<Sample> job, List<Sample> samples) {
        double median() {
            return percentile(50, samples.stream().map(Sample::milliseconds).toList());
        }
    }

    private Benchmark(Path work) {
        this.work = work;
        watch = new Stopwatch(work, Path.of("raytutor").toAbsolutePath().toString());
    }

    public static void main(String[] arguments) throws Exception {
        Benchmark benchmark = new Benchmark(Files.createTempDirectory("raytutor"));
        try {
            benchmark.prepare();
            benchmark.inTurn(9, benchmark.starts());
            benchmark.inTurn(1, List.of(timing("Enter to verdict, 99th percentile", 0.5, benchmark::verdict)));
            benchmark.inTurn(1, benchmark.longRuns());
            benchmark.report();
        } finally {
            PathUtils.deleteDirectory(benchmark.work);
        }
    }

    private void prepare() throws Exception {
        Path hello = Files.writeString(
                work.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(\"Hello\"); } }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, hello.toString());
        PathUtils.copyDirectory(Path.of("exercises/image/scenes"), work);
        PathUtils.copyDirectory(Path.of("exercises"), work.resolve("exercises"));
        Files.writeString(
                Files.createDirectory(work.resolve("own")).resolve("exercises.yaml"),
                "- givens: {O: 0 0 0, D: 0 0 1, C: 0 1 5, r: 2}");
        Files.writeString(work.resolve("one.txt"), Inputs.sheet(1));
        Files.writeString(work.resolve("no-heading.txt"), Inputs.freeForm(1));
        Inputs.sheets(work.resolve("many"), MANY, Inputs::sheet);
        Inputs.sheets(work.resolve("free"), MANY, Inputs::freeForm);
        Inputs.register(work.resolve("class.txt"), 200);
        raytutor(SMALL_HEAP, "worksheet sphere plane camera --names class.txt --format text -o returned");
        Inputs.handIn(work.resolve("returned/sheets"));
    }

    private List<Timing> starts() throws IOException {
        Path journal = Inputs.journal(work.resolve("long"), 100_000);
        return List.of(
                timing("bare JVM", 0, () -> watch.run(Map.of(), List.of("java", "-cp", ".", "Hello"))),
                timing("first prompt", 5, () -> watch.firstPrompt(Files.createTempDirectory(work, "new"))),
                timing("first prompt, 100,000 answers", 0, () -> watch.firstPrompt(withCopyOf(journal))),
                command("calc (1,0,2)x(2,0,4)", 4),
                command("list", 4),
                command("progress", 4),
                command("learn sphere", 4),
                command("formulas sphere", 4),
                command("solve sphere/1", 3.5),
                command("solve triangle@7 --lang pl", 4),
                command("solve matrix@7 --format json", 4),
                command("check one.txt", 4),
                command("check no-heading.txt", 4),
                command("solve own/1 --exercises own", 0),
                command("explore sphere/1 --vary r", 0),
                command("solve sphere/1 -o a.html", 0),
                command("solve sphere/1 -o a.pdf", 12));
    }

    private Sample verdict() throws IOException {
        List<Double> waits = new ArrayList<>();
        for (int session = 0; session < 8; session++) {
            waits.addAll(watch.verdicts(IntStream.range(8 * session, 8 * session + 8)
                    .mapToObj(Inputs::sheet)
                    .toList()));
        }
        return new Sample(percentile(99, waits), 0);
    }

    private List<Timing> longRuns() {
        return List.of(
                longRun("handouts, 200 × 3 problems", 100, "worksheet sphere plane camera --names class.txt -o dealt"),
                longRun("grading them", 0, "grade returned"),
                longRun("checking 10,000 sheets", 100, "check many"),
                longRun("checking 10,000 in free form", 150, "check free"),
                longRun("all solutions as a PDF", 0, "solve all -o all.pdf"),
                longRun("validating the course", 0, "validate exercises"),
                longRun("the still life, 800×450", 0, "render still-life.yaml --size 800x450 -o a.png"),
                longRun("the showcase, 800×450", 0, "render showcase.yaml --size 800x450 -o a.png"));
    }

    private static Timing timing(String what, double aim, Callable<Sample> job) {
        return new Timing(what, aim, job, new ArrayList<>());
    }

    private Timing command(String words, double aim) {
        return timing("`" + words + "`", aim, () -> raytutor(Map.of(), words));
    }

    private Timing longRun(String what, double aim, String words) {
        return timing(what, aim, () -> raytutor(SMALL_HEAP, words));
    }

    private Sample raytutor(Map<String, String> variables, String words) throws IOException, InterruptedException {
        return watch.run(
                variables,
                Stream.concat(Stream.of(watch.launcher()), Stream.of(words.split(" ")))
                        .toList());
    }

    private Path withCopyOf(Path journal) throws IOException {
        Path home = Files.createDirectories(work.resolve("copy"));
        Files.copy(journal, Journal.fileIn(home), StandardCopyOption.REPLACE_EXISTING);
        return home;
    }

    /** Round by round, so that a busy moment slows all alike. */
    private void inTurn(int rounds, List<Timing> some) throws Exception {
        for (int round = 0; round < rounds; round++) {
            for (Timing timing : some) {
                timing.samples.add(timing.job.call());
            }
        }
        timings.addAll(some);
    }

    private static double percentile(int which, List<Double> values) {
        return new DescriptiveStatistics(
                        values.stream().mapToDouble(value -> value).toArray())
                .getPercentile(which);
    }

    private void report() {
        System.out.println("| What | ms | Starts | Aim | MB |\n| --- | --- | --- | --- | --- |");
        for (Timing timing : timings) {
            long megabytes =
                    timing.samples.stream().mapToLong(Sample::megabytes).max().orElseThrow();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %.1f | %s | %s |%n",
                    timing.what,
                    timing.median(),
                    timing.median() / timings.get(0).median(),
                    timing.aim > 0 ? String.valueOf(timing.aim).replace(".0", "") : "",
                    megabytes > 0 ? megabytes : "");
        }
    }
}
