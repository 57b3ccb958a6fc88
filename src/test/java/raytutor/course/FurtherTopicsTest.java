package raytutor.course;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static raytutor.course.Typed.COURSE;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.geometry.euclidean.threed.Plane;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.SphericalCoordinates;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.topic.BadGiven;
import raytutor.topic.Givens;
import raytutor.topic.Solution;

/** The topics after the workbook, held to what their formulas are for, by other routes than those formulas. */
class FurtherTopicsTest {
    private static final double CLOSE = 1e-9;

    private static List<Solution> variants(String topic) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> COURSE.exercise(topic + "@" + seed).solution())
                .toList();
    }

    private static double number(Solution solution, String id) {
        return solution.values().get(id).get(0);
    }

    private static Vector3D vector(Solution solution, String id) {
        return solution.values().get(id).vector().toVector3D();
    }

    /** The values of t along a ray, finely enough to land in anything that a variant has. */
    private static List<Double> march(double end) {
        return IntStream.range(1, 2000).mapToObj(step -> end * step / 2000).toList();
    }

    @Test
    void aReflectionIsTheWayBackTurnedHalfAroundTheNormal() {
        for (Solution mirror : variants("reflect")) {
            Rotation half = new Rotation(vector(mirror, "N"), Math.PI, RotationConvention.VECTOR_OPERATOR);
            assertEquals(0, half.applyTo(vector(mirror, "D").negate()).distance(vector(mirror, "R")), CLOSE);
        }
    }

    @Test
    void aRefractedRayObeysSnellAndCrossesTheSurface() {
        for (Solution glass : variants("refract")) {
            Vector3D normal = vector(glass, "N").normalize();
            Vector3D before =
                    vector(glass, "D").normalize().crossProduct(normal).scalarMultiply(number(glass, "n1"));
            assertEquals(before.getNorm() > number(glass, "n2") ? "tir" : "refracted", Typed.outcome(glass));
            if (glass.values().containsKey("T")) {
                Vector3D after = vector(glass, "T");
                assertEquals(
                        0,
                        after.crossProduct(normal)
                                .scalarMultiply(number(glass, "n2"))
                                .distance(before),
                        CLOSE);
                assertTrue(after.dotProduct(normal) * vector(glass, "D").dotProduct(normal) > 0);
            }
        }
    }

    @Test
    void aSurfaceReflectsAsMuchFromEitherSide() {
        for (Solution there : variants("fresnel")) {
            if (Typed.outcome(there).equals("refracted")) {
                Solution back = Typed.solve("fresnel n1=" + number(there, "n2") + " n2=" + number(there, "n1")
                        + " theta1=" + Math.toDegrees(Math.acos(number(there, "cos2"))));
                assertEquals(number(there, "exact"), number(back, "exact"), CLOSE);
                assertEquals(number(there, "schlick"), number(back, "schlick"), CLOSE);
            }
        }
    }

    @Test
    void aPointIsInShadowIfTheWayToItsLightLeadsThroughTheSphere() {
        for (Solution point : variants("shadow")) {
            Vector3D from = vector(point, "shadow_origin");
            boolean blocked = march(1).stream()
                    .map(share -> new Vector3D(1 - share, from, share, vector(point, "Lpos")))
                    .anyMatch(at -> at.distance(vector(point, "C")) < number(point, "r"));
            assertEquals(blocked ? "shadow" : "lit", Typed.outcome(point));
        }
    }

    @Test
    void aFaceLiesInThePlaneOfItsCorners() {
        for (Solution face : variants("face-normal")) {
            Plane plane = new Plane(vector(face, "A"), vector(face, "B"), vector(face, "C"), CLOSE);
            assertEquals(0, plane.getNormal().distance(vector(face, "N")), CLOSE);
            assertEquals(-plane.getOffset(Vector3D.ZERO), number(face, "d"), CLOSE);
        }
    }

    @Test
    void textureCoordinatesLeadBackToTheirPoint() {
        for (Solution point : variants("sphere-uv")) {
            // Commons Math has z up, and measures from the top.
            Vector3D at = new SphericalCoordinates(
                            1, 2 * Math.PI * (number(point, "u") - 0.5), Math.PI * (1 - number(point, "v")))
                    .getCartesian();
            Vector3D way = vector(point, "P").subtract(vector(point, "C")).normalize();
            assertEquals(0, new Vector3D(at.getX(), at.getZ(), -at.getY()).distance(way), CLOSE);
        }
    }

    @Test
    void aRayIsInABoxFromNearToFar() {
        for (Solution ray : variants("box")) {
            List<Double> inside = march(10).stream()
                    .filter(t -> {
                        double[] at = vector(ray, "O").add(t, vector(ray, "D")).toArray();
                        return IntStream.range(0, 3)
                                .allMatch(axis -> ray.values().get("box_min").get(axis) <= at[axis]
                                        && at[axis]
                                                <= ray.values().get("box_max").get(axis));
                    })
                    .toList();
            assertEquals(List.of("miss", "behind").contains(Typed.outcome(ray)), inside.isEmpty());
            if (!inside.isEmpty()) {
                assertEquals(Math.max(0, number(ray, "t_near")), inside.get(0), 0.01);
                assertEquals(number(ray, "t_far"), inside.get(inside.size() - 1), 0.01);
            }
        }
    }

    @Test
    void aRayHitsAWallWhereItFirstChangesSides() {
        for (Solution ray : variants("generic-cylinder")) {
            List<Double> crossings = march(10).stream()
                    .filter(t -> isWithinWall(ray, t - 0.006) != isWithinWall(ray, t))
                    .filter(t -> {
                        double height =
                                vector(ray, "S").add(t, vector(ray, "c")).getZ();
                        return number(ray, "z_min") <= height && height <= number(ray, "z_max");
                    })
                    .toList();
            assertEquals(crossings.isEmpty() ? "miss" : "hit", Typed.outcome(ray));
            crossings.stream().limit(1).forEach(t -> assertEquals(number(ray, "t"), t, 0.01));
        }
    }

    private static boolean isWithinWall(Solution ray, double t) {
        Vector3D at = vector(ray, "S").add(t, vector(ray, "c"));
        return Math.hypot(at.getX(), at.getY()) < 1 - at.getZ() + at.getZ() * number(ray, "taper");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            box O=-1,0,1 D=1,0,0 box_min=0,0,0 box_max=1,1,1               | t_near  | 1
            box O=-1,0,0.5 D=1,1,0 box_min=0,0,0 box_max=1,1,1             | t_far   | 1
            box O=0,0,-2 D=0,0,1 box_min=-1,-1,0 box_max=1,1,0             | t_far   | 2
            generic-cylinder S=3,0,1 c=-1,0,0                              | P       | 1, 0, 1
            generic-cylinder S=0,0,3 c=0,0,-1 taper=0                      | P       | 0, 0, 1
            sphere-uv P=0,-2,0                                             | u       | 0.5
            sphere-uv P=-1,0,0                                             | u       | 0
            fresnel n1=1.5 n2=1.5 theta1=90                                | exact   | 0
            fresnel n1=1.5 n2=1 theta1=90                                  | schlick | 1
            display color=0,0.002,7                                        | byte    | 0, 7, 255
            bilinear u=1 v=1 Tw=4 Th=4 C01=0.3 C11=1 C00=1 C10=1           | color   | 0.3
            barycentric A=1,0,0 B=0,1,0 C=0,0,1 P=0.333,0.333,0.333        | w       | 1/3
            matrix M=[[1,0,0,0],[0,0,0,2],[0,0,1,0],[0,0,0,1]] P=1,5,1     | P_world | 1, 2, 1
            matrix M=[[-2,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]] N=1,0,0    | N_world | -1, 0, 0
            """)
    void aBorderCountsAsTheLessonSays(String problem, String step, String expected) {
        Solution solution = Typed.solve(problem);
        Name name = solution.topic().names().byId(step).orElseThrow();
        Value value = solution.value(name);
        assertTrue(Givens.value(name, expected).distance(value) < CLOSE, value.toString());
    }

    @Test
    void anApexHasNoNormal() {
        assertFalse(Typed.solve("generic-cylinder S=0,0,3 c=0,0,-1 taper=0")
                .values()
                .containsKey("N"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P, W, N | matrix M=[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]
            NB, NC  | barycentric A=0,0,0 B=4,0,0 C=0,4,0 P=1,1,0 NA=0,0,1
            uvB     | barycentric A=0,0,0 B=4,0,0 C=0,4,0 P=1,1,0 uvA=(0;0) uvC=(0;1)
            """)
    void anOptionalGivenThatIsWantedAfterAllIsNamed(String wanted, String problem) {
        String message =
                assertThrows(BadGiven.class, () -> Typed.solve(problem)).getMessage();
        assertTrue(message.contains(wanted), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            meshes/example-2   | u v w N
            meshes/weights     | u v w
            textures/equator   | u v
            textures/example-3 | byte
            solids/corner      | t_near t_far
            """)
    void onlyWhatTheGivensAllowIsAskedFor(String exercise, String wanted) {
        assertEquals(
                List.of(wanted.split(" ", -1)),
                COURSE.exercise(exercise).solution().wantedIfAny().stream()
                        .map(name -> name.id())
                        .toList());
    }
}
