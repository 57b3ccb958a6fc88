title: {en: A triangle's normal, pl: Normalna trójkąta}
problem:
  en: A triangle has the corners A, B and C, in that order. Which way does it face, how large is it, and in which plane does it lie?
  pl: Trójkąt ma kolejno wierzchołki A, B i C. W którą stronę jest zwrócony, jakie ma pole i na jakiej płaszczyźnie leży?
figure: face-normal
explore: {vary: C.z, show: [area, d, N]}

steps:
  - {use: triangle, before: ray}
  - {use: triangle, after: ray, before: h}

  - name: N_raw
    also: [cross, e1xe2]
    formula: edge1 × edge2
    title: {en: Perpendicular to both edges, pl: Wektor prostopadły do obu krawędzi}
    idea:
      en: The cross product of two edges is perpendicular to the whole triangle. Their order decides which side it points to.
      pl: Iloczyn wektorowy dwóch krawędzi jest prostopadły do całego trójkąta. Ich kolejność decyduje o jego zwrocie.
    mistakes:
      other-winding:
        formula: edge2 × edge1
        en: That normal belongs to the order A, C, B, and points out of the back. Take edge1 first.
        pl: To normalna dla kolejności A, C, B, która wychodzi z tylnej strony. Weź najpierw edge1.
      corners-crossed:
        formula: B × C
        when: A ≠ 0
        en: That crosses the corners B and C, which works only with A at (0, 0, 0). Cross the edges.
        pl: To iloczyn wierzchołków B i C, co działa tylko dla A w punkcie (0; 0; 0). Pomnóż krawędzie.
      first-corners-crossed:
        formula: A × B
        en: That crosses the corners A and B. They are places, and only an edge runs along the triangle.
        pl: To iloczyn wierzchołków A i B. Wierzchołki to położenia, a wzdłuż trójkąta biegną tylko krawędzie.

  - name: N_length
    symbol: "|N_raw|"
    also: ["|edge1 × edge2|"]
    formula: "|N_raw|"
    title: {en: Its length, pl: Jego długość}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: N
    also: [normal, N_hat, N_unit, N_norm, normalna]
    formula: N_raw/|N_raw|
    title: {en: The unit normal, pl: Normalna jednostkowa}
    idea:
      en: Divide each component by the length.
      pl: Podziel każdą współrzędną przez długość.

  - name: area
    also: [S, P, area_ABC, S_ABC, P_ABC, S_Δ, P_Δ, A_Δ, pole]
    formula: "|N_raw|/2"
    title: {en: The area, pl: Pole}
    idea:
      en: The cross product's length is the area of the two edges' parallelogram. How much of that is the triangle?
      pl: Długość iloczynu wektorowego to pole równoległoboku rozpiętego na krawędziach. Jaką jego częścią jest trójkąt?
    mistakes:
      not-halved:
        formula: "|N_raw|"
        en: That is the parallelogram's area. The triangle is half of it.
        pl: To pole równoległoboku. Trójkąt jest jego połową.
      right-angle-assumed:
        formula: "|B − A|·|C − A|/2"
        en: Half the product of two sides is the area only if they meet at a right angle.
        pl: Połowa iloczynu dwóch boków jest polem tylko wtedy, gdy są one prostopadłe.

  - name: d
    also: [offset, dist, distance]
    formula: N·A
    title: {en: The plane's distance from the origin, pl: Odległość płaszczyzny od początku układu}
    idea:
      en: Every point X of the plane has the same N·X. Put in one that you know.
      pl: Każdy punkt X płaszczyzny daje to samo N·X. Wstaw taki, który znasz.
    mistakes:
      plane-sign:
        formula: −(N·A)
        en: That is the constant of N·X + d = 0. The plane here is N·X = d, so there is no minus.
        pl: To wyraz wolny równania N·X + d = 0. Tutaj płaszczyzna ma postać N·X = d, więc minusa nie ma.
      raw-normal:
        formula: N_raw·A
        en: That goes with N_raw. Only with the unit normal is d a distance.
        pl: Ta wartość pasuje do N_raw. Tylko przy normalnej jednostkowej d jest odległością.

  - result:
      en: The triangle faces along {N} and has the area {area}. Its plane is N·X = {d}.
      pl: Trójkąt jest zwrócony w kierunku {N} i ma pole {area}. Jego płaszczyzna to N·X = {d}.

  - check: N·C = d
    en: The third corner lies in the plane too.
    pl: Trzeci wierzchołek też leży na tej płaszczyźnie.

results: [N, area, d]
wanted: [N, area, d]

method: {id: from-a, also: z-wierzchołka-a, title: {en: Two edges from A, pl: Dwie krawędzie z wierzchołka A}}

methods:
  around:
    also: [dookoła, edge-loop]
    title: {en: Two edges in a row, pl: Dwie kolejne krawędzie}
    steps:
      - {use: triangle, before: ray}
      - {use: triangle, after: ray, before: edge2}
      - name: edge_bc
        symbol: BC
        also: [edge2, e2, v1v2]
        formula: C − B
        title: {en: The next edge, pl: Następna krawędź}
        idea:
          en: Walk on round the triangle, from B to C.
          pl: Idź dalej wokół trójkąta, z B do C.
      - name: N_raw
        also: [cross]
        formula: edge1 × edge_bc
        title: &square {en: Perpendicular to the triangle, pl: Wektor prostopadły do trójkąta}
        idea:
          en: Any two edges will do, if they are crossed in the order of the walk.
          pl: Wystarczą dowolne dwie krawędzie, pomnożone w kolejności obchodzenia.
      - {use: face-normal, after: N_raw}

  newell:
    also: [metoda-newella, shoelace]
    title: {en: Newell's sum, pl: Suma Newella}
    steps:
      - {use: triangle, before: ray}
      - name: a_cross_b
        symbol: A × B
        formula: A × B
        title: {en: The first pair of corners, pl: Pierwsza para wierzchołków}
        idea: &pair
          en: Cross each corner with the next one round the triangle.
          pl: Pomnóż wektorowo każdy wierzchołek przez następny w kolejności.
      - name: b_cross_c
        symbol: B × C
        formula: B × C
        title: {en: The second pair, pl: Druga para}
        idea: *pair
      - name: c_cross_a
        symbol: C × A
        formula: C × A
        title: {en: The third pair, pl: Trzecia para}
        idea: *pair
      - name: N_raw
        formula: a_cross_b + b_cross_c + c_cross_a
        title: *square
        idea:
          en: Add the three products. The same sum gives the normal of any polygon.
          pl: Dodaj trzy iloczyny. Taka sama suma daje normalną dowolnego wielokąta.
      - {use: face-normal, after: N_raw}

recipe:
  # Both edges are drawn square to a direction of whole length, so the area has no root.
  draw:
    facing: [shuffled (1; 2; 2), shuffled (1; 2; 2), shuffled (0; 3; 4), shuffled (2; 3; 6)]
    A: −4..4 where |A·facing| ≥ |facing|
    first: (−4, −4, −4)..(4, 4, 4) where first·facing = 0 and first ≠ 0
    second: (−4, −4, −4)..(4, 4, 4) where second·facing = 0 and first × second ≠ 0
    B: A + first
    C: A + second
  # Neither a sliver nor right-angled.
  keep: 0.5 ≤ |first × second|/(|first|·|second|) ≤ 0.93
