package raytutor.scene;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import raytutor.language.BadInput;

/** An image's size in pixels. */
public record Size(int width, int height) {
    /** The largest image takes 64 MB, and as much again while it is written. */
    public static final int MAX_SIDE = 4096;

    private static final Pattern WRITTEN = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    /** From 800x450. */
    public static Size parse(String text) {
        Matcher written = WRITTEN.matcher(text);
        if (written.matches()) {
            Size size = new Size(Integer.parseInt(written.group(1)), Integer.parseInt(written.group(2)));
            if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= MAX_SIDE) {
                return size;
            }
        }
        throw BadInput.of("render.bad-size", text, MAX_SIDE);
    }

    /** Of the same proportions, or as near as whole pixels come, with no side longer than this. */
    public Size within(int side) {
        double shrink = Math.min(1, (double) side / Math.max(width, height));
        return new Size((int) Math.max(1, Math.round(width * shrink)), (int) Math.max(1, Math.round(height * shrink)));
    }
}
