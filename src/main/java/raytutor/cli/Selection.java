package raytutor.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import raytutor.course.Chapter;
import raytutor.course.Course;
import raytutor.course.Exercise;
import raytutor.course.Givens;
import raytutor.course.Listing;
import raytutor.course.Topic;
import raytutor.formula.Expr.Name;
import raytutor.formula.Value;
import raytutor.language.BadInput;
import raytutor.language.Text;

/** The problems that a command line names: exercises, chapters, all, sheets, or a topic with its givens. */
record Selection(Options options) {
    /** One problem, or the reason why there is none. */
    sealed interface Chosen {}

    record Found(Optional<String> file, Exercise exercise) implements Chosen {}

    record Refused(Optional<String> file, Text why) implements Chosen {}

    List<Chosen> of(List<String> words) {
        List<Chosen> chosen = new ArrayList<>();
        Course course = options.course();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            try {
                if (at + 1 < words.size() && words.get(at + 1).contains("=")) {
                    Topic topic = course.topic(word);
                    Map<String, Value> givens = new LinkedHashMap<>();
                    while (at + 1 < words.size() && words.get(at + 1).contains("=")) {
                        String[] given = words.get(++at).split("=", 2);
                        Name name = Givens.name(topic, given[0]);
                        givens.put(name.id(), Givens.value(name, given[1]));
                    }
                    chosen.add(new Found(Optional.empty(), Exercise.own(topic, givens)));
                    continue;
                }
                Optional<List<Listing>> listed = word.equals("all")
                        ? Optional.of(course.listings())
                        : course.chapter(word).map(Chapter::exercises);
                listed.map(all -> all.stream().map(course::open).toList())
                        .orElseGet(() -> List.of(course.exercise(word)))
                        .forEach(exercise -> chosen.add(new Found(Optional.empty(), exercise)));
            } catch (BadInput bad) {
                chosen.add(new Refused(Optional.empty(), bad.text()));
            }
        }
        return chosen;
    }
}
