- id: example-1
  topic: face-normal
  title: {en: A sloping roof, pl: Pochyły dach}
  givens: {A: "(1, 2, 1)", B: "(3, 1, 1)", C: "(3, 3, −1)"}

- id: tile
  topic: face-normal
  title: {en: A floor tile, pl: Płytka podłogowa}
  givens: {A: "(0, 2, 0)", B: "(0, 2, 3)", C: "(4, 2, 0)"}
  takeaway:
    en: All three corners have y = 2, so N lies along y, and d is that height. The winding alone decides between up and down.
    pl: Wszystkie wierzchołki mają y = 2, więc N leży wzdłuż osi y, a d jest tą wysokością. O tym, czy wskazuje w górę, decyduje sama kolejność.

- id: turned-over
  topic: face-normal
  title: {en: Two corners swapped, pl: Zamiana dwóch wierzchołków}
  givens: {A: "(0, 2, 0)", B: "(4, 2, 0)", C: "(0, 2, 3)"}
  takeaway:
    en: This is meshes/tile with B and C swapped. N and d change their signs, while the area and the plane stay the same.
    pl: To meshes/tile po zamianie B z C. N i d zmieniają znak, a pole i płaszczyzna zostają te same.

- id: sliver
  topic: face-normal
  title: {en: A sliver, pl: Wąska drzazga}
  givens: {A: "(1, 0, 2)", B: "(7, 4, −1)", C: "(8, 4, −1)"}
  results: [N, area]
  takeaway:
    en: Long edges need not make a large triangle. The cross product counts only how far they part.
    pl: Długie krawędzie nie muszą dawać dużego trójkąta. Iloczyn wektorowy liczy tylko to, jak bardzo się rozchodzą.

- id: example-2
  topic: barycentric
  title: {en: A smooth normal, pl: Wygładzona normalna}
  givens:
    A: (1, 1, 0)
    B: (5, 1, 0)
    C: (3, 6, 0)
    P: (3.4, 2, 0)
    NA: (−0.6, 0, 0.8)
    NB: (0.8, 0, 0.6)
    NC: (0, 0.8, 0.6)

- id: weights
  topic: barycentric
  title: {en: A triangle at a slant, pl: Trójkąt ustawiony ukośnie}
  givens: {A: "(4, 0, 0)", B: "(0, 4, 0)", C: "(0, 0, 2)", P: "(1, 2, 0.5)"}
  results: [u, v, w, outcome]
  takeaway:
    en: The weights do not care how the triangle lies in space. B has half, so P is halfway from the edge AC to B.
    pl: Wagi nie zależą od ułożenia trójkąta w przestrzeni. B ma połowę, więc P leży w połowie drogi od krawędzi AC do B.

- id: decal
  topic: barycentric
  title: {en: A place in the texture, pl: Miejsce na teksturze}
  givens:
    A: (0, 0, 0)
    B: (5, 0, 0)
    C: (0, 0, 4)
    P: (1, 0, 2)
    uvA: (0.5, 0.1)
    uvB: (1, 0.1)
    uvC: (0.7, 0.9)
  takeaway:
    en: The weights are 0.2 and 0.5, yet the texture is read at (0.7, 0.5). The two pairs share only their letters.
    pl: Wagi wynoszą 0,2 i 0,5, a teksturę odczytujemy w punkcie (0,7; 0,5). Obie pary łączą tylko litery.

- id: seam
  topic: barycentric
  title: {en: On a shared edge, pl: Na wspólnej krawędzi}
  givens:
    A: (0, 0, 0)
    B: (4, 0, 0)
    C: (0, 4, 0)
    P: (3, 1, 0)
    NA: (−1, −1, 1)
    NB: (3, 0, 4)
    NC: (0, 3, 4)
  results: [outcome, N]
  takeaway:
    en: On the edge BC, A has no say. The neighbouring triangle finds the same normal there, so no crease shows.
    pl: Na krawędzi BC wierzchołek A ma wagę 0. Sąsiedni trójkąt wyznaczy tam tę samą normalną, więc nie widać załamania.

- id: beyond
  topic: barycentric
  title: {en: "Are u and v enough?", pl: "Czy u i v wystarczą?"}
  givens: {A: "(0, 0, 1)", B: "(4, 0, 1)", C: "(0, 2, 1)", P: "(3, 1.5, 1)"}
  results: [u, v, w, outcome]
  takeaway:
    en: u and v both lie between 0 and 1, but together they leave A less than nothing. P is beyond the edge BC.
    pl: u i v mieszczą się między 0 a 1, ale razem zostawiają dla A mniej niż zero. P leży za krawędzią BC.

- id: signs
  topic: barycentric
  title: {en: Areas with a sign, pl: Pola ze znakiem}
  givens: {A: "(1, 1, 0)", B: "(5, 1, 0)", C: "(1, 5, 0)", P: "(0, −1, 0)"}
  results: [u, v, w, outcome]
  takeaway:
    en: Plain areas would give 0.25 and 0.5, and a point inside. Only the dot product with n shows that both parts are turned over.
    pl: Zwykłe pola dałyby 0,25 i 0,5, czyli punkt wewnątrz. Dopiero iloczyn skalarny z n pokazuje, że obie części są odwrócone.
