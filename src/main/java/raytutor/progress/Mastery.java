package raytutor.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a learner knows of one topic, and when it is due for review. Each step is followed by Bayesian knowledge
 * tracing, and so is getting through a whole problem.
 */
public final class Mastery {
    private static final double KNOWN = 0.95;

    /** The chance of knowing a step at first, of learning it in one try, of a slip, and of a lucky guess. */
    private static final double CHANCE = 0.1;

    /** Nothing is ever so sure that one miss would not bring its help back. */
    private static final double SUREST = 0.99;

    private static final String WHOLE = "";
    private static final int[] DAYS = {1, 3, 7, 14, 30, 60, 120};

    /** What was learned one evening is due the next morning. */
    private static final Duration GRACE = Duration.ofHours(12);

    private final Map<String, Double> known = new HashMap<>();
    private int level = -1;
    private @Nullable Instant due;

    void observe(String step, boolean right) {
        double before = known.getOrDefault(step, CHANCE);
        double ifKnown = before * (right ? 1 - CHANCE : CHANCE);
        double ifNot = (1 - before) * (right ? CHANCE : 1 - CHANCE);
        double now = ifKnown / (ifKnown + ifNot);
        known.put(step, Math.min(SUREST, now + (1 - now) * CHANCE));
    }

    /** A clean problem also speaks for the steps that it left out, or a rare step would hold the topic back for ever. */
    void finish(boolean clean, Set<String> stepsTried, Instant time) {
        for (String step : Set.copyOf(known.keySet())) {
            if (clean && !step.equals(WHOLE) && !stepsTried.contains(step)) {
                observe(step, true);
            }
        }
        observe(WHOLE, clean);
        if (!clean || due == null || isDue(time)) {
            level = clean ? Math.min(level + 1, DAYS.length - 1) : 0;
            due = time.plus(Duration.ofDays(DAYS[level])).minus(GRACE);
        }
    }

    public boolean knows(String step) {
        return known.getOrDefault(step, CHANCE) >= KNOWN;
    }

    /** That of the weakest step, from 0 to 1. */
    public double strength() {
        double weakest = known.getOrDefault(WHOLE, CHANCE);
        for (double step : known.values()) {
            weakest = Math.min(weakest, step);
        }
        return weakest;
    }

    public boolean isMastered() {
        return strength() >= KNOWN;
    }

    /** Whether a problem of this topic has been finished, which puts it on the schedule. */
    public boolean isScheduled() {
        return due != null;
    }

    public boolean isDue(Instant now) {
        return due != null && !now.isBefore(due);
    }

    /** Rounded up; 0 if it is due, or not on the schedule. */
    public long daysLeft(Instant now) {
        return due == null || isDue(now) ? 0 : Duration.between(now, due).toDays() + 1;
    }
}
