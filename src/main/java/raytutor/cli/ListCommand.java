package raytutor.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import raytutor.course.Chapter;

/** Chapters and exercises, with progress. */
@Command
final class ListCommand implements Subcommand {
    @Parameters(paramLabel = "CHAPTER", arity = "0..*")
    private List<String> named = List.of();

    @Override
    public int run(Options options) throws IOException {
        List<Chapter> chapters = named.isEmpty()
                ? options.course().chapters()
                : named.stream().map(options.course()::chapterNamed).toList();
        return ProgressCommand.print(options, chapters, overview -> overview.list(chapters));
    }
}
