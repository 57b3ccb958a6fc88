package raytutor.progress;

import java.util.Locale;

/** How far a learner has got with an exercise, at their best. */
public enum State {
    NEW,
    STARTED,
    /** Finished, with a hint or a shown step. */
    HELPED,
    SOLVED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isFinished() {
        return this == HELPED || this == SOLVED;
    }
}
