package raytutor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import raytutor.cli.Host;
import raytutor.cli.Main;
import raytutor.language.Language;

/** One run of the program within the test's process. */
public record Run(int status, String out, String err) {
    public static Run of(String... arguments) {
        return piping("", arguments);
    }

    public static Run piping(String input, String... arguments) {
        return in(Path.of("target", "unused-home"), Clock.systemUTC(), input, arguments);
    }

    /** With progress kept in the given folder. */
    public static Run in(Path home, Clock clock, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Host host = new Host(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, UTF_8),
                Map.of("RAYTUTOR_HOME", home.toString()),
                Language.EN,
                false,
                clock);
        int status = Main.run(host, arguments);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public List<JsonObject> json() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** The output with its wrapping undone. */
    public String prose() {
        return out.replaceAll("\\s+", " ");
    }
}
