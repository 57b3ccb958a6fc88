package raytutor.document;

import java.util.List;
import raytutor.language.Language;

/** Something to read, as structure. Each format decides how it looks. */
public record Document(String title, Language language, List<Block> blocks) {}
