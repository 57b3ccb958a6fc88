package raytutor.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import raytutor.language.BadInput;
import raytutor.language.Spelling;
import raytutor.language.Text;

/** Reads the command line, and runs the command that it names. */
final class Commands {
    static final List<String> NAMES = List.of(
            "list",
            "learn",
            "practice",
            "review",
            "progress",
            "solve",
            "check",
            "calc",
            "explore",
            "worksheet",
            "render",
            "validate",
            "completion");

    private Commands() {}

    private static Subcommand create(String name) {
        return switch (name) {
            case "list" -> new ListCommand();
            case "practice" -> new PracticeCommand();
            case "review" -> new ReviewCommand();
            case "progress" -> new ProgressCommand();
            case "solve" -> new SolveCommand();
            case "learn" -> new LearnCommand();
            case "check" -> new CheckCommand();
            case "calc" -> new CalcCommand();
            case "explore" -> new ExploreCommand();
            case "worksheet" -> new WorksheetCommand();
            case "render" -> new RenderCommand();
            case "validate" -> new ValidateCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    static int run(Options options, String... arguments) throws IOException {
        // Describing a command to picocli takes reflection, so only those that were mentioned are described.
        CommandLine line = parser(
                options, NAMES.stream().filter(List.of(arguments)::contains).toList());
        ParseResult parsed;
        try {
            parsed = line.parseArgs(arguments);
        } catch (ParameterException e) {
            throw new BadInput(explain(e).then(Text.of("cli.see-help")));
        }
        options.validate();
        if (options.version) {
            String version = Commands.class.getPackage().getImplementationVersion();
            options.write("raytutor " + requireNonNullElse(version, "") + "\n");
            return Main.OK;
        } else if (options.help) {
            Usage usage = new Usage(options.style());
            options.write(options.terminal()
                    .write(
                            parsed.hasSubcommand()
                                    ? usage.of(parsed.subcommand().commandSpec())
                                    : usage.of(parser(options, NAMES).getCommandSpec())));
            return Main.OK;
        }
        return parsed.hasSubcommand()
                ? ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(options)
                : Tutoring.run(options, Optional.empty());
    }

    static CommandLine parser(Options options, List<String> commands) {
        CommandLine line = new CommandLine(options);
        for (String name : commands) {
            // A formula may well start with a minus.
            line.addSubcommand(
                    name, new CommandLine(create(name)).setUnmatchedOptionsArePositionalParams(name.equals("calc")));
        }
        return line.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false);
    }

    private static Text explain(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            List<String> known = word.startsWith("-")
                    ? List.copyOf(
                            e.getCommandLine().getCommandSpec().optionsMap().keySet())
                    : NAMES;
            return Text.of("cli.unknown", word).then(Spelling.suggestion(word, known));
        } else if (e instanceof MissingParameterException missing) {
            return Text.of("cli.missing", Usage.label(missing.getMissing().get(0)));
        }
        return e.getArgSpec() == null
                ? Text.of("cli.unknown", String.valueOf(e.getMessage()))
                : Text.of("cli.unreadable-value", e.getValue(), Usage.label(e.getArgSpec()));
    }
}
