package raytutor.figure;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import raytutor.formula.Shape;

/** A picture that a topic can ask for, with the parts that it draws. One marked ? may be left out. */
record Kind(String id, BiConsumer<Parts, Sketch> picture, String vectors, String numbers, String colours) {
    static final List<Kind> ALL = List.of(
            new Kind("normalize", VectorPictures::normalize, "V A? B? V_hat?", "length?", ""),
            new Kind("angle", VectorPictures::angle, "A B", "theta?", ""),
            new Kind("cross", VectorPictures::cross, "A B cross", "", ""),
            new Kind("ray-point", RayPicture::draw, "O D P?", "t", ""),
            new Kind("sphere", SpherePictures::section, "O D C L? P?", "r t0? t1? t?", ""),
            new Kind("sphere-distance", SpherePictures::distance, "", "r d delta?", ""),
            new Kind(
                    "camera",
                    CameraPictures::basis,
                    "eye target up_world forward right up forward_raw? right_raw?",
                    "",
                    ""),
            new Kind(
                    "pixel",
                    CameraPictures::pixel,
                    "eye target forward right up P D_final? D_raw? forward_raw? right_raw?",
                    "viewport_width viewport_height s t W? H? i? j?",
                    ""),
            new Kind("plane", PlanePicture::draw, "O D N Q to_plane? P?", "t?", ""),
            new Kind("triangle", TrianglePicture::draw, "O D A B C edge1? edge2? s? P?", "u? v? t?", ""),
            new Kind("lambert", ShadingPicture::draw, "P N Lpos N_hat? L? L_raw?", "n_dot_l?", "diffuse?"),
            new Kind(
                    "shading",
                    ShadingPicture::draw,
                    "P N Lpos eye N_hat? L? V? H? L_raw? V_raw? H_raw?",
                    "n_dot_l? n_dot_h?",
                    "ambient? diffuse? specular? color?"),
            new Kind(
                    "transformed-sphere",
                    TransformPictures::sphere,
                    "S c translate S_local c_local P? N?",
                    "t0? t1? t?",
                    ""),
            new Kind("transformed-plane", TransformPictures::plane, "S c translate S_local c_local P? N?", "t?", ""));

    /** What plays it is the topic's name of the same spelling, unless the topic's file says otherwise. */
    record Part(String id, Shape shape, boolean needed) {
        boolean takes(Shape other) {
            return shape == Shape.COLOUR || (shape == Shape.VECTOR ? other == shape : other.isScalar());
        }
    }

    static Optional<Kind> of(String id) {
        return ALL.stream().filter(kind -> kind.id().equalsIgnoreCase(id)).findFirst();
    }

    List<Part> parts() {
        return Stream.of(parts(vectors, Shape.VECTOR), parts(numbers, Shape.NUMBER), parts(colours, Shape.COLOUR))
                .flatMap(parts -> parts)
                .toList();
    }

    private static Stream<Part> parts(String words, Shape shape) {
        return Stream.of(words.split(" "))
                .filter(word -> !word.isEmpty())
                .map(word -> new Part(word.replace("?", ""), shape, !word.endsWith("?")));
    }

    void draw(Parts parts, Sketch sketch) {
        if (parts().stream().filter(Part::needed).map(Part::id).allMatch(parts::has)) {
            picture.accept(parts, sketch);
        }
    }
}
