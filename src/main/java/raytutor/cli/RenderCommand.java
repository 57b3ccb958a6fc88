package raytutor.cli;

import picocli.CommandLine.Command;

@Command
final class RenderCommand implements Subcommand {
    @Override
    public int run(Options options) {
        throw new UnsupportedOperationException("render");
    }
}
