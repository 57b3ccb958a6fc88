package raytutor.cli;

import java.io.IOException;

/** A command. picocli fills in its fields, and {@link Usage} says where its help stands. */
interface Subcommand {
    /** Returns the exit status. */
    int run(Options options) throws IOException;
}
