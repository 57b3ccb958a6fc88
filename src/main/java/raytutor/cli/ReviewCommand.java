package raytutor.cli;

import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;

/** The tutor, opened on what is due. */
@Command
final class ReviewCommand implements Subcommand {
    @Override
    public int run(Options options) throws IOException {
        return Tutoring.run(options, Optional.of("review"));
    }
}
