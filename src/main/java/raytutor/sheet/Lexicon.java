package raytutor.sheet;

import java.util.List;
import java.util.Set;

/** The few words of English and Polish that steer the reading of a line. All are in lower case, without accents. */
public final class Lexicon {
    /** Too short to be told from a symbol by their length, or too common to be one. */
    static final Set<String> COMMON = set("""
            an as at be by do go he if in is it me my no of ok on or so to us we and are but for not the has its was
            let get put use now all any one two out see via per then with from that this than which
            bo co ze ja je ma mi na od po ta te tu za we sa ku az oj ale czy dla jak lub nie sie tak ten tez juz pod nad
            bez gdy wiec oraz albo czyli jest""");

    static final Set<String> TYPES = set("""
            float double int auto const let var vec2 vec3 vec4 ivec2 ivec3 uvec3 int2 int3 float2 float3 float4 half3 point3 vector vector3 vector3f color rgb new""");

    static final Set<String> CALLED = set("""
            dot cross normalize normalise normalized unit unit_vector length length_squared len norm abs pow max min clamp reflect
            refract mix lerp det sqrt array radians degrees floor round saturate distance""");

    /** Between a name and its value. */
    static final Set<String> VERBS = set("is are wynosi to jest");

    /** Before a value that is put forward, and not just mentioned. */
    public static final Set<String> PRESENTS = set(": → ⇒ ; is wynosi");

    static final Set<String> CONNECTIVES = set("so and then thus hence therefore where wiec czyli zatem stad a i oraz");
    static final Set<String> REASONS =
            set("since because as but here have get is bo poniewaz gdyz ale skoro mamy jest wyszlo");
    public static final Set<String> AT = set("at przy");

    static final Set<String> FROM_OR_TO = set("from to towards od do");
    static final Set<String> OPERATIONS = set("times plus minus razy przez");
    static final Set<String> AND = set("and i oraz ,");
    static final Set<String> ALTERNATIVES = set("or lub albo v ∨");

    static final Set<String> NO = set("no nie not");

    /** What follows is supposed, and not claimed. */
    public static final Set<String> CONDITIONS =
            set("if unless whether suppose would otherwise jesli jezeli gdy gdyby czy inaczej");

    /** A comparison after one of these is a rule, and not a finding. */
    static final Set<String> DEMANDS = set("""
            need needs must should require requires required want condition conditions test testing check checking when
            for not fails fail failed violates musi musza musialoby powinno powinien trzeba warunek warunki warunku
            wymaga wymagane sprawdzam sprawdzamy dla nie""");

    /** A comparison before one of these was a test that failed. */
    static final Set<String> DENIALS = set("""
            ? ✗ ✘ ❌ × required needed wymagane false fails fail failed nope violated falsz nieprawda niespelniony niespelnione sprzecznosc""");

    public static final Set<String> SECOND_THOUGHTS = set("""
            oops whoops ops ups wait sorry actually correction scratch mistake typo wrong redo
            poprawka poprawiam blad zle pomylka pomylilem pomylilam wroc czekaj sory oj""");

    public static final Set<String> ANSWERS = set("""
            answer ans result final finally total sum overall return odp odpowiedz wynik wynikowy ostatecznie koncowy
            razem suma szukany szukana szukane""");

    public static final Set<String> CHECKS = set("""
            check checks checking verify verification sanity test sprawdzenie spr sprawdzam kontrola weryfikacja""");

    private Lexicon() {}

    public static Set<String> set(String words) {
        return Set.copyOf(List.of(words.strip().replace('\n', ' ').split(" ", -1)));
    }
}
