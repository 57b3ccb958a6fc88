package raytutor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import raytutor.document.Block;
import raytutor.document.Block.Paragraph;
import raytutor.document.Block.Role;
import raytutor.document.Block.Row;
import raytutor.document.Block.Table;
import raytutor.document.Block.Together;
import raytutor.document.Style;

/**
 * The help of a command, in the reader's language. The message file of the command's name has a line (help), a
 * paragraph (help-more) and its options (help--option).
 */
record Usage(Style style) {
    List<Block> of(CommandSpec command) {
        String name = command.name();
        String operands =
                command.positionalParameters().stream().map(Usage::label).collect(Collectors.joining(" "));
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Paragraph(Role.LABEL, command.qualifiedName() + " " + operands));
        blocks.add(new Paragraph(Role.PLAIN, style.say(name + ".help") + " " + style.say(name + ".help-more")));
        if (!command.subcommands().isEmpty()) {
            List<Row> commands = command.subcommands().keySet().stream()
                    .map(sub -> new Row(Role.PLAIN, List.of(sub, style.say(sub + ".help"))))
                    .toList();
            blocks.add(section("cli.commands", commands));
        }
        List<Row> options = new ArrayList<>();
        for (OptionSpec option : command.options()) {
            String owner = option.inherited() ? "raytutor" : name;
            options.add(new Row(Role.PLAIN, List.of(label(option), style.say(owner + ".help" + option.longestName()))));
        }
        blocks.add(section("cli.options", options));
        return blocks;
    }

    private Block section(String title, List<Row> rows) {
        return new Together(List.of(style.paragraph(Role.LABEL, title), new Table(List.of(), rows)));
    }

    static String label(ArgSpec argument) {
        String value = argument.paramLabel().replace("%%", "%");
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names()) + (option.arity().max() == 0 ? "" : " " + value);
        }
        return value + (argument.isMultiValue() ? "..." : "");
    }
}
