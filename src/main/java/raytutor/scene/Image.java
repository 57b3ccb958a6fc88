package raytutor.scene;

/** A rendered picture. */
public final class Image {
    private final Size size;
    private final int[] pixels;

    Image(Size size) {
        this.size = size;
        pixels = new int[size.width() * size.height()];
    }

    public Size size() {
        return size;
    }

    /** As 0xRRGGBB, counted from the top left. */
    public int rgb(int column, int row) {
        return pixels[row * size.width() + column];
    }

    void set(int column, int row, int rgb) {
        pixels[row * size.width() + column] = rgb;
    }
}
