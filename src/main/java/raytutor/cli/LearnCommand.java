package raytutor.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import raytutor.document.Block;
import raytutor.document.Document;
import raytutor.document.Lesson;
import raytutor.document.Style;
import raytutor.output.Format;

/** Lessons and the glossary. */
@Command
final class LearnCommand implements Subcommand {
    @Parameters(paramLabel = "CHAPTER|TERM", arity = "0..*")
    private List<String> words = List.of();

    @Override
    public int run(Options options) throws IOException {
        Format format = options.format(Format.PRINTS);
        Style style = options.style();
        List<Block> blocks = new Lesson(options.course(), style).about(String.join(" ", words));
        options.print(new Document(style.say("learn.title"), style.language(), blocks), format);
        return Main.OK;
    }
}
