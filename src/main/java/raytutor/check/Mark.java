package raytutor.check;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import raytutor.check.Statement.Claim;
import raytutor.check.Statement.Equality;
import raytutor.check.Statement.Link;
import raytutor.check.Statement.Unreadable;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.language.Language;
import raytutor.notation.PlainText;

/**
 * A statement, judged.
 *
 * @param line where the fault lies, which in a chain over several lines need not be the last
 * @param expected the true value
 * @param offAxes the components that are not right
 */
public record Mark(Statement statement, int line, Finding finding, Optional<Value> expected, List<Integer> offAxes) {
    public static final String OUTCOME = "outcome";

    Mark(Statement statement, Finding finding) {
        this(statement, statement.line(), finding, Optional.empty(), List.of());
    }

    public static Mark of(Unreadable unreadable) {
        return new Mark(
                unreadable, Finding.of(Verdict.UNREADABLE, unreadable.fault().text()));
    }

    public Verdict verdict() {
        return finding.verdict();
    }

    public Optional<Expr> subject() {
        return subjectOf(statement);
    }

    private static Optional<Expr> subjectOf(Statement statement) {
        return statement instanceof Equality equality
                ? Optional.of(equality.subject())
                : statement instanceof Unreadable unreadable ? unreadable.subject() : Optional.empty();
    }

    /** A step's or a given's id, an expression as text, or "outcome". */
    public Optional<String> step() {
        return stepOf(statement);
    }

    public static Optional<String> stepOf(Statement statement) {
        return statement instanceof Claim
                ? Optional.of(OUTCOME)
                : subjectOf(statement)
                        .map(expr -> expr instanceof Name name
                                ? name.id()
                                : PlainText.of(expr).in(Language.EN));
    }

    /** The last value, as it was read. */
    public Optional<Value> value() {
        return statement instanceof Equality equality ? equality.value().map(Link::number) : Optional.empty();
    }

    /** Where reading failed. */
    public OptionalInt column() {
        return statement instanceof Unreadable unreadable ? unreadable.fault().column() : OptionalInt.empty();
    }
}
