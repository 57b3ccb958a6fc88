# One pixel of a scene, from the camera to its 8-bit colour. A topic borrows this flow and lists its objects; so does a
# scene file, whose picture is this flow taken for every pixel.
title: {en: One pixel of a scene, pl: Jeden piksel sceny}

givens:
  Lpos:
    shape: vector
    also: [light, light_pos, light_position, światło]
    en: the light's position
    pl: pozycja światła
  I: {shape: number, default: "1", also: [intensity, natężenie], en: the light's intensity, pl: natężenie światła}
  Ia: {shape: number, default: "1", en: the ambient intensity, pl: natężenie światła otoczenia}
  background: {shape: colour, default: "0", also: [bg, tło], en: the colour where nothing is hit, pl: kolor tła}

steps:
  - require: I ≥ 0
    en: I cannot be negative.
    pl: I nie może być ujemne.
  - require: Ia ≥ 0
    en: Ia cannot be negative.
    pl: Ia nie może być ujemne.
  - require: 0 ≤ background ≤ 1
    en: &channel A colour's channels run from 0 to 1. Divide an 8-bit value by 255.
    pl: &channel-pl Kanały koloru przyjmują wartości od 0 do 1. Wartość 8-bitową podziel przez 255.

  # t and P are kept for the hit, and H for the halfway vector.
  - use: pixel
    title: {en: The pixel's ray, pl: Promień piksela}
    rename: {W: width, H: height, t: t_view, P: P_view}

  - with: {eye: eye, ray: D_final}
    each:
      givens:
        kd: {shape: colour, also: [albedo, color, colour, kolor], en: the diffuse colour, pl: kolor rozproszenia}
        ks: {shape: colour, default: "0", en: the highlight's colour, pl: kolor odblasku}
        shininess: {shape: number, default: "16", also: [połysk], en: how tight the highlight is, pl: skupienie odblasku}
        ka: {shape: colour, default: "0.1", en: the ambient colour, pl: kolor w świetle otoczenia}
      steps:
        - {require: 0 ≤ kd ≤ 1, en: *channel, pl: *channel-pl}
        - {require: 0 ≤ ks ≤ 1, en: *channel, pl: *channel-pl}
        - {require: 0 ≤ ka ≤ 1, en: *channel, pl: *channel-pl}
        - {require: shininess ≥ 0, en: shininess cannot be negative., pl: shininess nie może być ujemne.}
        - kind:
            sphere:
              use: sphere
              title: {en: a sphere, pl: sfera}
              with: &workbook-ray {O: eye, D: ray}
              before: hit-point
            plane:
              use: plane
              title: {en: a plane, pl: płaszczyzna}
              with: *workbook-ray
              before: hit-point
            triangle:
              use: triangle
              title: {en: a triangle, pl: trójkąt}
              with: *workbook-ray
              before: hit-point
            transformed-sphere:
              use: transformed-sphere
              title: {en: a transformed sphere, pl: przekształcona sfera}
              with: &textbook-ray {S: eye, c: ray}
              before: world-point
            transformed-plane:
              use: transformed-plane
              title: {en: a transformed plane, pl: przekształcona płaszczyzna}
              with: *textbook-ray
              before: world-point

  - section: {en: The nearest hit, pl: Najbliższe trafienie}

  - name: t
    also: [t_hit, t_min, t_nearest]
    least: t
    title: {en: The smallest t, pl: Najmniejsze t}
    idea:
      en: Of the objects that the ray hits, the nearest hides the others.
      pl: Spośród trafionych obiektów najbliższy zasłania pozostałe.
    mistakes:
      hidden-object:
        formula: t
        when: t > 0
        en: That hit is hidden behind a nearer one. Take the smallest t.
        pl: To trafienie jest zasłonięte przez bliższe. Weź najmniejsze t.

  - use: hit-point
    with: {O: eye, D: D_final, D_raw: D_raw, t: t}

  - with: {P: P}
    chosen:
      steps:
        - section: {en: the normal, pl: normalna}
        - kind:
            sphere:
              name: N
              formula: (P − C)/r
              title: {en: The sphere's normal, pl: Normalna sfery}
              idea:
                en: It points from the centre to the hit. That way is r long, so divide by r.
                pl: Wskazuje od środka do punktu trafienia. Ten odcinek ma długość r, więc podziel go przez r.
              mistakes:
                reversed:
                  formula: (C − P)/r
                  en: That points into the sphere. The normal runs from the centre to the hit.
                  pl: Ten wektor wskazuje do wnętrza sfery. Normalna biegnie od środka do punktu trafienia.
                not-normalised:
                  formula: P − C
                  en: That is r long. Divide it by r.
                  pl: Ten wektor ma długość r. Podziel go przez r.
            plane: []
            triangle:
              - name: N_raw
                formula: edge1 × edge2
                title: {en: Perpendicular to both edges, pl: Wektor prostopadły do obu krawędzi}
                idea:
                  en: The cross product of two edges is perpendicular to the whole triangle.
                  pl: Iloczyn wektorowy dwóch krawędzi jest prostopadły do całego trójkąta.
              - name: N
                formula: N_raw/|N_raw|
                title: {en: The triangle's normal, pl: Normalna trójkąta}
                idea:
                  en: Divide each component by the length.
                  pl: Podziel każdą współrzędną przez długość.
            transformed-sphere: {use: transformed-sphere, after: world-point}
            transformed-plane: {use: transformed-plane, after: world-point}
    gives: {N_out: N, kd: kd, ks: ks, shininess: shininess, ka: ka}

  - name: N
    also: [normal, normalna]
    when: N_out·D_final > 0
    formula: −N_out
    title: &facing {en: The normal that faces the camera, pl: Normalna zwrócona do kamery}
    idea:
      en: The normal points along the ray, so the camera sees the surface's back. Turn the normal around.
      pl: Normalna wskazuje zgodnie z promieniem, więc kamera widzi tył powierzchni. Odwróć normalną.
    mistakes:
      back-face:
        formula: N_out
        en: That normal points away from the camera, as its dot product with the ray is positive. Turn it around.
        pl: Ta normalna jest odwrócona od kamery, bo jej iloczyn skalarny z kierunkiem promienia jest dodatni. Odwróć ją.
  - name: N
    formula: N_out
    title: *facing
    idea:
      en: The object's normal points against the ray already, so it stays as it is.
      pl: Normalna obiektu wskazuje już przeciwnie do promienia, więc zostaje bez zmian.

  - use: shading
    when: t > 0
    title: {en: Shading, pl: Cieniowanie}

  - name: color
    formula: background
    title: {en: Nothing is hit, pl: Nic nie zostało trafione}
    idea:
      en: What does a ray see when it hits nothing?
      pl: Co widzi promień, który w nic nie trafia?

  - name: color8
    symbol: color_8bit
    also: [rgb8, rgb_8bit, colour8, colour_8bit, kolor8, kolor_8bit, pixel, piksel]
    formula: round(255·min(color, 1))
    title: {en: The 8-bit colour, pl: Kolor 8-bitowy}
    idea:
      en: Clamp each channel to 1, multiply it by 255, and round to the nearest whole number.
      pl: Przytnij każdy kanał do 1, pomnóż go przez 255 i zaokrąglij do najbliższej liczby całkowitej.
    mistakes:
      not-clamped:
        formula: round(255·color)
        en: A channel is above 255, which a byte cannot hold. Clamp the colour to 1 first.
        pl: Kanał przekracza 255, a tyle nie zmieści się w bajcie. Najpierw przytnij kolor do 1.
      cut-off:
        formula: floor(255·min(color, 1))
        en: The fraction is cut off, as a cast to int does. Round to the nearest whole number.
        pl: Część ułamkowa została obcięta, jak przy rzutowaniu na int. Zaokrąglij do najbliższej liczby całkowitej.
      gamma:
        formula: round(255·(√min(color_x, 1), √min(color_y, 1), √min(color_z, 1)))
        en: That takes the square root, as a gamma correction. The workbook has none.
        pl: Tu wzięto pierwiastek, jak przy korekcji gamma. W zeszycie jej nie ma.

  - result:
      en: The pixel in column {i} and row {j} gets the colour {color8}.
      pl: Piksel w kolumnie {i} i wierszu {j} dostaje kolor {color8}.

results: [D_final, t, P, N, color, color8]
