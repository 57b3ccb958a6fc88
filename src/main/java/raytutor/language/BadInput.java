package raytutor.language;

import java.util.OptionalInt;

/** Something that a user typed or saved cannot be used. The text says why, and is all that they need to see. */
public class BadInput extends RuntimeException {
    private final transient Text text;
    private final int column;

    public BadInput(Text text) {
        this(text, -1);
    }

    /** Points at a place in the line, counted from 0. */
    public BadInput(Text text, int column) {
        // Readers try one reading after another, and a stack trace would cost more than the reading.
        super(null, null, false, false);
        this.text = text;
        this.column = column;
    }

    public static BadInput of(String key, Object... arguments) {
        return new BadInput(Text.of(key, arguments));
    }

    public Text text() {
        return text;
    }

    public OptionalInt column() {
        return column < 0 ? OptionalInt.empty() : OptionalInt.of(column);
    }

    @Override
    public String getMessage() {
        return text.in(Language.EN);
    }
}
