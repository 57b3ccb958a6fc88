package raytutor.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The tutor, opened on fresh variants. */
@Command
final class PracticeCommand implements Subcommand {
    @Parameters(paramLabel = "TOPIC", arity = "0..2")
    private List<String> words = List.of();

    @Override
    public int run(Options options) throws IOException {
        return Tutoring.run(options, Optional.of("practice " + String.join(" ", words)));
    }
}
