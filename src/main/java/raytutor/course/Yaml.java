package raytutor.course;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;
import raytutor.language.BadInput;
import raytutor.language.Language;
import raytutor.language.Spelling;
import raytutor.language.Text;
import raytutor.language.TextFiles;

/** A place in a YAML file. Every value stays the text that was typed, and every fault names its file and line. */
public record Yaml(String file, Node node) {
    public static final int MAX_ALIASES = 50;

    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setSchema(new FailsafeSchema())
            .setMaxAliasesForCollections(MAX_ALIASES)
            .build();

    public static Yaml read(Path file) {
        String text;
        try {
            text = TextFiles.read(file);
        } catch (BadInput unreadable) {
            throw new CourseError(file.toString(), 0, unreadable.text());
        }
        return parse(file.toString(), text);
    }

    public static Yaml parse(String file, String text) {
        try {
            return new Compose(SETTINGS)
                    .composeString(text)
                    .map(root -> new Yaml(file, root))
                    .orElseThrow(() -> new CourseError(file, 0, Text.of("course.empty")));
        } catch (MarkedYamlEngineException e) {
            throw new CourseError(file, line(e.getProblemMark()), Text.of("course.not-yaml", e.getProblem()));
        } catch (YamlEngineException e) {
            throw new CourseError(file, 0, Text.of("course.not-yaml", requireNonNullElse(e.getMessage(), "")));
        } catch (StackOverflowError theLibraryHasNoLimitOfItsOwn) {
            throw new CourseError(file, 0, Text.of("course.too-deep"));
        }
    }

    public int line() {
        return line(node.getStartMark());
    }

    private static int line(Optional<Mark> mark) {
        return mark.map(place -> place.getLine() + 1).orElse(0);
    }

    public CourseError error(Text fault) {
        return new CourseError(file, line(), fault);
    }

    public CourseError error(String key, Object... arguments) {
        return error(Text.of(key, arguments));
    }

    public boolean isText() {
        return node instanceof ScalarNode;
    }

    public String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue().strip();
        }
        throw error("course.text-wanted");
    }

    /** The text as read by a reader that knows nothing of files, whose complaint gets this place. */
    public <T> T as(Function<String, T> reader) {
        String text = text();
        try {
            return reader.apply(text);
        } catch (CourseError alreadyPlaced) {
            throw alreadyPlaced;
        } catch (BadInput fault) {
            throw error(fault.text());
        }
    }

    public int whole(int least, int most) {
        int number = text().matches("\\d{1,9}") ? Integer.parseInt(text()) : least - 1;
        if (number < least || number > most) {
            throw error("course.whole-wanted", least, most);
        }
        return number;
    }

    /** A list's items. A single item needs no list around it. */
    public List<Yaml> items() {
        if (!(node instanceof SequenceNode list)) {
            return List.of(this);
        }
        List<Yaml> items = new ArrayList<>();
        for (Node item : list.getValue()) {
            items.add(new Yaml(file, item));
        }
        return items;
    }

    public Map<String, Yaml> entries() {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        for (NodeTuple pair : pairs()) {
            Yaml key = new Yaml(file, pair.getKeyNode());
            if (entries.put(key.text(), new Yaml(file, pair.getValueNode())) != null) {
                throw key.error("course.key-twice", key.text());
            }
        }
        return entries;
    }

    private List<NodeTuple> pairs() {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        throw error("course.keys-wanted");
    }

    /** Refuses any other key. */
    public Yaml only(String... keys) {
        List<String> known = List.of(keys);
        for (NodeTuple pair : pairs()) {
            Yaml key = new Yaml(file, pair.getKeyNode());
            if (!known.contains(key.text())) {
                throw key.error(Text.of("course.unknown-key", key.text(), String.join(", ", known))
                        .then(Spelling.suggestion(key.text(), known)));
            }
        }
        return this;
    }

    public Optional<Yaml> find(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public Yaml get(String key) {
        return find(key).orElseThrow(() -> error("course.key-missing", key));
    }

    public List<Yaml> items(String key) {
        return find(key).map(Yaml::items).orElse(List.of());
    }

    public Map<String, Yaml> entries(String key) {
        return find(key).map(Yaml::entries).orElse(Map.of());
    }

    public List<String> texts(String key) {
        return items(key).stream().map(Yaml::text).toList();
    }

    public boolean flag(String key) {
        Optional<Yaml> flag = find(key);
        if (flag.isPresent() && !List.of("true", "false").contains(flag.get().text())) {
            throw flag.get().error("course.flag-wanted");
        }
        return flag.isPresent() && flag.get().text().equals("true");
    }

    /** The words under a key: one text for every language, or a text under {@code en} and under {@code pl}. */
    public Optional<Text> words(String key) {
        return find(key)
                .map(words -> words.isText()
                        ? Text.verbatim(words.text())
                        : words.only("en", "pl").words());
    }

    /** The words under this mapping's own {@code en} and {@code pl}. Either stands in for the other. */
    public Text words() {
        Map<Language, String> words = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            find(language.code()).ifPresent(text -> words.put(language, text.text()));
        }
        String any = words.values().stream().findFirst().orElseThrow(() -> error("course.words-wanted"));
        return language -> words.getOrDefault(language, any);
    }
}
