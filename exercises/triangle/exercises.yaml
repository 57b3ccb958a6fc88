- id: example-1
  topic: triangle
  title: {en: Möller–Trumbore from start to finish, pl: Möller–Trumbore od początku do końca}
  givens:
    O: (1, 1, 5)
    D: (0, 0, −1)
    A: (0, 0, 0)
    B: (4, 0, 0)
    C: (0, 3, 0)
  results: [u, v, t, P]

- id: moved
  topic: triangle
  title: {en: A triangle that lies elsewhere, pl: Trójkąt poza początkiem układu}
  givens:
    O: (3, 3, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      Everything is measured from A: both edges, and s. So u and v are not x and y, but shares of the edges: P = A +
      0.25·edge1 + 0.5·edge2.
    pl: >-
      Wszystko mierzymy od A: obie krawędzie oraz s. Dlatego u i v to nie x i y, tylko udziały krawędzi: P = A +
      0,25·edge1 + 0,5·edge2.

- id: left
  topic: triangle
  title: {en: Aiming to the left, pl: Celujemy w lewo}
  givens:
    O: (1, 3, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      A negative u settles it, and q, v and t are never computed. Most rays miss most triangles, so leaving early is
      what makes the method fast.
    pl: >-
      Ujemne u rozstrzyga sprawę, więc q, v i t w ogóle nie liczymy. Większość promieni mija większość trójkątów i to
      wczesne kończenie czyni tę metodę szybką.

- id: right
  topic: triangle
  title: {en: Aiming to the right, pl: Celujemy w prawo}
  givens:
    O: (7, 2, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      u > 1 settles it before v is known: a negative v fails its own test, and any other makes u + v > 1.
    pl: >-
      u > 1 rozstrzyga sprawę, zanim poznamy v: ujemne v odpadnie w swoim teście, a każde inne da u + v > 1.

- id: low
  topic: triangle
  title: {en: Aiming low, pl: Celujemy nisko}
  givens:
    O: (3, 0, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      0 ≤ u ≤ 1 only puts the point in an endless strip along edge2. Each edge has a test of its own, and v < 0 is the
      far side of AB.
    pl: >-
      0 ≤ u ≤ 1 umieszcza punkt tylko w nieskończonym pasie wzdłuż edge2. Każda krawędź ma własny test, a v < 0 to
      druga strona krawędzi AB.

- id: high
  topic: triangle
  title: {en: Aiming high, pl: Celujemy wysoko}
  givens:
    O: (5, 4, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      u and v are each between 0 and 1, and still the ray misses. It meets the other half of the parallelogram, which
      only u + v ≤ 1 cuts off.
    pl: >-
      Zarówno u, jak i v leży między 0 a 1, a mimo to promień mija trójkąt. Przechodzi przez drugą połowę
      równoległoboku, którą odcina dopiero warunek u + v ≤ 1.

- id: borderline
  topic: triangle
  title: {en: A borderline case, pl: Przypadek graniczny}
  givens:
    O: (3.5, 4, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      u + v = 1 is the edge BC, and edges count as hits. If they did not, rays would slip through the seams between a
      mesh's triangles.
    pl: >-
      u + v = 1 to krawędź BC, a krawędzie liczą się jako trafienie. Inaczej promienie przeciekałyby przez szwy między
      trójkątami siatki.

- id: weights
  topic: triangle
  title: {en: Reading the weights, pl: Co mówią wagi}
  givens:
    O: (5, 1, 1)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      u = 1 and v = 0 give all the weight to B, so the ray hits that very vertex. The same weights blend the vertices'
      colours and normals across a triangle.
    pl: >-
      u = 1 i v = 0 oddają całą wagę punktowi B, więc promień trafia dokładnie w ten wierzchołek. Tymi samymi wagami
      miesza się kolory i normalne wierzchołków.

- id: other-side
  topic: triangle
  title: {en: From the other side, pl: Z drugiej strony}
  givens:
    O: (3, 3, −6)
    D: (0, 0, 1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      det < 0 tells you that the ray sees the back face. The numerators change sign with it, so u and v are those of
      triangle/moved, and the hit stands.
    pl: >-
      det < 0 mówi, że promień widzi tylną ścianę. Liczniki zmieniają znak razem z nim, więc u i v są takie jak w
      triangle/moved, a trafienie pozostaje trafieniem.

- id: all-tests
  topic: triangle
  title: {en: Every test in turn, pl: Wszystkie testy po kolei}
  givens:
    O: (3, 3, −6)
    D: (0, 0, −1)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      u and v say where the line meets the plane, and know nothing of ahead or behind. Only t > 0, the last test,
      tells the ray from its line.
    pl: >-
      u i v mówią, gdzie prosta przebija płaszczyznę, ale nie odróżniają przodu od tyłu. Dopiero ostatni test, t > 0,
      odróżnia promień od prostej.

- id: glide
  topic: triangle
  title: {en: What det is for, pl: Po co jest det}
  givens:
    O: (0, 2, 1)
    D: (0.6, 0.8, 0)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: det plays the part that N·D has for a plane. u, v and t are all divided by it, so it is tested first.
    pl: >-
      det odgrywa tę samą rolę co N·D dla płaszczyzny. Dzielimy przez niego u, v i t, więc sprawdzamy go na samym
      początku.

- id: skim
  topic: triangle
  title: {en: A ray from the side, pl: Promień z boku}
  givens:
    O: (−1, 2, −2)
    D: (1, 0, 0)
    A: (1, 1, −2)
    B: (5, 1, −2)
    C: (3, 5, −2)
  takeaway:
    en: >-
      This ray runs right across the triangle, within its plane. Seen edge on, a triangle covers no area of the
      picture, so det = 0 ends the test here too.
    pl: >-
      Ten promień biegnie przez sam trójkąt, w jego płaszczyźnie. Trójkąt widziany z boku nie zajmuje na obrazie
      żadnego pola, więc det = 0 i tutaj kończy test.

- id: tilted
  topic: triangle
  title: {en: Nothing along an axis, pl: Nic nie leży wzdłuż osi}
  givens:
    O: (1, −1, 7)
    D_raw: (0, 3, −4)
    A: (1, 0, 1)
    B: (5, 0, 5)
    C: (−1, 4, 3)
  takeaway:
    en: >-
      With few zeros to hide behind, every component of h and q counts. The barycentric check reaches P by a second
      road, so it vouches for u, v and t at once.
    pl: >-
      Gdy brakuje zer, liczy się każda współrzędna h i q. Sprawdzenie barycentryczne dochodzi do P drugą drogą, więc
      potwierdza naraz u, v i t.
