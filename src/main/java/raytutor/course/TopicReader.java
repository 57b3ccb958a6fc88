package raytutor.course;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import raytutor.course.Entry.Place;
import raytutor.course.Entry.Remark;
import raytutor.course.Entry.SelfCheck;
import raytutor.course.Entry.Step;
import raytutor.formula.Condition;
import raytutor.formula.Expr;
import raytutor.formula.Expr.Name;
import raytutor.formula.Shape;
import raytutor.language.Text;

/** Reads a topic's file, and the files of the topics that it uses as parts, into one flow. */
final class TopicReader {
    /** Parts within parts multiply, and a file of ten lines could otherwise ask for millions. */
    static final int MAX_ENTRIES = 5000;

    private final Function<Yaml, Yaml> parts;
    private final List<Given> givens = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Name> restated = new HashMap<>();
    private final Map<String, Yaml> standIns = new LinkedHashMap<>();
    private final Set<String> beingRead = new LinkedHashSet<>();
    private int items;

    /** The function finds the file of the topic that a {@code use} names. */
    TopicReader(Function<Yaml, Yaml> parts) {
        this.parts = parts;
    }

    Topic read(String id, Yaml file) {
        Scope scope = new Scope();
        beingRead.add(id);
        include(file, scope, Condition.ALWAYS);
        List<Name> steps = entries.stream()
                .filter(Step.class::isInstance)
                .map(step -> ((Step) step).name())
                .toList();
        if (steps.isEmpty()) {
            throw file.error("course.no-steps");
        }
        standIns.forEach((step, place) -> {
            if (steps.stream().noneMatch(name -> name.id().equals(step))) {
                throw place.error("course.step-wanted", place.text());
            }
        });
        List<Name> results = new ArrayList<>();
        for (Yaml result : file.items("results")) {
            if (!(result.as(scope::formula) instanceof Name name && steps.contains(name))) {
                throw result.error("course.step-wanted", result.text());
            }
            results.add(name);
        }
        return new Topic(
                id,
                file.words("title").orElse(Text.verbatim(id)),
                givens,
                entries,
                results.isEmpty() ? steps.subList(steps.size() - 1, steps.size()) : results,
                scope.names(),
                restated,
                file);
    }

    /** A part's givens come before those of the topic that uses it, as its steps mostly do. */
    private void include(Yaml file, Scope scope, Condition when) {
        file.only("title", "givens", "steps", "results", "figure", "recipe");
        List<Given> own = new ArrayList<>();
        file.entries("givens")
                .forEach((word, given) -> given(word, given, scope).ifPresent(own::add));
        for (Yaml item : file.get("steps").items()) {
            if (++items > MAX_ENTRIES) {
                throw item.error("course.too-many-steps", MAX_ENTRIES);
            }
            EntryReader reader = new EntryReader(item, scope, when);
            if (item.find("use").isPresent()) {
                use(item, scope, reader);
            } else {
                reader.read()
                        .filter(entry -> beingRead.size() == 1 || !isClosing(entry))
                        .ifPresent(entries::add);
                item.find("restates")
                        .ifPresent(given -> restated.put(
                                scope.id(given.text()),
                                scope.declared(item.get("name").text()).orElseThrow()));
            }
        }
        givens.addAll(own);
    }

    /** A part's closing words and checks are not those of the topic that uses it. */
    private static boolean isClosing(Entry entry) {
        return entry instanceof SelfCheck || (entry instanceof Remark remark && remark.place() == Place.RESULT);
    }

    private Optional<Given> given(String word, Yaml yaml, Scope scope) {
        if (!Scope.isWord(word)) {
            throw yaml.error("course.word-wanted", word);
        } else if (scope.bound(word).isPresent() || scope.declared(word).isPresent()) {
            return Optional.empty();
        } else if (yaml.isText()) {
            Name name = scope.declare(word, shape(yaml), Optional.empty(), List.of());
            return Optional.of(new Given(name, Text.verbatim(""), Optional.empty(), Optional.empty(), false, false));
        }
        yaml.only("shape", "symbol", "also", "en", "pl", "default", "or", "optional", "whole");
        Name name = scope.declare(word, shape(yaml.get("shape")), yaml.find("symbol"), yaml.items("also"));
        Optional<Yaml> or = yaml.find("or");
        if (or.isPresent() && scope.bound(or.get().text()).isPresent()) {
            return Optional.empty();
        }
        or.ifPresent(step -> standIns.put(scope.id(step.text()), step));
        return Optional.of(new Given(
                name,
                yaml.find("en").or(() -> yaml.find("pl")).isPresent() ? yaml.words() : Text.verbatim(""),
                yaml.find("default").map(value -> value.as(text -> Givens.value(name, text))),
                or.map(step -> scope.id(step.text())),
                yaml.flag("optional"),
                yaml.flag("whole")));
    }

    private static Shape shape(Yaml yaml) {
        return switch (yaml.text().toLowerCase(Locale.ROOT)) {
            case "number" -> Shape.NUMBER;
            case "angle" -> Shape.ANGLE;
            case "vector", "point" -> Shape.VECTOR;
            case "colour", "color" -> Shape.COLOUR;
            default -> throw yaml.error("course.unknown-shape", yaml.text());
        };
    }

    private void use(Yaml item, Scope scope, EntryReader reader) {
        item.only("use", "as", "with", "rename", "when", "title");
        Yaml used = item.get("use");
        if (!beingRead.add(used.text())) {
            throw used.error("course.cycle", String.join(" → ", beingRead) + " → " + used.text());
        }
        Map<String, Expr> bound = new HashMap<>();
        item.entries("with").forEach((word, formula) -> bound.put(word, formula.as(scope::formula)));
        Map<String, String> renamed = new HashMap<>();
        item.entries("rename").forEach((word, name) -> renamed.put(word, EntryReader.word(name)));
        String suffix =
                item.find("as").map(name -> "_" + EntryReader.word(name)).orElse("");
        if (item.find("title").isPresent()) {
            entries.add(reader.remark("title", Place.SECTION));
        }
        boolean apart = !suffix.isEmpty() || !bound.isEmpty() || !renamed.isEmpty();
        include(
                parts.apply(used),
                apart ? scope.forPart(suffix, bound, renamed) : scope,
                reader.guard().when());
        beingRead.remove(used.text());
    }
}
