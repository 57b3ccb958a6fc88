package raytutor.formula.parse;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import raytutor.formula.Function;

/** What functions are called on paper, in shaders and in other programs. */
final class Spellings {
    /** What a word before brackets means. */
    sealed interface Callee permits Own, Idiom {}

    /** A function of the formula language. Some may go without brackets, as in sin 30°. */
    record Own(Function function, boolean needsBrackets) implements Callee {}

    /** A call that stands for some other formula. */
    enum Idiom implements Callee {
        DOT("dot"),
        CROSS("cross"),
        POW("pow"),
        INVERSE("inverse inv"),
        INVERSE_SQRT("inversesqrt rsqrt"),
        SATURATE("saturate"),
        TO_DEGREES("degrees rad2deg"),
        /** Changes nothing here. */
        WRAPPER("array tensor matrix color float float32 float64 int64 radians deg2rad degrees_to_radians"),
        PAIR("vec2 dvec2 vec2f float2 vector2 vector2d point2"),
        VECTOR("vec3 dvec3 vec3f float3 half3 vector vector3 vector3d vector3f fvector point3 rgb"),
        VECTOR4("vec4 dvec4 vec4f float4 half4 vector4");

        private final String words;

        Idiom(String words) {
            this.words = words;
        }
    }

    private static final Map<String, Callee> WORDS = new HashMap<>();

    static {
        for (Function function : Function.values()) {
            if (function != Function.DEGREES && function != Function.RADIANS) {
                add(function.word() + " " + otherWords(function), new Own(function, needsBrackets(function)));
            }
        }
        add("unit_vector", new Own(Function.NORMALIZE, true));
        for (Idiom idiom : Idiom.values()) {
            add(idiom.words, idiom);
        }
    }

    private Spellings() {}

    static Optional<Callee> find(String word) {
        return Optional.ofNullable(WORDS.get(word.toLowerCase(Locale.ROOT)));
    }

    /** Whether it is a function wherever it stands, and never an ordinary word. */
    static boolean isReserved(String word) {
        return WORDS.get(word.toLowerCase(Locale.ROOT)) instanceof Own own && !own.needsBrackets;
    }

    /** Whether a number may follow it with no space, as in sqrt2. The digit of len2 or max1 only tells names apart. */
    static boolean runsIntoANumber(String word) {
        return WORDS.get(word.toLowerCase(Locale.ROOT)) instanceof Own own
                && !own.needsBrackets
                && switch (own.function) {
                    case LENGTH, NORMALIZE, MAX, MIN, FLOOR, ROUND, ROTATED -> false;
                    default -> true;
                };
    }

    static Collection<String> all() {
        return WORDS.keySet().stream().sorted().toList();
    }

    private static void add(String words, Callee callee) {
        for (String word : words.strip().split(" ", -1)) {
            WORDS.put(word, callee);
        }
    }

    private static boolean needsBrackets(Function function) {
        return switch (function) {
            case SQRT, LENGTH, NORMALIZE, LN, LOG10, LOG2, EXP, FLOOR, ROUND, MAX, MIN, ROTATED -> false;
            default -> function == Function.ATAN2 || !(function.takesAngle() || function.givesAngle());
        };
    }

    private static String otherWords(Function function) {
        return switch (function) {
            case SQRT -> "√ pierw pierwiastek root";
            case LENGTH -> "len norm abs magnitude długość dlugosc";
            case LENGTH_SQUARED -> "length2 lengthsquared lengthsq sqrmagnitude";
            case NORMALIZE -> "normalise normalized unit normalizuj wersor";
            case TAN -> "tg";
            case COT -> "ctg";
            case ARCSIN -> "asin";
            case ARCCOS -> "acos";
            case ARCTAN -> "atan arctg";
            case ATAN2 -> "arctan2";
            case LOG10 -> "lg log₁₀";
            case LOG2 -> "log₂";
            case FRACT -> "frac";
            case SIGN -> "sgn signum";
            case DISTANCE -> "dist";
            case MIX -> "lerp";
            case DET -> "determinant";
            default -> "";
        };
    }
}
