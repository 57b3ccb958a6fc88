package raytutor.figure;

import java.math.BigDecimal;
import raytutor.formula.Digits;

/** The numbers that scales go up in: 1, 2 or 5 times a power of ten. */
public final class RoundNumber {
    private RoundNumber() {}

    public static BigDecimal atMost(double positive) {
        int power = Digits.magnitude(positive);
        double leading = positive / Math.pow(10, power) + 1e-9;
        return BigDecimal.valueOf(leading >= 5 ? 5 : leading >= 2 ? 2 : 1).scaleByPowerOfTen(power);
    }
}
