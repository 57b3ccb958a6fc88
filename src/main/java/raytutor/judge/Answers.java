package raytutor.judge;

import java.util.List;
import java.util.Optional;
import raytutor.formula.Angles;
import raytutor.formula.Evaluator;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Binary;
import raytutor.formula.Expr.Call;
import raytutor.formula.Expr.Num;
import raytutor.formula.Expr.Tuple;
import raytutor.judge.rounding.Habit;
import raytutor.sheet.Link;
import raytutor.sheet.Statement.Chain;

/** Picks a chain's value among its readings: by the shape that its name has, and never by which is right. */
record Answers(Optional<Quantity> named) {
    Optional<Link> in(Chain chain) {
        return chain.value().map(last -> chain.links().get(place(chain))).map(link -> {
            Expr chosen = link.expr();
            if (named.isPresent() && link.readings().size() > 1) {
                chosen = link.readings().stream()
                        .filter(reading -> Evaluator.NUMBERS
                                .valueOf(reading)
                                .filter(named.get()::admits)
                                .isPresent())
                        .findFirst()
                        .orElse(chosen);
            }
            if (chain.links().size() == 2) {
                chosen = inThree(chosen);
            }
            return link.as(named.filter(Quantity::isAngle).isPresent() ? Angles.inDegrees(chosen) : chosen);
        });
    }

    /** A value that its step takes out of four coordinates may keep the fourth. */
    private Expr inThree(Expr value) {
        return value instanceof Tuple four
                        && four.items().size() == 4
                        && four.items().get(3) instanceof Num last
                        && named.flatMap(Quantity::inFour)
                                .filter(whole -> whole.get(3) == last.value())
                                .isPresent()
                ? new Tuple(four.items().subList(0, 3))
                : value;
    }

    /** That of its last link in numbers or, in 2.972 ≈ 3, of the one that still has its digits. */
    static int place(Chain chain) {
        List<Link> links = chain.links();
        int at = chain.equated().lastIndexOf(chain.value().orElseThrow());
        while (at > 0
                && links.get(at).isLiteral()
                && links.get(at - 1).isLiteral()
                && links.get(at).expr().getClass() == links.get(at - 1).expr().getClass()
                && Habit.decimals(links.get(at - 1).expr())
                        > Habit.decimals(links.get(at).expr())) {
            at--;
        }
        return at;
    }

    /** Whether the work on vectors is left to the reader, as in normalize(2, 0, 3). */
    static boolean leavesWork(Expr answer) {
        return answer.contains(Answers::worksOnVectors);
    }

    /** The right operand is asked first, since the left one of a long sum is all the rest of it. */
    private static boolean worksOnVectors(Expr node) {
        return (node instanceof Call call && isVector(call.argument()))
                || (node instanceof Binary binary && isVector(binary.right()) && isVector(binary.left()));
    }

    private static boolean isVector(Expr expr) {
        return expr.contains(node -> node instanceof Tuple);
    }
}
