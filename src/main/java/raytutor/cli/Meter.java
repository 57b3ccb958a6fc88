package raytutor.cli;

import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows how far a long run has got, on a terminal only. A run that ends at once shows nothing. */
final class Meter implements AutoCloseable {
    private static final long QUIET_NANOSECONDS = 300_000_000;

    private final Host host;
    private final String task;
    private final long total;
    private final long start = System.nanoTime();
    private long done;
    private @Nullable ProgressBar bar;

    Meter(Host host, String task, long total) {
        this.host = host;
        this.task = task;
        this.total = total;
    }

    /** One more piece is done. Any thread may say so. */
    synchronized void step() {
        done++;
        if (bar == null && host.isTerminal() && System.nanoTime() - start > QUIET_NANOSECONDS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .setUpdateIntervalMillis(100)
                    .setConsumer(new ConsoleProgressBarConsumer(
                            host.err(), host.terminal().width() - 1))
                    .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                    .hideEta()
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.stepTo(done);
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
