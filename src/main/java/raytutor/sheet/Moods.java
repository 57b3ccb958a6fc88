package raytutor.sheet;

import java.util.List;
import java.util.Set;
import raytutor.sheet.LinkReader.Stretch;
import raytutor.sheet.Statement.Mood;

/** Tells from the words around a chain whether it is stated, or only supposed. */
record Moods(Line line) {
    private static final Set<String> AFTER_NO =
            Lexicon.set("satisfied met true so jest wiec spelnia spelniony spelnione zachodzi");

    private static final Set<String> WOULD = Lexicon.set("would dalby dalaby daloby bylby bylaby byloby");

    /** How many tokens after a comparison may still deny it. */
    private static final int REACH = 4;

    /** @param sentence its words before the chain */
    Mood of(Stretch read, List<String> sentence) {
        String before = sentence.isEmpty() ? ":" : sentence.get(sentence.size() - 1);
        boolean compares = read.links().stream().anyMatch(link -> !link.isEquality());
        boolean supposed = before.equals("not")
                || isConditional(sentence)
                || line.isOneOf(read.end(), WOULD)
                || (compares
                        && (sentence.stream().anyMatch(Lexicon.DEMANDS::contains)
                                || describes(before)
                                || isDeniedFrom(read.end())));
        return supposed ? Mood.SUPPOSED : Mood.STATED;
    }

    /** An “if” holds for its whole sentence, but a “would” only for its clause. */
    private static boolean isConditional(List<String> sentence) {
        return sentence.stream().anyMatch(word -> Lexicon.CONDITIONS.contains(word) && !WOULD.contains(word))
                || sentence.subList(sentence.lastIndexOf(",") + 1, sentence.size())
                        .contains("would");
    }

    /** As the “with” of “the half with t > 0” does. */
    private static boolean describes(String word) {
        return Character.isLetter(word.charAt(0))
                && !Lexicon.CONNECTIVES.contains(word)
                && !Lexicon.REASONS.contains(word);
    }

    private boolean isDeniedFrom(int end) {
        for (int at = end; at < end + REACH && !line.isRelation(at); at++) {
            String word = line.at(at).isWord() ? line.word(at) : line.at(at).text();
            boolean answers =
                    Lexicon.NO.contains(word) && (!line.at(at + 1).isWord() || line.isOneOf(at + 1, AFTER_NO));
            if (Lexicon.DENIALS.contains(word) || answers) {
                return true;
            }
        }
        return false;
    }
}
