package raytutor.course.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import raytutor.formula.Condition;
import raytutor.formula.Expr.Name;
import raytutor.language.Bilingual;
import raytutor.language.Text;
import raytutor.pack.Deferred;
import raytutor.topic.Flow;
import raytutor.topic.Method;
import raytutor.topic.TopicDefinition;

/**
 * Reads a topic's file.
 *
 * @param parts finds the file of the topic that a {@code use} names
 */
record TopicReader(Function<Yaml, Yaml> parts) {
    private static final Text MAIN_METHOD = Bilingual.of(Text.of("course.main-method"));

    TopicDefinition read(String id, Yaml file) {
        return read(id, file, file.entries("objects"));
    }

    /** With the kind of each object, by its name. */
    TopicDefinition read(String id, Yaml file, Map<String, Yaml> kinds) {
        FlowReader main = new FlowReader(parts, kinds);
        Flow flow = main.readMain(id, file);
        List<Method> methods = new ArrayList<>();
        methods.add(file.find("method")
                .map(section ->
                        method(section.only("id", "title", "also").get("id").text(), section, main.scope(), flow))
                .orElse(new Method(
                        "main", MAIN_METHOD, List.of("podstawowa"), Condition.ALWAYS, List.of(), Deferred.of(flow))));
        file.entries("methods")
                .forEach((name, section) -> section.attempt(() -> {
                    section.only("title", "also", "when", "differs", "steps", "results");
                    Flow other = new FlowReader(parts, kinds).readOther(id, name, section, main, flow.results());
                    methods.add(method(name, section, main.scope(), other));
                }));
        return new TopicDefinition(
                id,
                file.words("title").orElse(Text.verbatim(id)),
                file.words("problem"),
                main.givens(),
                List.copyOf(methods),
                wanted(file, flow),
                Deferred.from(() -> DisplayReader.illustration(file)),
                Deferred.from(() -> DisplayReader.exploration(file)));
    }

    private static List<Name> wanted(Yaml file, Flow flow) {
        return file.items("wanted").stream()
                .map(word -> flow.results().stream()
                        .filter(result -> result.id().equals(word.text()))
                        .findFirst()
                        .orElseThrow(() -> word.error("course.result-wanted", word.text())))
                .toList();
    }

    /** Its condition and the results that differ are written in the names of the main method. */
    private static Method method(String id, Yaml section, Scope main, Flow flow) {
        if (!CourseFiles.isId(id)) {
            throw section.error("course.bad-id", id);
        }
        List<Name> differs = new ArrayList<>();
        for (Yaml step : section.items("differs")) {
            differs.add(main.declared(step.text()).orElseThrow(() -> step.error("course.step-wanted", step.text())));
        }
        return new Method(
                id,
                section.words("title").orElse(Text.verbatim(id)),
                section.texts("also"),
                section.find("when").map(when -> when.as(main::condition)).orElse(Condition.ALWAYS),
                differs,
                Deferred.of(flow));
    }
}
