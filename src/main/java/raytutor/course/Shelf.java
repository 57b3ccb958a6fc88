package raytutor.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import raytutor.language.Text;
import raytutor.language.TextFiles;

/** Where course files lie: packed into the program, or in a teacher's folder. */
public sealed interface Shelf {
    /** The folder of what topics share. It is no chapter. */
    String COMMON = "common";

    /** The chapters in order, each with the ids of its topics. */
    Map<String, List<String>> contents();

    /** A chapter's file, by its name without the ending. */
    Optional<Yaml> file(String chapter, String name);

    static Yaml common(String name) {
        return new Packed().file(COMMON, name).orElseThrow();
    }

    /** Ids end up in file names, on the command line and in sheets, so they are plain. */
    static boolean isId(String text) {
        return !text.isEmpty()
                && Character.isLetterOrDigit(text.charAt(0))
                && text.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '-' || c == '_');
    }

    private static Map<String, List<String>> contents(Yaml index) {
        Map<String, List<String>> contents = new LinkedHashMap<>();
        index.entries().keySet().forEach(chapter -> contents.put(chapter, index.texts(chapter)));
        return contents;
    }

    /** The program's own course. */
    record Packed() implements Shelf {
        @Override
        public Map<String, List<String>> contents() {
            return Shelf.contents(resource("exercises/course.yaml").orElseThrow());
        }

        @Override
        public Optional<Yaml> file(String chapter, String name) {
            return resource("exercises/" + chapter + "/" + name + ".yaml");
        }

        private static Optional<Yaml> resource(String path) {
            try (InputStream in = Packed.class.getResourceAsStream("/" + path)) {
                return in == null
                        ? Optional.empty()
                        : Optional.of(Yaml.parse(path, new String(in.readAllBytes(), UTF_8)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A folder of chapters, or a folder that is itself one chapter. */
    record Folder(Path root) implements Shelf {
        private static final List<String> ENDINGS = List.of(".yaml", ".yml");
        private static final List<String> NOT_TOPICS = List.of("chapter", "exercises");

        /** A folder with an index of its own is a whole course, and replaces the program's. */
        public boolean isWholeCourse() {
            return Files.exists(root.resolve("course.yaml"));
        }

        @Override
        public Map<String, List<String>> contents() {
            if (isWholeCourse()) {
                return Shelf.contents(Yaml.read(root.resolve("course.yaml")));
            }
            Map<String, List<String>> contents = new LinkedHashMap<>();
            for (Path folder : isOneChapter() ? List.of(root) : list(root)) {
                List<String> names = Files.isDirectory(folder) ? names(folder) : List.of();
                String chapter = nameOf(folder);
                if (!names.isEmpty() && !chapter.equals(COMMON)) {
                    if (!isId(chapter) || !names.stream().allMatch(Shelf::isId)) {
                        String bad = names.stream()
                                .filter(name -> !isId(name))
                                .findFirst()
                                .orElse(chapter);
                        throw new CourseError(folder.toString(), 0, Text.of("course.bad-id", bad));
                    }
                    contents.put(
                            chapter,
                            names.stream()
                                    .filter(name -> !NOT_TOPICS.contains(name))
                                    .toList());
                }
            }
            if (contents.isEmpty()) {
                throw new CourseError(root.toString(), 0, Text.of("course.no-chapters"));
            }
            return contents;
        }

        @Override
        public Optional<Yaml> file(String chapter, String name) {
            Path folder = isOneChapter() && chapter.equals(nameOf(root)) ? root : root.resolve(chapter);
            return ENDINGS.stream()
                    .map(ending -> folder.resolve(name + ending))
                    .filter(Files::exists)
                    .findFirst()
                    .map(Yaml::read);
        }

        private boolean isOneChapter() {
            return !isWholeCourse() && !names(root).isEmpty();
        }

        private static String nameOf(Path folder) {
            return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        }

        private static List<String> names(Path folder) {
            return list(folder).stream()
                    .map(Folder::nameOf)
                    .filter(name -> ENDINGS.stream().anyMatch(name::endsWith))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .toList();
        }

        private static List<Path> list(Path folder) {
            try (Stream<Path> files = Files.list(folder)) {
                return files.filter(file -> !nameOf(file).startsWith("."))
                        .sorted()
                        .toList();
            } catch (IOException e) {
                throw new CourseError(folder.toString(), 0, TextFiles.cause(e));
            }
        }
    }
}
