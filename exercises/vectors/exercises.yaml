- id: example-1
  topic: normalize
  title: {en: From two points to a unit vector, pl: Od dwóch punktów do wektora jednostkowego}
  givens:
    A: (3, 1, 4)
    B: (1, 1, 1)

- id: example-2
  topic: angle
  title: {en: The angle between two vectors, pl: Kąt między dwoma wektorami}
  givens:
    A: (2, −1, 3)
    B: (0, 4, −2)
  results: [dot, theta]
  misprints:
    "|A|·|B|": "16.74"

- id: direction
  topic: normalize
  title: {en: From B to A, pl: Od B do A}
  givens:
    A: (1, −2, 4)
    B: (3, 1, −2)
  takeaway:
    en: >-
      A − B ends at A: add it to B and you arrive there. B − A is just as long, so the length cannot tell you that you
      swapped them.
    pl: >-
      A − B kończy się w A: dodaj ten wektor do B, a tam właśnie dojdziesz. B − A ma tę samą długość, więc długość nie
      zdradzi, że kolejność jest odwrotna.

- id: moved
  topic: normalize
  title: {en: Two points far from home, pl: Dwa punkty daleko od środka układu}
  givens:
    A: (13, −4, 6)
    B: (11, −4, 3)
  takeaway:
    en: >-
      These are the points of vectors/example-1, both moved by (10, −5, 2). A translation moves points, and leaves the
      vector between them as it was.
    pl: >-
      To punkty z vectors/example-1, oba przesunięte o (10; −5; 2). Translacja przenosi punkty, a wektor między nimi
      zostawia bez zmian.

- id: short
  topic: normalize
  title: {en: A short vector, pl: Krótki wektor}
  givens:
    V: (0.2, −0.1, 0.2)
  takeaway:
    en: Normalising does not always shorten. Dividing by a length below 1 stretches the vector until its length is 1.
    pl: >-
      Normalizacja nie zawsze skraca. Dzielenie przez długość mniejszą od 1 rozciąga wektor, aż jego długość wyniesie
      1.

- id: lean
  topic: angle
  title: {en: "How far apart?", pl: "Jak bardzo się rozchodzą?"}
  givens:
    A: (2, 1, 2)
    B: (3, 4, 0)
  results: [dot, theta]
  takeaway:
    en: >-
      A·B = 10 tells you only that the angle is acute. The dot product grows with both lengths, and becomes a cosine
      once you divide them out.
    pl: >-
      A·B = 10 mówi tylko, że kąt jest ostry. Iloczyn skalarny rośnie z obiema długościami i staje się cosinusem
      dopiero po podzieleniu przez nie.

- id: no-calculator
  topic: angle
  title: {en: An angle without a calculator, pl: Kąt bez kalkulatora}
  givens:
    A: (2, 3, −1)
    B: (1, 1, 5)
  results: [dot, theta]
  takeaway:
    en: >-
      A dot product of 0 means a right angle, whatever the lengths. It is the cheapest test of perpendicularity, and
      later chapters lean on it.
    pl: >-
      Zerowy iloczyn skalarny oznacza kąt prosty, bez względu na długości. To najtańszy test prostopadłości i wraca on
      w dalszych rozdziałach.

- id: extreme
  topic: angle
  title: {en: "How low can a cosine go?", pl: "Jak mały może być cosinus?"}
  givens:
    A: (1, −2, 2)
    B: (−2, 4, −4)
  results: [dot, theta]
  takeaway:
    en: >-
      B = −2·A, so the vectors are opposite and the cosine is −1. A cosine outside the range from −1 to 1 always means
      a slip, or rounding.
    pl: >-
      B = −2·A, więc wektory mają przeciwne zwroty, a cosinus wynosi −1. Cosinus spoza zakresu od −1 do 1 zawsze
      oznacza pomyłkę albo błąd zaokrąglenia.

- id: cross
  topic: cross
  title: {en: A first cross product, pl: Pierwszy iloczyn wektorowy}
  givens:
    A: (2, 3, 1)
    B: (1, −1, 4)
  takeaway:
    en: >-
      Each component leaves out its own axis, and the middle one runs z·x − x·z. Two dot products, with A and with B,
      catch a slip in any component: both must be 0.
    pl: >-
      Każda współrzędna pomija własną oś, a środkową liczy się jako z·x − x·z. Pomyłkę w dowolnej z nich wykryją
      iloczyny skalarne z A i z B: oba muszą dać 0.

- id: swapped
  topic: cross
  title: {en: "The same two, the other way round", pl: Te same wektory w odwrotnej kolejności}
  givens:
    A: (1, −1, 4)
    B: (2, 3, 1)
  takeaway:
    en: >-
      Every sign is the opposite of that in vectors/cross. Swapping the factors turns the product around, and the
      perpendicularity check cannot see it.
    pl: >-
      Każdy znak jest przeciwny niż w vectors/cross. Zamiana czynników odwraca zwrot iloczynu, a test prostopadłości
      tego nie wykryje.

- id: flat
  topic: cross
  title: {en: Two vectors in the xy plane, pl: Dwa wektory w płaszczyźnie xy}
  givens:
    A: (3, 0, 0)
    B: (1, 2, 0)
  takeaway:
    en: >-
      A and B span a parallelogram of base 3 and height 2, and the product is 6 long. Curl your right hand's fingers
      from A to B, and the thumb points along it, to +z.
    pl: >-
      A i B rozpinają równoległobok o podstawie 3 i wysokości 2, a iloczyn ma długość 6. Zagnij palce prawej dłoni od
      A do B, a kciuk wskaże jego zwrot, czyli +z.

- id: look-first
  topic: cross
  title: {en: Look before you multiply, pl: "Najpierw popatrz, potem mnóż"}
  givens:
    A: (1, −2, 3)
    B: (−2, 4, −6)
  takeaway:
    en: >-
      B = −2·A, and vectors along one line have a zero cross product. That is why a camera cannot look along up_world,
      and why three points in a row make no triangle.
    pl: >-
      B = −2·A, a wektory leżące na jednej prostej mają zerowy iloczyn wektorowy. Dlatego kamera nie może patrzeć
      wzdłuż up_world, a trzy współliniowe punkty nie tworzą trójkąta.
