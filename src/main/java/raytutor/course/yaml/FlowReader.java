package raytutor.course.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import raytutor.formula.Condition;
import raytutor.formula.Expr.Name;
import raytutor.topic.CourseError;
import raytutor.topic.Entry;
import raytutor.topic.Entry.Place;
import raytutor.topic.Entry.Step;
import raytutor.topic.Flow;
import raytutor.topic.Given;
import raytutor.topic.OutcomeName;

/** Reads the steps of one method, and the files of the topics that it uses as parts, into one flow. */
final class FlowReader {
    /** Parts within parts multiply, and a file of ten lines could otherwise ask for millions. */
    static final int MAX_ENTRIES = 10_000;

    private static final int MAX_PART_DEPTH = 20;

    private final Function<Yaml, Yaml> parts;
    private final List<Given> givens = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Name> restated = new HashMap<>();
    private final Map<String, Yaml> standIns = new LinkedHashMap<>();
    private final Set<String> beingRead = new LinkedHashSet<>();
    private final Scope root = new Scope();
    private final ObjectReader objects = new ObjectReader(this, root, entries);

    /** The faults that may have cost the topic a given. */
    private final List<CourseError> lostGivens = new ArrayList<>();

    /** The givens that the topic has under their own names, which its methods start from. */
    private final Map<String, Yaml> rootGivens = new LinkedHashMap<>();

    /** While a method is read, the id of its topic. */
    private String shared = "";

    private int items;

    /** The function finds the file of the topic that a {@code use} names. */
    FlowReader(Function<Yaml, Yaml> parts, Map<String, Yaml> kindsOfObjects) {
        this.parts = parts;
        kindsOfObjects.forEach(objects::add);
    }

    Flow readMain(String id, Yaml file) {
        beingRead.add(id);
        // "steps: scene" borrows a whole flow, with its closing words and its results.
        Yaml flow = checked(file).get("steps").isText() ? part(file.get("steps")) : file;
        include(flow, flow.get("steps").items(), root, Condition.ALWAYS);
        return flow(results(flow, finish(file)));
    }

    /** Another method has the topic's givens, and shares a stretch of the main one by using the topic itself. */
    Flow readOther(String id, String name, Yaml section, FlowReader main, List<Name> wanted) {
        beingRead.add(id + "/" + name);
        shared = id;
        main.rootGivens.forEach((word, item) -> readGiven(word, item, root, givens));
        read(section.get("steps").items(), root, Condition.ALWAYS);
        List<Name> steps = finish(section);
        if (!ids(givens).equals(ids(main.givens))) {
            throw section.error("course.method-givens", name, String.join(", ", ids(main.givens)));
        }
        return flow(
                section.find("results").isPresent()
                        ? results(section, steps)
                        : wanted.stream()
                                .flatMap(result ->
                                        steps.stream().filter(result::equals).limit(1))
                                .toList());
    }

    List<Given> givens() {
        return List.copyOf(givens);
    }

    Scope scope() {
        return root;
    }

    private static Set<String> ids(List<Given> givens) {
        return givens.stream().map(Given::id).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Flow flow(List<Name> results) {
        Map<String, List<Step>> steps = new HashMap<>();
        Map<String, OutcomeName> outcomes = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (entry instanceof Step step) {
                steps.computeIfAbsent(step.name().id(), id -> new ArrayList<>()).add(step);
            } else if (entry instanceof Entry.Outcome outcome && outcome.isTopLevel()) {
                outcomes.putIfAbsent(outcome.name().id(), outcome.name());
            }
        }
        return new Flow(
                List.copyOf(entries),
                steps,
                List.copyOf(outcomes.values()),
                OutcomeReader.withBroader(outcomes),
                List.copyOf(results),
                root.names(),
                restated,
                root.mistakeTitles());
    }

    /** Refuses a flow that lacks a given or a step, and returns its steps. */
    private List<Name> finish(Yaml file) {
        objects.shortenNames();
        List<Name> steps = entries.stream()
                .filter(Step.class::isInstance)
                .map(step -> ((Step) step).name())
                .toList();
        if (!lostGivens.isEmpty()) {
            throw lostGivens.get(0);
        } else if (steps.isEmpty() && root.soundness().anyLoss().isEmpty()) {
            throw file.error("course.no-steps");
        }
        standIns.forEach((step, place) -> {
            if (steps.stream().noneMatch(name -> name.id().equals(step))) {
                throw root.soundness().anyLoss().orElse(place.error("course.step-wanted", place.text()));
            }
        });
        // A stretch of a part may end before the step that stands in for one of its givens.
        givens.replaceAll(given -> given.or().flatMap(root.names()::byId).isPresent() ? given : given.withoutStandIn());
        restated.keySet().retainAll(ids(givens));
        return steps;
    }

    private List<Name> results(Yaml file, List<Name> steps) {
        List<Name> results = new ArrayList<>();
        for (Yaml result : file.items("results")) {
            result.attempt(() -> {
                if (!(result.as(root::formula) instanceof Name name && steps.contains(name))) {
                    throw root.soundness().anyLoss().orElse(result.error("course.step-wanted", result.text()));
                }
                results.add(name);
            });
        }
        return results.isEmpty() && !steps.isEmpty() ? steps.subList(steps.size() - 1, steps.size()) : results;
    }

    private static Yaml checked(Yaml file) {
        return file.only(
                "title", "problem", "objects", "givens", "steps", "results", "wanted", "method", "methods", "figure",
                "explore", "recipe");
    }

    private Yaml part(Yaml id) {
        return checked(parts.apply(id));
    }

    /** A part's givens come before those of the topic that uses it, as its steps mostly do. */
    void include(Yaml file, List<Yaml> steps, Scope scope, Condition when) {
        List<Given> own = new ArrayList<>();
        file.entries("givens")
                .forEach((word, item) -> item.attempt(() -> readGiven(word, item, scope, own))
                        .ifPresent(fault -> {
                            scope.lose(word, item, fault);
                            lostGivens.add(fault);
                        }));
        file.entries("givens").values().stream()
                .filter(item -> !item.isText())
                .flatMap(item -> item.items("needs").stream())
                .forEach(other -> other.attempt(() -> other.as(scope::formula)));
        read(steps, scope, when);
        givens.addAll(own);
    }

    private void readGiven(String word, Yaml item, Scope scope, List<Given> own) {
        new GivenReader(word, item, scope).read().ifPresent(given -> {
            own.add(given);
            if (scope == root) {
                rootGivens.put(word, item);
            }
            given.or().filter(step -> beingRead.size() == 1).ifPresent(step -> standIns.put(step, item.get("or")));
        });
    }

    void read(List<Yaml> steps, Scope scope, Condition when) {
        for (Yaml item : steps) {
            if (++items > MAX_ENTRIES) {
                throw item.error("course.too-many-steps", MAX_ENTRIES);
            }
            item.attempt(() -> read(item, scope, when))
                    .ifPresent(fault -> item.attempt(() -> goOnWithout(item, scope, fault)));
        }
    }

    private void read(Yaml item, Scope scope, Condition when) {
        EntryReader reader = new EntryReader(item, scope, when);
        if (isClosing(item) && beingRead.size() > (beingRead.contains(shared) ? 2 : 1)) {
            return;
        } else if (item.find("use").isPresent()) {
            use(item, scope, reader);
        } else if (ObjectReader.reads(item)) {
            objects.read(item, scope, when);
        } else {
            reader.read().ifPresent(entries::add);
            item.find("restates")
                    .ifPresent(given -> scope.declared(item.get("name").text())
                            .ifPresent(step -> restated.put(scope.id(given.text()), step)));
        }
    }

    /** After a fault, for a reader who wants to hear of the others too. */
    private void goOnWithout(Yaml item, Scope scope, CourseError fault) {
        if (item.find("name").isPresent()) {
            Name lost = scope.lose(item.get("name").text(), item, fault);
            new EntryReader(item, scope, Condition.ALWAYS).variations("mistakes", lost, lost);
        } else if (item.find("use").isPresent() || item.find("formula").isPresent() || ObjectReader.reads(item)) {
            scope.soundness().losePart(fault);
            lostGivens.add(fault);
        }
    }

    /** A part's closing words, checks and extras are not those of the topic that uses it. */
    private static boolean isClosing(Yaml item) {
        return item.find("check").isPresent() || item.find("result").isPresent() || item.flag("extra");
    }

    private void use(Yaml item, Scope scope, EntryReader reader) {
        item.only("use", "as", "with", "rename", "before", "after", "when", "title", "extra");
        Yaml used = item.get("use");
        if (beingRead.contains(used.text())) {
            throw used.error("course.cycle", String.join(" → ", beingRead) + " → " + used.text());
        } else if (beingRead.size() > MAX_PART_DEPTH) {
            throw used.error("course.parts-too-deep", MAX_PART_DEPTH);
        }
        Map<String, String> renamed = new HashMap<>();
        item.entries("rename").forEach((word, name) -> renamed.put(word, EntryReader.word(name)));
        String suffix =
                item.find("as").map(name -> "_" + EntryReader.word(name)).orElse("");
        if (item.find("title").isPresent()) {
            entries.add(reader.remark("title", Place.SECTION));
        }
        boolean apart = !suffix.isEmpty() || item.find("with").isPresent() || !renamed.isEmpty();
        Scope inner = apart ? scope.forPart(item, suffix, renamed) : scope;
        inner.bind(item.entries("with"), scope);
        if (apart && !shared.isEmpty() && suffix.isEmpty()) {
            inner.names().addAll(scope.names());
        }
        Yaml file = part(used);
        List<Yaml> steps = file.get("steps").items();
        int from = item.find("after").map(step -> position(step, steps) + 1).orElse(0);
        int to = item.find("before").map(step -> position(step, steps)).orElse(steps.size());
        Condition when = reader.guard().when();
        beingRead.add(used.text());
        try {
            include(file, steps.subList(from, Math.max(from, to)), inner, when);
        } finally {
            beingRead.remove(used.text());
        }
    }

    /** Where a part first has the step of this name, uses the part of this name, or else has this outcome. */
    private static int position(Yaml wanted, List<Yaml> steps) {
        for (List<String> keys : List.of(List.of("name", "use"), List.of("outcome"))) {
            for (int at = 0; at < steps.size(); at++) {
                Yaml item = steps.get(at);
                if (keys.stream().anyMatch(key -> item.texts(key).contains(wanted.text()))) {
                    return at;
                }
            }
        }
        throw wanted.error("course.step-wanted", wanted.text());
    }
}
