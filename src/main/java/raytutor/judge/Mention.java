package raytutor.judge;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import raytutor.sheet.Lexicon;
import raytutor.topic.OutcomeName;
import raytutor.topic.Topic;

/** A phrase for an outcome where it stands in a sentence, from one word up to another. */
record Mention(List<String> sentence, int from, int to, OutcomeName outcome) {
    private static final Set<String> NEGATIONS = Lexicon.set("""
            no not never cannot can't doesn't don't didn't isn't won't aren't doesnt cant wont isnt without neither nor
            fails nothing none nie brak bez nigdy zadnego zadnych""");
    private static final Set<String> DENIALS_AFTER = Lexicon.set("brak none nothing nic false no nie");
    /** Words that state an outcome. Others, such as “behind” or “two roots”, may only describe a part of the work. */
    private static final Set<String> VERDICTS = Lexicon.set("""
            hit hits intersects strikes miss misses missed trafia trafienie trafiony trafil przecina przebija mija
            blocks reaches dociera ambient otoczenia triangle trojkatem omija pudlo chybia nietrafia""");

    private static final Set<String> BEFORE_A_NOUN = Lexicon.set("""
            the first nearest closest closer nearer near far second visible plane of for punkt pkt pierwsze blizsze dalsze
            drugie najblizsze""");
    private static final Set<String> AFTER_A_NOUN =
            Lexicon.set("point points distance position parameter test normal time");
    private static final Set<String> RAY = Lexicon.set("ray promien");
    private static final Set<String> AXES = Lexicon.set("axis osi x y z xy xz yz edge krawedzi slab");
    private static final Set<String> POLISH_NO = Lexicon.set("nie brak");
    private static final Set<String> LINE = Lexicon.set("line prosta");
    private static final Set<String> VERBS = Lexicon.set("hits meets enters strikes cuts reaches trafia przecina");
    private static final Set<String> NOTHING = Lexicon.set("nothing nic impossible ruled niemozliwe wykluczone");
    private static final Set<String> AUXILIARIES = Lexicon.set("does did is will can jest");
    private static final Set<String> OCCURS = Lexicon.set("""
            occur occurs happen happens exist exists take possible zachodzi zajdzie nastepuje nastapi wystapi""");
    private static final Set<String> AFTER_NIE = Lexicon.set("ma wystepuje istnieje , )");

    /** Whether the phrase states an outcome by itself, as “misses” and “no roots” do. */
    boolean isVerdict() {
        return isNegative() || words().stream().anyMatch(VERDICTS::contains);
    }

    /** Whether it can mean nothing but the outcome. */
    boolean isFirm() {
        return (isOfTheRay() && !isDenied())
                || words().stream().anyMatch(VERDICTS::contains)
                || (isBroad() && (isNegative() || isDenied()));
    }

    /** “The hit point”, “the line meets it”, “it hits the triangle's plane” and “parallel to the x axis” conclude nothing. */
    boolean isAboutSomethingElse(Topic topic) {
        boolean hit = outcome.id().equals("hit");
        boolean ofThePlane = hit
                && !topic.id().contains("plane")
                && after().stream().anyMatch(word -> word.equals("plane") || word.startsWith("plaszczyzn"));
        boolean ofTheLine = hit && !isDenied() && before(3).stream().anyMatch(LINE::contains);
        boolean ofAnAxis = isOfTheRay() && after().stream().anyMatch(AXES::contains);
        return ofThePlane || ofTheLine || ofAnAxis || (isNoun() && isBroad() && !isDenied() && !isNegative());
    }

    /** Polish says “never” and “not” together, so a phrase with its own “nie” is denied by nothing. */
    boolean isDenied() {
        return !POLISH_NO.contains(sentence.get(from)) && (isDeniedBefore() || isDeniedAfter());
    }

    private boolean isDeniedBefore() {
        for (int at = from - 1; at >= Math.max(0, from - 5); at--) {
            String word = sentence.get(at);
            if (NEGATIONS.contains(word)) {
                return true;
            } else if (!Character.isLetter(word.charAt(0))
                    || Conclusions.TURNS.contains(word)
                    || word.equals("and")
                    || word.equals("i")) {
                break;
            }
        }
        return false;
    }

    /** “Hit: none”, “przecięcia nie ma”, “refraction does not occur”. */
    private boolean isDeniedAfter() {
        List<String> words = after().stream()
                .filter(word -> !":#|".contains(word))
                .dropWhile(AUXILIARIES::contains)
                .toList();
        if (words.isEmpty()) {
            return false;
        }
        String next = words.size() > 1 ? words.get(1) : "";
        return NOTHING.contains(words.get(0))
                || (DENIALS_AFTER.contains(words.get(0)) && (next.isEmpty() || AFTER_NIE.contains(next)))
                || (NEGATIONS.contains(words.get(0)) && OCCURS.contains(next));
    }

    private boolean isNoun() {
        List<String> after = after();
        return (words().stream().noneMatch(VERBS::contains)
                        && before(1).stream()
                                .anyMatch(word -> BEFORE_A_NOUN.contains(word)
                                        && (outcome.id().equals("hit") || !word.equals("punkt"))))
                || (!after.isEmpty() && AFTER_A_NOUN.contains(after.get(0)))
                || (Collections.indexOfSubList(after, List.of(":", "#")) == 0
                        && before(1).stream().noneMatch(AUXILIARIES::contains));
    }

    private boolean isOfTheRay() {
        return Conclusions.OF_THE_RAY.contains(outcome.id())
                && before(2).stream().anyMatch(RAY::contains);
    }

    private boolean isNegative() {
        return words().stream().anyMatch(NEGATIONS::contains);
    }

    private boolean isBroad() {
        return outcome.kindOf().isEmpty();
    }

    private List<String> words() {
        return sentence.subList(from, to);
    }

    private List<String> before(int most) {
        return sentence.subList(Math.max(0, from - most), from);
    }

    private List<String> after() {
        return sentence.subList(to, Math.min(sentence.size(), to + 4));
    }
}
