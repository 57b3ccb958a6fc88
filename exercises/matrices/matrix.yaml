title: {en: A transform as a matrix, pl: Przekształcenie jako macierz}
problem:
  en: The matrix M places an object in the world. What becomes of its points, vectors and normals?
  pl: Macierz M ustawia obiekt w świecie. Co dzieje się z jego punktami, wektorami i normalnymi?
figure: matrix
explore: {vary: M11, show: [P_world, W_world, N_world]}

givens:
  M: {shape: matrix4, also: [matrix, model, macierz], en: "the 4×4 matrix from local space to the world, by rows", pl: "macierz 4×4 z układu lokalnego do świata, wierszami"}
  P: {shape: vector, optional: true, also: [P_local, point, punkt], en: a point in local space, pl: punkt w układzie lokalnym}
  W: {shape: vector, optional: true, also: [W_local, V, D, dir, wektor], en: a vector in local space, pl: wektor w układzie lokalnym}
  N: {shape: vector, optional: true, also: [N_local, normal, normalna], en: a normal in local space, pl: normalna w układzie lokalnym}

steps:
  - require: (0, 0, 0, 1)·M = (0, 0, 0, 1)
    en: M's last row must be (0, 0, 0, 1). If the translation stands there, the matrix is for row vectors, so transpose it.
    pl: Ostatni wiersz M musi być równy (0; 0; 0; 1). Jeśli stoi w nim przesunięcie, macierz jest dla wektorów wierszowych i trzeba ją transponować.
  - require: N ≠ 0
    en: N is the zero vector, so the surface faces nowhere.
    pl: N jest wektorem zerowym, więc powierzchnia nie jest nigdzie zwrócona.
  - require: det(M) ≠ 0
    when: N ≠ 0
    en: M has the determinant 0. It flattens space and has no inverse, so it cannot carry a normal.
    pl: Wyznacznik M wynosi 0. Taka macierz spłaszcza przestrzeń i nie ma odwrotnej, więc nie przeniesie normalnej.

  - {name: T, also: [translation, przesunięcie], formula: "xyz(M·(0, 0, 0, 1))", quiet: true}

  - name: P_world
    also: ["P'", P′, Pw, MP, M·P]
    formula: xyz(M·(P, 1))
    title: &point {en: The point, pl: Punkt}
    idea:
      en: Give the point a fourth component of 1, and take its dot product with each row.
      pl: Dopisz punktowi czwartą współrzędną 1 i pomnóż go skalarnie przez każdy wiersz.
    mistakes:
      not-translated:
        formula: mat3(M)·P
        en: The last column is left out. A point's fourth component is 1, so it takes the translation.
        pl: Pominięto ostatnią kolumnę. Czwarta współrzędna punktu to 1, więc przesunięcie go dotyczy.
      rows-for-columns:
        formula: P·mat3(M) + T
        en: &columns That goes down the columns. With the vector on the right, each component comes from a row.
        pl: &columns-pl Tu mnożono przez kolumny. Gdy wektor stoi po prawej, każda współrzędna powstaje z wiersza.
      translated-first:
        formula: mat3(M)·(P + T)
        en: That translates first. The last column is added after the rest has turned and scaled the point.
        pl: Tu najpierw przesunięto punkt. Ostatnią kolumnę dodaje się dopiero po obrocie i skalowaniu.

  - name: W_world
    also: ["W'", W′, Ww, MW, M·W, V_world, D_world]
    formula: xyz(M·(W, 0))
    title: &vector {en: The vector, pl: Wektor}
    idea:
      en: A vector has no place, so nothing can move it. Its fourth component is 0.
      pl: Wektor nie ma położenia, więc nie da się go przesunąć. Jego czwarta współrzędna to 0.
    mistakes:
      translated-direction:
        formula: xyz(M·(W, 1))
        en: That translates the vector, as if it were a point. Its fourth component is 0.
        pl: Tu wektor przesunięto, jakby był punktem. Jego czwarta współrzędna to 0.
      rows-for-columns: {formula: W·mat3(M), en: *columns, pl: *columns-pl}

  - name: A
    also: [M3, linear]
    when: N ≠ 0
    formula: mat3(M)
    title: &linear {en: The part that turns and scales, pl: "Część, która obraca i skaluje"}
    idea: &corner
      en: Leave out the last row and the last column.
      pl: Pomiń ostatni wiersz i ostatnią kolumnę.

  - {name: det_A, symbol: det(A), also: [wyznacznik], formula: det(A), quiet: true}

  - name: A_inv
    symbol: A⁻¹
    also: [M_inv, inverse]
    formula: A⁻¹
    title: {en: Its inverse, pl: Jej odwrotność}
    idea:
      en: Find the matrix that undoes A. With X, Y and Z for the columns of A, its rows are Y × Z, Z × X and X × Y, each divided by det(A).
      pl: Znajdź macierz, która cofa A. Jeśli X, Y i Z to kolumny A, jej wierszami są Y × Z, Z × X oraz X × Y, podzielone przez det(A).

  - name: N_raw
    formula: A_invᵀ·N
    title: &normal {en: The normal, pl: Normalna}
    idea:
      en: A normal must stay perpendicular to the surface. The inverse, transposed, keeps it so.
      pl: Normalna musi pozostać prostopadła do powierzchni. Zapewnia to macierz odwrotna po transpozycji.
    mistakes:
      normal-as-vector:
        formula: A·N
        en: That treats the normal as a vector. After an uneven scale or a shear, it is no longer perpendicular to the surface.
        pl: Tu normalną potraktowano jak wektor. Po nierównym skalowaniu lub pochyleniu nie jest już prostopadła do powierzchni.
      not-transposed:
        formula: A_inv·N
        en: The inverse is not transposed, so it turns the normal backwards.
        pl: Macierzy odwrotnej nie transponowano, więc obraca normalną wstecz.

  - name: N_length
    symbol: "|N_raw|"
    formula: "|N_raw|"
    title: {en: Its length, pl: Jej długość}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: N_world
    also: ["N'", N′, Nw]
    formula: N_raw/|N_raw|
    title: {en: The unit normal, pl: Normalna jednostkowa}
    idea:
      en: A scale has changed its length, so normalise it.
      pl: Skalowanie zmieniło jej długość, więc ją znormalizuj.

  - result:
      en: The point moves to {P_world}.
      pl: Punkt trafia do {P_world}.
  - result:
      en: The vector becomes {W_world}.
      pl: Wektor przechodzi w {W_world}.
  - result:
      en: The surface now faces along {N_world}.
      pl: Powierzchnia jest teraz zwrócona w kierunku {N_world}.

  - check: N_raw·W_world = N·W
    en: The normal keeps its dot product with every vector, so what was perpendicular stays so.
    pl: Normalna zachowuje iloczyn skalarny z każdym wektorem, więc to, co było prostopadłe, takie pozostaje.

results: [P_world, W_world, N_world]
wanted: [P_world, W_world, N_world]

method: {id: homogeneous, also: jednorodne, title: {en: Homogeneous coordinates, pl: Współrzędne jednorodne}}

methods:
  affine:
    also: [afiniczna, linear-part]
    title: {en: A 3×3 matrix and a translation, pl: Macierz 3×3 i przesunięcie}
    steps:
      - {use: matrix, before: P_world}
      - {name: A, also: [M3, linear], formula: mat3(M), title: *linear, idea: *corner}
      - name: turned
        symbol: A·P
        formula: A·P
        title: {en: "The point, turned and scaled", pl: Punkt po obrocie i skalowaniu}
        idea:
          en: Take the point's dot product with each row of A.
          pl: Pomnóż punkt skalarnie przez każdy wiersz A.
      - name: P_world
        also: ["P'", P′, Pw]
        formula: turned + T
        title: *point
        idea:
          en: Add the translation, which is M's last column.
          pl: Dodaj przesunięcie, czyli ostatnią kolumnę M.
      - name: W_world
        also: ["W'", W′, Ww]
        formula: A·W
        title: *vector
        idea:
          en: A vector is only turned and scaled.
          pl: Wektor tylko obracamy i skalujemy.
      - {name: A_inv, when: N ≠ 0, formula: A⁻¹, symbol: A⁻¹, title: {en: The inverse of A, pl: Odwrotność A}, idea: {en: Find the matrix that undoes A., pl: "Znajdź macierz, która cofa A."}}
      - {use: matrix, after: A_inv}

  axes:
    also: [osie, columns, cofactors]
    title: {en: The columns as the new axes, pl: Kolumny jako nowe osie}
    steps:
      - {use: matrix, before: P_world}
      - name: X
        also: [col1, c1]
        formula: xyz(M·(1, 0, 0, 0))
        title: {en: Where the x axis goes, pl: Obraz osi x}
        idea: &column
          en: Read it from M's column of the same number.
          pl: Odczytaj go z kolumny M o tym samym numerze.
      - {name: Y, also: [col2, c2], formula: "xyz(M·(0, 1, 0, 0))", title: {en: Where the y axis goes, pl: Obraz osi y}, idea: *column}
      - {name: Z, also: [col3, c3], formula: "xyz(M·(0, 0, 1, 0))", title: {en: Where the z axis goes, pl: Obraz osi z}, idea: *column}
      - name: P_world
        also: ["P'", P′, Pw]
        formula: Px·X + Py·Y + Pz·Z + T
        title: *point
        idea:
          en: Start at the last column, and walk the point's coordinates along the new axes.
          pl: Zacznij w ostatniej kolumnie i odmierz współrzędne punktu wzdłuż nowych osi.
      - name: W_world
        also: ["W'", W′, Ww]
        formula: Wx·X + Wy·Y + Wz·Z
        title: *vector
        idea:
          en: Walk the vector's components along the new axes.
          pl: Odmierz współrzędne wektora wzdłuż nowych osi.
      - name: N_raw
        formula: (Nx·(Y × Z) + Ny·(Z × X) + Nz·(X × Y))/(X·(Y × Z))
        title: *normal
        idea:
          en: The face across the x axis now has the normal Y × Z, and so on. Mix these three, and divide by the determinant.
          pl: Ściana prostopadła do osi x ma teraz normalną Y × Z, i tak dalej. Zmieszaj te trzy wektory i podziel przez wyznacznik.
      - {use: matrix, after: N_raw}

recipe:
  # An uneven scale with a shear, and then a quarter turn about an axis. The inverse has quarters at worst.
  draw:
    shear: [−1, 1, 2]
    stretch: ["((2; shear; 0); (0; 1; 0); (0; 0; 1))", "((1; 0; 0); (0; 2; shear); (0; 0; 2))", "((1; 0; 0); (0; 1; 0); (shear; 0; 4))"]
    turn: ["((0; −1; 0); (1; 0; 0); (0; 0; 1))", "((1; 0; 0); (0; 0; −1); (0; 1; 0))", "((0; 0; 1); (0; 1; 0); (−1; 0; 0))"]
    linear: turn·stretch
    shift: (−5, −5, −5)..(5, 5, 5) where shiftx·shifty·shiftz ≠ 0
    M: ((linear.x, shiftx), (linear.y, shifty), (linear.z, shiftz), (0, 0, 0, 1))
    P: −3..3 where Px·Py·Pz ≠ 0
    W: −3..3 where Wx·Wy·Wz ≠ 0
    N: [shuffled (1; 2; 2), shuffled (0; 3; 4)]
  keep: "|N_world − normalize(linear·N)| ≥ 0.3 and |N_world − normalize(A_inv·N)| ≥ 0.3"
