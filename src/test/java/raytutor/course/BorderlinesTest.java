package raytutor.course;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Problems exactly on a borderline, and a hair to either side of it. Each is turned, scaled and moved in exact decimal
 * arithmetic, which keeps its outcome and gives floating point every chance to lose it.
 */
class BorderlinesTest {
    private static final Pattern GIVEN = Pattern.compile("(\\w+)=(\\S+)");
    private static final List<String> POINTS = List.of("O", "A", "B", "C", "Q");
    private static final List<String> LENGTHS = List.of("r", "d");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tangent  | sphere O=0,0,0 D_raw=1,0,2 C=2,1,4 r=1
            hit      | sphere O=0,0,0 D_raw=1,0,2 C=2,1,4 r=1.00001
            miss     | sphere O=0,0,0 D_raw=1,0,2 C=2,1,4 r=0.99999
            tangent  | sphere O=0,0,0 D=3,0,1 C=3000,0.7,1000 r=0.7
            hit      | sphere O=0,0,0 D=3,0,1 C=3000,0.7,1000 r=0.70001
            behind   | sphere O=0,0,0 D_raw=-1,0,-2 C=2,1,4 r=1
            behind   | sphere O=0,0,0 D_raw=1,0,2 C=0,1,0 r=1
            inside   | sphere O=0,0,0 D_raw=1,1,3 C=1,2,2 r=3
            hit      | sphere O=0,0,0 D_raw=1,1,3 C=1,2,2 r=2.99999
            behind   | sphere O=0,0,0 D_raw=-1,-1,-3 C=1,2,2 r=3
            inside   | sphere O=0,0,0 D_raw=-1,-1,-3 C=1,2,2 r=3.00001
            inside   | sphere O=1,2,2 D_raw=1,1,3 C=1,2,2 r=3
            tangent  | sphere-distance r=0.3 d=0.3
            hit      | sphere-distance r=0.3 d=0
            miss     | sphere-distance r=0.3 d=0.30001
            parallel | plane O=1,2,3 D_raw=1,1,-1 N_raw=1,2,3 Q=0,0,1
            parallel | plane O=1,1,0 D_raw=1,1,-1 N_raw=1,2,3 Q=0,0,1
            hit      | plane O=1,2,3 D_raw=1,1,-1.00001 N_raw=1,2,3 Q=0,0,1
            behind   | plane O=1,2,3 D_raw=1,1,-0.99999 N_raw=1,2,3 Q=0,0,1
            behind   | plane O=1,1,0 D_raw=1,1,1 N_raw=1,2,3 Q=0,0,1
            hit      | plane O=1,1,-0.00001 D_raw=1,1,1 N=1,2,3 Q=0,0,1
            hit      | triangle O=1,1,7 D_raw=-1,-1,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,7 D_raw=2,-1,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,7 D_raw=-1,6,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,7 D_raw=1,-1,-7 A=0,0,0 B=3,0,0 C=0,7,0
            miss     | triangle O=1,1,7 D_raw=1,-1.00001,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,7 D_raw=-1,2,-7 A=0,0,0 B=3,0,0 C=0,7,0
            miss     | triangle O=1,1,7 D_raw=-1.00001,2,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,7 D_raw=-0.1,3.9,-7 A=0,0,0 B=3,0,0 C=0,7,0
            miss     | triangle O=1,1,7 D_raw=-0.1,3.90001,-7 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,-7 D_raw=-0.1,3.9,7 A=0,0,0 B=3,0,0 C=0,7,0
            behind   | triangle O=1,1,0 D_raw=1,2,3 A=0,0,0 B=3,0,0 C=0,7,0
            hit      | triangle O=1,1,-0.00001 D_raw=1,2,3 A=0,0,0 B=3,0,0 C=0,7,0
            parallel | triangle O=1,1,7 D_raw=1,2,0 A=0,0,0 B=3,0,0 C=0,7,0
            parallel | triangle O=-1,1,0 D_raw=3,1,0 A=0,0,0 B=3,0,0 C=0,7,0
            miss     | triangle O=9,9,7 D=0,0,1 A=0,0,0 B=3,0,0 C=0,7,0
            """)
    void neitherNoiseNorScaleDecides(String outcome, String problem) {
        Random random = new Random(problem.hashCode());
        assertEquals(outcome, Typed.outcome(Typed.solve(problem)));
        for (int power = -6; power <= 6; power++) {
            for (int away : new int[] {0, 10, 10_000, 1_000_000}) {
                Placing placing = new Placing(
                        random.nextInt(4),
                        BigDecimal.valueOf(1 + random.nextInt(9), -power),
                        random.ints(3, -10 * away, 10 * away + 1)
                                .mapToObj(tenths -> BigDecimal.valueOf(tenths, 1))
                                .toList());
                String placed = GIVEN.matcher(problem)
                        .replaceAll(given -> given.group(1) + "=" + placing.of(given.group(1), given.group(2)));
                assertEquals(outcome, Typed.outcome(Typed.solve(placed)), placed);
            }
        }
    }

    private record Placing(int turns, BigDecimal scale, List<BigDecimal> shift) {
        private static final BigDecimal COS = new BigDecimal("0.6");
        private static final BigDecimal SIN = new BigDecimal("0.8");

        String of(String name, String typed) {
            if (LENGTHS.contains(name)) {
                return new BigDecimal(typed).multiply(scale).toPlainString();
            }
            List<BigDecimal> v = Pattern.compile(",")
                    .splitAsStream(typed)
                    .map(BigDecimal::new)
                    .toList();
            for (int i = 0; i < turns; i++) {
                v = List.of(
                        v.get(2),
                        v.get(0).multiply(COS).subtract(v.get(1).multiply(SIN)),
                        v.get(0).multiply(SIN).add(v.get(1).multiply(COS)));
            }
            StringJoiner placed = new StringJoiner(";");
            for (int axis = 0; axis < 3; axis++) {
                BigDecimal moved = POINTS.contains(name) ? v.get(axis).add(shift.get(axis)) : v.get(axis);
                placed.add(moved.multiply(scale).toPlainString());
            }
            return placed.toString();
        }
    }
}
