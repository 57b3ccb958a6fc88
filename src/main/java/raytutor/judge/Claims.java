package raytutor.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import raytutor.judge.Conclusions.Claim;
import raytutor.language.Text;
import raytutor.sheet.Lexicon;
import raytutor.topic.Entry;
import raytutor.topic.Entry.Outcome;
import raytutor.topic.Exercise;
import raytutor.topic.OutcomeName;
import raytutor.topic.Solution;

/** Judges what a learner says of the outcome. */
final class Claims {
    /** A sentence of more words than this may dwell on what the outcome might have been. */
    private static final int LONG = 12;

    private record Said(Judged.Spoken words, Claim claim, int line) {}

    final List<Mark> marks = new ArrayList<>();
    final Leads leads;
    private final Exercise exercise;
    private final Solution truth;
    private final Outcome actual;
    private final Passages passages;
    private final List<Said> said = new ArrayList<>();

    /** @param resultsReached whether the values that the exercise asks for stand on the sheet */
    Claims(Pass pass, Outcome actual, boolean resultsReached) {
        this.actual = actual;
        exercise = pass.known.exercise.orElseThrow();
        truth = pass.known.own().get(0);
        leads = new Leads(pass, actual);
        passages = new Passages(pass);
        passages.paragraphs.forEach(this::listen);
        int lastRight = -1;
        for (int at = 0; at < said.size(); at++) {
            Claim claim = said.get(at).claim;
            lastRight = namesTheTruth(claim) && !claim.inConflict() ? at : lastRight;
        }
        boolean exactly = said.stream().anyMatch(one -> !one.claim.denied() && isActual(one.claim));
        boolean named = false;
        for (int at = 0; at < said.size(); at++) {
            Said one = said.get(at);
            Optional<Said> later = at < lastRight ? Optional.of(said.get(lastRight)) : Optional.empty();
            if (!(named && isCommentary(one))) {
                finding(
                                one,
                                later,
                                exactly,
                                lastRight >= 0
                                        || (resultsReached
                                                && one.claim.outcome().kindOf().isPresent()))
                        .ifPresent(finding -> mark(one, finding));
            }
            named |= namesTheTruth(one.claim);
        }
    }

    private void listen(Judged.Spoken words) {
        for (Claim claim : Conclusions.of(truth.topic()).in(words.words())) {
            if (!passages.introduces(words) || (isTrue(claim) && words.words().contains("."))) {
                said.add(new Said(words, claim, lineOf(claim, words)));
            }
        }
    }

    /** The first by which a paragraph has said it. */
    private int lineOf(Claim claim, Judged.Spoken words) {
        return passages.beginning(words)
                .filter(begun -> Conclusions.of(truth.topic()).in(begun.words()).contains(claim))
                .map(begun -> lineOf(claim, begun))
                .orElse(words.line());
    }

    /** One line gets each verdict once. */
    private void mark(Said one, Finding finding) {
        Mark last = marks.isEmpty() ? null : marks.get(marks.size() - 1);
        if (last == null || last.line() != one.line || last.verdict() != finding.verdict()) {
            marks.add(new Mark(
                    one.line,
                    one.claim.denied() ? new Mark.Interim() : new Mark.Claimed(one.claim.outcome()),
                    finding));
        }
    }

    private boolean isCommentary(Said one) {
        return one.words.words().size() > LONG && (one.claim.inConflict() || !isTrue(one.claim));
    }

    private boolean isActual(Claim claim) {
        return claim.outcome().id().equals(actual.name().id());
    }

    private boolean isTrue(Claim claim) {
        return claim.denied() ? !isActual(claim) : leads.isTrue(claim.outcome());
    }

    private boolean namesTheTruth(Claim claim) {
        return !claim.denied() && isTrue(claim);
    }

    /**
     * @param exactly whether the very outcome is named somewhere, and not just its broad kind
     * @param settled whether the sheet's answer is known without this claim
     */
    private Optional<Finding> finding(Said one, Optional<Said> laterRight, boolean exactly, boolean settled) {
        Claim claim = one.claim;
        if (claim.inConflict()) {
            return Optional.of(Finding.of(Verdict.UNREADABLE, Text.of("judge.two-outcomes")));
        } else if (isTrue(claim)) {
            return claim.denied() || exactly || !needsItsKind()
                    ? Optional.of(Finding.of(Verdict.CORRECT))
                    : Optional.of(Finding.of(Verdict.IMPRECISE, Text.of("judge.outcome-broad")))
                            .filter(any -> claim.firm() || claim.terse());
        } else if (isRightButForADetail(claim)) {
            return Optional.of(Finding.of(Verdict.CORRECT));
        } else if (!isMeantAsTheOutcome(one, laterRight.isPresent(), settled)) {
            return Optional.empty();
        } else if (laterRight.isPresent() && isProvisional(one, laterRight.get())) {
            return Optional.of(Finding.of(
                    Verdict.UNCHECKED,
                    Text.of("judge.replaced", laterRight.get().words.line())));
        }
        return Optional.of(
                claim.denied()
                        ? Finding.of(Verdict.WRONG, Text.of("judge.outcome-wrong"))
                        : leads.untrue(claim.outcome()));
    }

    /** “Hit” is too little for a tangent, where the exercise asks for the outcome. Any miss may be called a miss. */
    private boolean needsItsKind() {
        return exercise.goal().outcome()
                && !actual.stops()
                && actual.name().kindOf().isPresent();
    }

    /** A long sentence that ends on the right side may have a word, such as “behind”, that is about something else. */
    private boolean isRightButForADetail(Claim claim) {
        return claim.firm()
                && !claim.terse()
                && !Conclusions.OF_THE_RAY.contains(claim.outcome().id())
                && broadOf(claim).covers(actual.name());
    }

    /** Words that may only describe a part of the work count where they stand alone, or close an open sheet. */
    private boolean isMeantAsTheOutcome(Said one, boolean rightLater, boolean settled) {
        boolean alone = one.claim.terse() && !one.words.words().contains("#");
        return one.claim.firm() || (alone && !rightLater) || (!settled && passages.closes(one.words));
    }

    private OutcomeName broadOf(Claim claim) {
        return truth.topic().claimableOutcomes().stream()
                .filter(name -> name.id().equals(claim.broad()))
                .findFirst()
                .orElse(claim.outcome());
    }

    /** “Δ > 0, so a hit” is said before the roots turn out negative. Any claim may be taken back in so many words. */
    private boolean isProvisional(Said earlier, Said later) {
        boolean firstTest = truth.topic().entries().stream()
                .filter(Outcome.class::isInstance)
                .findFirst()
                .equals(Optional.<Entry>of(actual));
        boolean worksOn = later.words.valuesBefore() > earlier.words.valuesBefore();
        return (worksOn && actual.stops() && !firstTest)
                || later.words.words().stream().anyMatch(Lexicon.SECOND_THOUGHTS::contains);
    }
}
