package raytutor.session;

import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import raytutor.language.Language;
import raytutor.language.Text;
import raytutor.progress.Event;
import raytutor.progress.Event.Kind;
import raytutor.progress.Journal;
import raytutor.progress.Progress;

/** The tutor's hand on the journal: it writes events, derives progress when first asked, and tells of trouble once. */
final class Logbook {
    final Journal journal;
    private final Clock clock;
    private @Nullable Progress progress;
    private String told = "";

    Logbook(Journal journal, Clock clock) {
        this.journal = journal;
        this.clock = clock;
    }

    Instant now() {
        return clock.instant();
    }

    void write(Kind kind, String exercise, String topic, String step, String result, String mistake, String text) {
        Event event = new Event(now(), kind, exercise, topic, step, result, mistake, text);
        journal.append(event);
        if (progress != null) {
            progress.add(event);
        }
    }

    Progress progress() {
        return progress == null ? reread() : progress;
    }

    /** With what another tutor has written meanwhile. */
    Progress reread() {
        progress = Progress.of(journal.read());
        return progress;
    }

    Optional<Text> news() {
        String now = journal.trouble().map(text -> text.in(Language.EN)).orElse("");
        boolean changed = !now.equals(told);
        told = now;
        return changed ? Optional.of(journal.trouble().orElse(Text.of("journal.saved-again"))) : Optional.empty();
    }
}
