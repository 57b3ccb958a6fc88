package raytutor.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import raytutor.document.Document;

/** Writes a document in any of the print formats. */
public record Printer(TerminalText terminal, Paper paper) {
    /** The size of a page. */
    public enum Paper {
        A4,
        LETTER
    }

    public byte[] print(Document document, Format format) {
        return switch (format) {
            case TEXT -> terminal.write(document.blocks()).getBytes(UTF_8);
            default -> throw new IllegalArgumentException(format.word());
        };
    }
}
