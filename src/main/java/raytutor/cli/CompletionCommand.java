package raytutor.cli;

import java.io.IOException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import raytutor.course.Course;

/** A script with which bash and zsh complete commands, options and the course's ids. */
@Command
final class CompletionCommand implements Subcommand {
    @Override
    public int run(Options options) throws IOException {
        Course course = options.course();
        CommandLine line = Commands.parser(new Options(options.host), Commands.NAMES);
        line.getSubcommands().forEach((name, command) -> {
            switch (name) {
                case "list", "learn" -> offer(course.chapterIds(), command.getCommandSpec());
                case "practice" -> offer(course.topicIds(), command.getCommandSpec());
                case "solve", "explore", "worksheet" -> offer(course.ids(), command.getCommandSpec());
                default -> {}
            }
        });
        // As it comes, the script turns the shell's own completion of file names off.
        options.write(AutoComplete.bash("raytutor", line).replace("compopt +o default", "compopt -o default"));
        return Main.OK;
    }

    /** A teacher's id that the shell would take for code is left out. */
    private static void offer(List<String> ids, CommandSpec command) {
        PositionalParamSpec operands = command.positionalParameters().get(0);
        command.remove(operands);
        command.addPositional(operands.toBuilder()
                .completionCandidates(ids.stream()
                        .filter(id -> id.matches("[\\p{L}\\d/_.-]+"))
                        .distinct()
                        .toList())
                .build());
    }
}
