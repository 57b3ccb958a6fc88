package raytutor.benchmark;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import raytutor.Window;

/** Times whole processes through the launcher, and prints the table of docs/performance.md. It needs GNU time. */
public final class Benchmark {
    private static final Map<String, String> SMALL_HEAP = Map.of("JAVA_OPTS", "-Xmx256m");

    private final String launcher = Path.of("raytutor").toAbsolutePath().toString();
    private final Path work;
    private final Inputs inputs = new Inputs();
    private final Map<String, DescriptiveStatistics> times = new LinkedHashMap<>();
    private final Map<String, Long> megabytes = new LinkedHashMap<>();

    private record Sample(double milliseconds, long kilobytes) {}

    private Benchmark(Path work) {
        this.work = work;
    }

    public static void main(String[] arguments) throws Exception {
        Benchmark benchmark = new Benchmark(Files.createTempDirectory("raytutor"));
        try {
            benchmark.starts();
            benchmark.verdicts();
            benchmark.longRuns();
            benchmark.report();
        } finally {
            PathUtils.deleteDirectory(benchmark.work);
        }
    }

    private void starts() throws Exception {
        Path hello = Files.writeString(
                work.resolve("Hello.java"),
                "class Hello { public static void main(String[] a) { System.out.println(\"Hello\"); } }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, hello.toString());
        String sheet =
                Files.writeString(work.resolve("one.txt"), inputs.sheet()).toString();
        Path journal = Inputs.journal(work.resolve("long"), 100_000).resolve("journal.tsv");
        inTurn(
                21,
                Map.of(
                        "bare JVM", () -> run(Map.of(), "java", "-cp", work.toString(), "Hello"),
                        "first prompt", () -> launch(Files.createTempDirectory(work, "new")),
                        "first prompt, 100,000 answers", () -> launch(withCopyOf(journal)),
                        "solve sphere/1", () -> run(Map.of(), launcher, "solve", "sphere/1"),
                        "check, 1 sheet", () -> run(Map.of(), launcher, "check", sheet)));
    }

    /** In fresh tutors, so that the first answers, which are the slowest, weigh as they do for a learner. */
    private void verdicts() throws IOException {
        DescriptiveStatistics waits = new DescriptiveStatistics();
        for (int session = 0; session < 10; session++) {
            try (Window window = tutor(Files.createTempDirectory(work, "session"))) {
                window.untilPrompt();
                for (int problem = 0; problem < 10; problem++) {
                    boolean posed = false;
                    for (String line : inputs.sheet().lines().toList()) {
                        long start = System.nanoTime();
                        String reply = window.enter(line);
                        if (posed) {
                            waits.addValue(since(start));
                        }
                        posed |= reply.contains("Step 1");
                    }
                }
            }
        }
        times.put(
                "Enter to verdict, 99th percentile", new DescriptiveStatistics(new double[] {waits.getPercentile(99)}));
    }

    private void longRuns() throws Exception {
        Path many = inputs.sheets(work.resolve("class/0"), 10_000);
        for (int copy = 1; copy < 10; copy++) {
            PathUtils.copyDirectory(many, many.resolveSibling("" + copy));
        }
        String scene = "exercises/image/scenes/still-life.yaml";
        inTurn(
                3,
                Map.of(
                        "check, 10,000 sheets", () -> run(SMALL_HEAP, launcher, "check", many.toString()),
                        "check, 100,000 sheets",
                                () -> run(
                                        SMALL_HEAP,
                                        launcher,
                                        "check",
                                        many.getParent().toString()),
                        "render, 800×450",
                                () -> run(
                                        SMALL_HEAP,
                                        launcher,
                                        "render",
                                        scene,
                                        "--size",
                                        "800x450",
                                        "-o",
                                        work + "/a.png")));
    }

    /** Round by round, so that a busy moment slows all alike. The first round only warms the caches. */
    private void inTurn(int rounds, Map<String, Callable<Sample>> jobs) throws Exception {
        for (int round = 0; round <= rounds; round++) {
            for (Map.Entry<String, Callable<Sample>> job : jobs.entrySet()) {
                Sample sample = job.getValue().call();
                if (round > 0) {
                    times.computeIfAbsent(job.getKey(), name -> new DescriptiveStatistics())
                            .addValue(sample.milliseconds);
                    megabytes.merge(job.getKey(), sample.kilobytes >> 10, Math::max);
                }
            }
        }
    }

    private Sample run(Map<String, String> variables, String... command) throws IOException, InterruptedException {
        Path memory = work.resolve("memory");
        List<String> timed = new ArrayList<>(List.of("time", "--quiet", "--format=%M", "--output=" + memory));
        timed.addAll(List.of(command));
        ProcessBuilder builder =
                new ProcessBuilder(timed).redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
        builder.environment().putAll(variables);
        long start = System.nanoTime();
        if (builder.start().waitFor() > 1) {
            throw new IOException("Failed: " + timed);
        }
        return new Sample(since(start), Long.parseLong(Files.readString(memory).strip()));
    }

    private Sample launch(Path home) throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (Window window = tutor(home)) {
            window.untilPrompt();
            double taken = since(start);
            String status = Files.readString(Path.of("/proc/" + window.process.pid() + "/status"));
            window.type("quit\r");
            window.process.waitFor();
            return new Sample(taken, Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")));
        }
    }

    private Window tutor(Path home) throws IOException {
        return new Window(Map.of("RAYTUTOR_HOME", home.toString()), List.of(launcher));
    }

    private Path withCopyOf(Path journal) throws IOException {
        Path home = Files.createDirectories(work.resolve("copy"));
        Files.copy(journal, home.resolve(journal.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        return home;
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private void report() {
        System.out.println("| what | time | against | ratio | aim | resident |\n| --- | --- | --- | --- | --- | --- |");
        row("bare JVM", "bare JVM", 1);
        row("first prompt", "bare JVM", 7);
        row("solve sphere/1", "bare JVM", 7);
        row("check, 1 sheet", "bare JVM", 7);
        row("first prompt, 100,000 answers", "first prompt", 1.5);
        row("Enter to verdict, 99th percentile", "bare JVM", 1);
        row("check, 10,000 sheets", "check, 1 sheet", 30);
        row("check, 100,000 sheets", "check, 10,000 sheets", 11);
        row("render, 800×450", "solve sphere/1", 20);
    }

    private void row(String what, String against, double aim) {
        double median = times.get(what).getPercentile(50);
        System.out.printf(
                Locale.ROOT,
                "| %s | %,.0f ms | %s | %.2f | %.1f | %s |%n",
                what,
                median,
                against,
                median / times.get(against).getPercentile(50),
                aim,
                megabytes.containsKey(what) ? megabytes.get(what) + " MB" : "");
    }
}
