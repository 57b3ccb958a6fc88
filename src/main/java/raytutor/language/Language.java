package raytutor.language;

import java.util.Locale;
import java.util.Optional;

/** A language that the tutor speaks, with its way of writing numbers. */
public enum Language {
    EN('.', ","),
    PL(',', ";");

    private final char decimalMark;
    private final String separator;

    Language(char decimalMark, String separator) {
        this.decimalMark = decimalMark;
        this.separator = separator;
    }

    public static Optional<Language> of(String code) {
        for (Language language : values()) {
            if (language.name().equalsIgnoreCase(code)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public Language other() {
        return this == EN ? PL : EN;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    public char decimalMark() {
        return decimalMark;
    }

    /** What stands between a vector's components, and between a spreadsheet's cells. */
    public String separator() {
        return separator;
    }
}
