- id: example-1
  topic: matrix
  title: {en: "Stretched, turned and moved", pl: "Rozciągnięcie, obrót i przesunięcie"}
  givens:
    M: "[[0, −1, 0, 4], [2, 0, 0, 1], [0, 0, 1, −2], [0, 0, 0, 1]]"
    P: (1, 2, 3)
    W: (2, −3, 0)
    N: (3, 2, 0)

- id: moved
  topic: matrix
  title: {en: "The same numbers, twice", pl: Te same liczby dwa razy}
  givens:
    M: "[[1, 0, 0, 3], [0, 1, 0, −2], [0, 0, 1, 1], [0, 0, 0, 1]]"
    P: (1, 4, 2)
    W: (1, 4, 2)
  results: [P_world, W_world]
  takeaway:
    en: A translation moves a point and leaves a vector alone. The fourth component is all that tells them apart.
    pl: Przesunięcie przenosi punkt, a wektora nie zmienia. Odróżnia je tylko czwarta współrzędna.

- id: turn-then-move
  topic: matrix
  title: {en: "Turn, then move", pl: "Najpierw obrót, potem przesunięcie"}
  givens:
    M: "[[0, −1, 0, 3], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]"
    P: (2, 1, 0)
  takeaway:
    en: This is a translation by (3, 0, 0) times a quarter turn. The turn acts first, so the translation stands in the last column as it is.
    pl: To iloczyn przesunięcia o (3; 0; 0) i obrotu o 90°. Obrót działa pierwszy, więc przesunięcie stoi w ostatniej kolumnie bez zmian.

- id: move-then-turn
  topic: matrix
  title: {en: "Move, then turn", pl: "Najpierw przesunięcie, potem obrót"}
  givens:
    M: "[[0, −1, 0, 0], [1, 0, 0, 3], [0, 0, 1, 0], [0, 0, 0, 1]]"
    P: (2, 1, 0)
  takeaway:
    en: These are the two matrices of matrices/turn-then-move, multiplied in the other order. The translation has been turned too.
    pl: To dwie macierze z matrices/turn-then-move, pomnożone w odwrotnej kolejności. Obróciło się także przesunięcie.

- id: slope
  topic: matrix
  title: {en: A stretched slope, pl: Rozciągnięte zbocze}
  givens:
    M: "[[2, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]"
    W: (1, −1, 0)
    N: (1, 1, 0)
  results: [W_world, N_world]
  takeaway:
    en: W runs along the slope, and its x doubles. The normal's x is halved, and so the two stay perpendicular.
    pl: W biegnie wzdłuż zbocza i jego x się podwaja. W normalnej x maleje o połowę, dzięki czemu pozostają prostopadłe.

- id: shear
  topic: matrix
  title: {en: A leaning wall, pl: Pochylona ściana}
  givens:
    M: "[[1, 0.75, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]"
    W: (0, 4, 0)
    N: (1, 0, 0)
  results: [W_world, N_world]
  takeaway:
    en: M leaves (1, 0, 0) as it is, and so does its inverse. Yet the wall leans, and only the inverse transpose tilts its normal.
    pl: Ani M, ani jej odwrotność nie zmienia wektora (1; 0; 0). Ściana jednak się pochyla, a jej normalną przechyla dopiero odwrotna transponowana.

- id: rigid
  topic: matrix
  title: {en: Only a rotation, pl: Sam obrót}
  givens:
    M: "[[0.6, −0.8, 0, 2], [0.8, 0.6, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]"
    N: (0, 1, 0)
  takeaway:
    en: A rotation's inverse is its transpose, so transposing again gives the rotation back. Here a normal moves like any vector.
    pl: Odwrotnością obrotu jest jego transpozycja, więc druga transpozycja przywraca ten sam obrót. Tu normalna zachowuje się jak każdy wektor.
