package raytutor.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import raytutor.language.BadInput;
import raytutor.language.TextFiles;

/** Writes a file whole or not at all: a failure leaves what was there before. */
public final class SafeFile {
    private SafeFile() {}

    /** Something that can be written. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses a name that cannot be a file's, for whoever would rather know before the work is done. */
    public static void check(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(file)) {
            throw BadInput.of("output.is-folder", file);
        } else if (!Files.isDirectory(folder)) {
            throw BadInput.of("output.no-folder", folder);
        }
    }

    public static void write(Path file, Content content) {
        check(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe must not be replaced by a file.
                writeStraight(file, content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw BadInput.of("output.cannot-write", file, TextFiles.cause(e));
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            // Moving a file over it would pass by the protection.
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling(".raytutor-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try {
            Files.createFile(draft);
            if (exists && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            writeStraight(draft, content);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeStraight(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE))) {
            content.writeTo(out);
        }
    }
}
