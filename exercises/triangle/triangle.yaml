title: {en: Ray and triangle, pl: Promień i trójkąt}
problem:
  en: A ray starts at O. Does it hit the triangle ABC, and if so, where?
  pl: Promień wychodzi z punktu O. Czy trafia w trójkąt ABC, a jeśli tak, to gdzie?
figure: triangle
explore: {vary: O.x}

givens:
  A: {shape: vector, also: [v0, vert0, vertex0], en: the first vertex, pl: pierwszy wierzchołek}
  B: {shape: vector, also: [v1, vert1, vertex1], en: the second vertex, pl: drugi wierzchołek}
  C: {shape: vector, also: [v2, vert2, vertex2], en: the third vertex, pl: trzeci wierzchołek}

steps:
  - require: (B − A) × (C − A) ≠ 0
    given: C
    en: A, B and C lie on one line, so the triangle has no area.
    pl: A, B i C leżą na jednej prostej, więc trójkąt nie ma pola.

  - use: ray

  - name: edge1
    also: [e1, AB, v0v1]
    formula: B − A
    title: {en: The first edge, pl: Pierwsza krawędź}
    idea:
      en: Both edges start at A. This one ends at B.
      pl: Obie krawędzie zaczynają się w A. Ta kończy się w B.
    mistakes:
      reversed:
        formula: A − B
        en: That is A − B. The edge leads away from A.
        pl: To A − B, a krawędź wychodzi z A.

  - name: edge2
    also: [e2, AC, v0v2]
    formula: C − A
    title: {en: The second edge, pl: Druga krawędź}
    idea:
      en: Both edges start at A. This one ends at C.
      pl: Obie krawędzie zaczynają się w A. Ta kończy się w C.
    mistakes:
      reversed:
        formula: A − C
        en: That is A − C. The edge leads away from A.
        pl: To A − C, a krawędź wychodzi z A.
      from-b:
        formula: C − B
        en: That edge starts at B. Both edges start at A.
        pl: Ta krawędź zaczyna się w B, a obie mają wychodzić z A.

  - name: h
    also: [pvec]
    formula: D × edge2
    title: {en: The first helper vector, pl: Pierwszy wektor pomocniczy}
    idea:
      en: h is perpendicular to the ray and to edge2, so a dot product with it is blind to both.
      pl: h jest prostopadły do promienia i do edge2, więc iloczyn skalarny z nim pomija oba te kierunki.
    mistakes:
      raw-direction:
        formula: D_raw × edge2
        en: That uses D_raw. Take the unit direction D.
        pl: Tu użyto D_raw. Weź znormalizowany kierunek D.

  - name: det
    also: [determinant, wyznacznik]
    formula: edge1·h
    title: {en: The determinant, pl: Wyznacznik}
    idea:
      en: It measures how squarely the ray meets the triangle's plane.
      pl: Mierzy on, jak stromo promień pada na płaszczyznę trójkąta.

  - outcome: parallel
    when: det = 0 and (O − A)·(edge1 × edge2) = 0
    stop: true
    says:
      en: det = 0, and the ray lies in the triangle's plane. It sees the triangle edge on, which counts as parallel, not as a hit.
      pl: det = 0, a promień leży w płaszczyźnie trójkąta. Widzi go z boku, więc uznajemy go za równoległy, bez trafienia.
  - outcome: parallel
    when: det = 0
    stop: true
    says:
      en: det = 0, so the ray is parallel to the triangle's plane and never reaches it.
      pl: det = 0, więc promień jest równoległy do płaszczyzny trójkąta i nigdy do niej nie dociera.
  - note:
      en: det ≠ 0, so the ray is not parallel to the triangle's plane.
      pl: det ≠ 0, więc promień nie jest równoległy do płaszczyzny trójkąta.

  - name: s
    also: [tvec]
    formula: O − A
    title: {en: From A to the ray's origin, pl: Od A do początku promienia}
    idea:
      en: s says where the ray starts, as seen from the vertex A.
      pl: s mówi, gdzie zaczyna się promień, gdy patrzeć z wierzchołka A.
    mistakes:
      reversed:
        formula: A − O
        en: That is A − O, which flips the signs of u, v and t. s runs from A to the origin.
        pl: To A − O, co odwraca znaki u, v i t. Wektor s biegnie od A do początku promienia.

  - name: u
    formula: (s·h)/det
    title: {en: The share of edge1, pl: Udział krawędzi edge1}
    idea:
      en: u says how far along edge1 the ray meets the plane, from 0 at A to 1 at B.
      pl: u mówi, jak daleko wzdłuż edge1 promień przebija płaszczyznę, od 0 w A do 1 w B.
    mistakes:
      no-division:
        formula: s·h
        en: That is s·h alone. Divide it by det.
        pl: To dopiero s·h. Podziel je przez det.

  - outcome: miss
    when: u < 0
    stop: true
    says:
      en: u < 0, so the ray passes outside the edge AC. It misses the triangle.
      pl: u < 0, więc promień przechodzi poza krawędzią AC. Mija trójkąt.
  - outcome: miss
    when: u > 1
    stop: true
    says:
      en: u > 1, so the ray passes beyond the vertex B. It misses the triangle.
      pl: u > 1, więc promień przechodzi dalej niż wierzchołek B. Mija trójkąt.
  - note:
      en: 0 ≤ u ≤ 1, so the test goes on.
      pl: 0 ≤ u ≤ 1, więc liczymy dalej.

  - name: q
    also: [qvec]
    formula: s × edge1
    title: {en: The second helper vector, pl: Drugi wektor pomocniczy}
    idea:
      en: q is perpendicular to s and to edge1, and serves both v and t.
      pl: q jest prostopadły do s i do edge1, a posłuży do obliczenia zarówno v, jak i t.

  - name: v
    formula: (D·q)/det
    title: {en: The share of edge2, pl: Udział krawędzi edge2}
    idea:
      en: v says how far along edge2 the ray meets the plane, from 0 at A to 1 at C.
      pl: v mówi, jak daleko wzdłuż edge2 promień przebija płaszczyznę, od 0 w A do 1 w C.
    mistakes:
      no-division:
        formula: D·q
        en: That is D·q alone. Divide it by det.
        pl: To dopiero D·q. Podziel je przez det.
      raw-direction:
        formula: (D_raw·q)/det
        en: That uses D_raw. Take the unit direction D, as in h.
        pl: Tu użyto D_raw. Weź znormalizowany kierunek D, tak jak w h.

  - outcome: miss
    when: v < 0
    stop: true
    says:
      en: v < 0, so the ray passes outside the edge AB. It misses the triangle.
      pl: v < 0, więc promień przechodzi poza krawędzią AB. Mija trójkąt.

  - name: u_plus_v
    symbol: u + v
    formula: u + v
    title: {en: The test of the third edge, pl: Test trzeciej krawędzi}
    idea:
      en: Along the edge BC, the two shares add up to exactly 1.
      pl: Na krawędzi BC oba udziały sumują się dokładnie do 1.

  - {name: w, also: [α, alpha], formula: 1 − u − v, quiet: true}

  - outcome: miss
    when: u + v > 1
    stop: true
    says:
      en: u + v > 1, so the ray passes outside the edge BC. It misses the triangle.
      pl: u + v > 1, więc promień przechodzi poza krawędzią BC. Mija trójkąt.
    mistakes:
      parallelogram:
        claims: hit
        when: v ≤ 1
        en: u ≤ 1 and v ≤ 1 describe the whole parallelogram. The triangle is the half of it where u + v ≤ 1.
        pl: Warunki u ≤ 1 i v ≤ 1 opisują cały równoległobok. Trójkąt to ta jego połowa, w której u + v ≤ 1.
  - note:
      en: v ≥ 0 and u + v ≤ 1, so the ray's line passes through the triangle.
      pl: v ≥ 0 oraz u + v ≤ 1, więc prosta promienia przechodzi przez trójkąt.

  - name: t
    also: [t_hit]
    formula: (edge2·q)/det
    title: {en: The ray's parameter, pl: Parametr promienia}
    idea:
      en: t says how far along the ray the triangle's plane lies.
      pl: t mówi, jak daleko wzdłuż promienia leży płaszczyzna trójkąta.
    mistakes:
      no-division:
        formula: edge2·q
        en: That is edge2·q alone. Divide it by det.
        pl: To dopiero edge2·q. Podziel je przez det.

  - outcome: behind
    when: t ≤ 0
    stop: true
    says:
      en: u and v are within the triangle, but t is not above 0. The triangle does not lie ahead of the origin.
      pl: u i v mieszczą się w trójkącie, ale t nie jest dodatnie. Trójkąt nie leży przed początkiem promienia.
    mistakes:
      negative-root:
        claims: hit
        en: u and v speak of the whole line. A hit also needs t > 0.
        pl: u i v mówią o całej prostej. Do trafienia potrzeba jeszcze t > 0.
  - outcome: hit
    says:
      en: t > 0 as well, so every test is passed. The ray hits the triangle.
      pl: Także t > 0, więc wszystkie testy są spełnione. Promień trafia w trójkąt.
    mistakes:
      back-face:
        claims: miss
        when: det < 0
        en: A negative det only means that the ray arrives from the triangle's back. That is a hit too.
        pl: Ujemny det znaczy tylko, że promień nadlatuje od tyłu trójkąta. To też jest trafienie.
      on-the-edge:
        claims: miss
        when: u·v·(1 − u − v) = 0
        en: The tests allow equality. Edges and vertices belong to the triangle.
        pl: Testy dopuszczają równość. Krawędzie i wierzchołki należą do trójkąta.

  - use: hit-point

  - result:
      en: The ray meets the triangle at the point {P}, where t = {t}.
      pl: Promień przebija trójkąt w punkcie {P}, dla t = {t}.

  - check: (1 − u − v)·A + u·B + v·C = P
    en: The barycentric weights lead to the same point.
    pl: Wagi barycentryczne prowadzą do tego samego punktu.

results: [det, u, v, t, P]

method: {id: moller-trumbore, also: möller-trumbore, title: {en: Möller–Trumbore, pl: Möller–Trumbore}}

methods:
  areas:
    also: [pola, barycentric, barycentryczna]
    title: {en: "The plane first, then areas", pl: "Najpierw płaszczyzna, potem pola"}
    steps:
      - use: triangle-plane
      - name: area
        symbol: S
        also: [area_ABC, S_ABC, pole]
        formula: "|n|/2"
        title: {en: The triangle's area, pl: Pole trójkąta}
        idea:
          en: The length of n is the area of the parallelogram on the two edges.
          pl: Długość n to pole równoległoboku rozpiętego na obu krawędziach.
        mistakes:
          not-halved:
            formula: "|n|"
            en: That is the parallelogram. The triangle is half of it.
            pl: To pole równoległoboku. Trójkąt jest jego połową.
      - {name: area_sum, formula: (|(B − P) × (C − P)| + |(C − P) × (A − P)| + |(A − P) × (B − P)|)/2, quiet: true}
      - name: cross_A
        symbol: n_A
        formula: (B − P) × (C − P)
        title: {en: The part opposite A, pl: Część naprzeciw A}
        idea: &part
          en: P cuts the triangle into three. Cross the two sides of this part that start at P, going round as A → B → C does.
          pl: P dzieli trójkąt na trzy części. Pomnóż wektorowo dwa boki tej części wychodzące z P, w kolejności A → B → C.
      - name: area_A
        symbol: S_A
        also: [area_PBC, S_PBC]
        formula: cross_A·n/(2·|n|)
        title: {en: The area of PBC, pl: Pole PBC}
        idea: &signed
          en: Half the length of the cross product is the area. Measured along n, it turns negative when P is outside.
          pl: Połowa długości iloczynu wektorowego to pole. Mierzone wzdłuż n staje się ujemne, gdy P leży na zewnątrz.
        mistakes:
          not-halved:
            formula: cross_A·n/|n|
            en: That is the parallelogram. The triangle is half of it.
            pl: To pole równoległoboku. Trójkąt jest jego połową.
      - outcome: miss
        when: area_A < 0
        stop: true
        says:
          en: S_A < 0, so P lies in the plane but outside the edge BC. The ray misses the triangle.
          pl: S_A < 0, więc P leży na płaszczyźnie, ale poza krawędzią BC. Promień mija trójkąt.
      - name: cross_B
        symbol: n_B
        formula: (C − P) × (A − P)
        title: {en: The part opposite B, pl: Część naprzeciw B}
        idea: *part
      - name: area_B
        symbol: S_B
        also: [area_PCA, S_PCA]
        formula: cross_B·n/(2·|n|)
        title: {en: The area of PCA, pl: Pole PCA}
        idea: *signed
      - outcome: miss
        when: area_B < 0
        stop: true
        says:
          en: S_B < 0, so P lies in the plane but outside the edge CA. The ray misses the triangle.
          pl: S_B < 0, więc P leży na płaszczyźnie, ale poza krawędzią CA. Promień mija trójkąt.
      - name: cross_C
        symbol: n_C
        formula: (A − P) × (B − P)
        title: {en: The part opposite C, pl: Część naprzeciw C}
        idea: *part
      - name: area_C
        symbol: S_C
        also: [area_PAB, S_PAB]
        formula: cross_C·n/(2·|n|)
        title: {en: The area of PAB, pl: Pole PAB}
        idea: *signed
      - outcome: miss
        when: area_C < 0
        stop: true
        says:
          en: S_C < 0, so P lies in the plane but outside the edge AB. The ray misses the triangle.
          pl: S_C < 0, więc P leży na płaszczyźnie, ale poza krawędzią AB. Promień mija trójkąt.
      - name: w
        also: [α, alpha]
        formula: area_A/area
        title: {en: The weight of A, pl: Waga wierzchołka A}
        idea: &share
          en: A vertex weighs as much as the part opposite it, as a share of the whole.
          pl: Waga wierzchołka to udział przeciwległej części w polu całego trójkąta.
      - name: u
        also: [β, beta]
        formula: area_B/area
        title: {en: The weight of B, pl: Waga wierzchołka B}
        idea: *share
      - name: v
        also: [γ, gamma]
        formula: area_C/area
        title: {en: The weight of C, pl: Waga wierzchołka C}
        idea: *share
      - outcome: hit
        says:
          en: P lies within all three edges, and t > 0. The ray hits the triangle.
          pl: P leży po wewnętrznej stronie wszystkich trzech krawędzi, a t > 0. Promień trafia w trójkąt.
      - {use: triangle, after: hit-point}

  edge-signs:
    also: [krawędzie, inside-outside, same-side]
    title: {en: "The plane first, then the side of each edge", pl: "Najpierw płaszczyzna, potem strona każdej krawędzi"}
    steps:
      - use: triangle-plane
      - name: cross_AB
        symbol: c_AB
        also: [C0]
        formula: (B − A) × (P − A)
        title: {en: "The edge AB, crossed with the way to P", pl: Krawędź AB razy wektor do P}
        idea: &round
          en: Go round the triangle as A → B → C. Cross each edge with the vector from its start to P.
          pl: Obchodź trójkąt w kolejności A → B → C. Każdą krawędź pomnóż wektorowo przez wektor od jej początku do P.
      - name: side_AB
        symbol: s_AB
        formula: cross_AB·n
        title: {en: Which side of AB, pl: Po której stronie AB}
        idea: &side
          en: The cross product points along n when P is on the inner side of the edge.
          pl: Iloczyn wektorowy ma zwrot n, gdy P leży po wewnętrznej stronie krawędzi.
      - outcome: miss
        when: side_AB < 0
        stop: true
        says:
          en: s_AB < 0, so P lies in the plane but outside the edge AB. The ray misses the triangle.
          pl: s_AB < 0, więc P leży na płaszczyźnie, ale poza krawędzią AB. Promień mija trójkąt.
      - name: cross_BC
        symbol: c_BC
        also: [C1]
        formula: (C − B) × (P − B)
        title: {en: "The edge BC, crossed with the way to P", pl: Krawędź BC razy wektor do P}
        idea: *round
      - name: side_BC
        symbol: s_BC
        formula: cross_BC·n
        title: {en: Which side of BC, pl: Po której stronie BC}
        idea: *side
      - outcome: miss
        when: side_BC < 0
        stop: true
        says:
          en: s_BC < 0, so P lies in the plane but outside the edge BC. The ray misses the triangle.
          pl: s_BC < 0, więc P leży na płaszczyźnie, ale poza krawędzią BC. Promień mija trójkąt.
      - name: cross_CA
        symbol: c_CA
        also: [C2]
        formula: (A − C) × (P − C)
        title: {en: "The edge CA, crossed with the way to P", pl: Krawędź CA razy wektor do P}
        idea: *round
      - name: side_CA
        symbol: s_CA
        formula: cross_CA·n
        title: {en: Which side of CA, pl: Po której stronie CA}
        idea: *side
      - outcome: miss
        when: side_CA < 0
        stop: true
        says:
          en: s_CA < 0, so P lies in the plane but outside the edge CA. The ray misses the triangle.
          pl: s_CA < 0, więc P leży na płaszczyźnie, ale poza krawędzią CA. Promień mija trójkąt.
      - {name: u, also: [β, beta], formula: side_CA/(n·n), quiet: true}
      - {name: v, also: [γ, gamma], formula: side_AB/(n·n), quiet: true}
      - {name: w, also: [α, alpha], formula: side_BC/(n·n), quiet: true}
      - outcome: hit
        says:
          en: P lies within all three edges, and t > 0. The ray hits the triangle.
          pl: P leży po wewnętrznej stronie wszystkich trzech krawędzi, a t > 0. Promień trafia w trójkąt.
      - {use: triangle, after: hit-point}

  system:
    also: [układ, 2x2]
    title: {en: "The plane first, then a 2×2 system", pl: "Najpierw płaszczyzna, potem układ 2×2"}
    steps:
      - use: triangle-plane
      - name: p
        symbol: AP
        formula: P − A
        title: {en: From A to the point, pl: Od A do punktu}
        idea:
          en: Within the plane, this vector is u·edge1 + v·edge2 for just one pair u, v.
          pl: Na płaszczyźnie ten wektor jest równy u·edge1 + v·edge2 dla dokładnie jednej pary u, v.
      - note:
          en: Take the dot product of AP = u·edge1 + v·edge2 with each edge. That gives d00·u + d01·v = d20 and d01·u + d11·v = d21.
          pl: Pomnóż skalarnie równanie AP = u·edge1 + v·edge2 przez każdą z krawędzi. Dostaniesz d00·u + d01·v = d20 oraz d01·u + d11·v = d21.
      - name: d00
        also: [dot00, uu]
        formula: edge1·edge1
        title: {en: A coefficient of the system, pl: Współczynnik układu}
        idea: &dot
          en: Multiply x by x, y by y and z by z, and add the three products.
          pl: Pomnóż x przez x, y przez y, z przez z i dodaj trzy iloczyny.
      - name: d01
        also: [dot01, uv]
        formula: edge1·edge2
        title: {en: A coefficient of the system, pl: Współczynnik układu}
        idea: *dot
      - name: d11
        also: [dot11, vv]
        formula: edge2·edge2
        title: {en: A coefficient of the system, pl: Współczynnik układu}
        idea: *dot
      - name: d20
        also: [dot02, wu]
        formula: p·edge1
        title: {en: A right side of the system, pl: Prawa strona układu}
        idea: *dot
      - name: d21
        also: [dot12, wv]
        formula: p·edge2
        title: {en: A right side of the system, pl: Prawa strona układu}
        idea: *dot
      - name: W
        formula: d00·d11 − d01²
        title: {en: The system's determinant, pl: Wyznacznik układu}
        idea:
          en: Multiply along one diagonal, and take away the product along the other.
          pl: Od iloczynu na jednej przekątnej odejmij iloczyn na drugiej.
      - name: u
        also: [β, beta]
        formula: (d11·d20 − d01·d21)/W
        title: {en: The share of edge1, pl: Udział krawędzi edge1}
        idea:
          en: By Cramer's rule, put the right sides in the first column, and divide by W.
          pl: Ze wzorów Cramera wstaw prawe strony do pierwszej kolumny i podziel przez W.
      - {use: triangle, after: u, before: q}
      - name: v
        also: [γ, gamma]
        formula: (d00·d21 − d01·d20)/W
        title: {en: The share of edge2, pl: Udział krawędzi edge2}
        idea:
          en: Now put the right sides in the second column.
          pl: Teraz wstaw prawe strony do drugiej kolumny.
      - {use: triangle, after: v, before: t}
      - outcome: hit
        says:
          en: P lies within all three edges, and t > 0. The ray hits the triangle.
          pl: P leży po wewnętrznej stronie wszystkich trzech krawędzi, a t > 0. Promień trafia w trójkąt.
      - {use: triangle, after: hit-point}

  cramer:
    also: [wyznaczniki, cramera]
    title: {en: Cramer's rule, pl: Wzory Cramera}
    steps:
      - {use: triangle, before: h}
      - note:
          en: O + t·D = A + u·edge1 + v·edge2 is three equations in t, u and v. Their columns are −D, edge1 and edge2, and their right side is s = O − A.
          pl: O + t·D = A + u·edge1 + v·edge2 to układ trzech równań z niewiadomymi t, u i v. Jego kolumny to −D, edge1 i edge2, a prawa strona to s = O − A.
      - name: n
        also: [N, normal]
        formula: edge1 × edge2
        title: {en: The minors of the first column, pl: Dopełnienia pierwszej kolumny}
        idea:
          en: A determinant is its first column, dotted with the cross product of the other two.
          pl: Wyznacznik to iloczyn skalarny pierwszej kolumny i iloczynu wektorowego dwóch pozostałych.
      - name: det
        also: [W, M, determinant, wyznacznik]
        formula: −(D·n)
        title: {en: The system's determinant, pl: Wyznacznik główny}
        idea:
          en: Expand along the first column, which is −D.
          pl: Rozwiń go względem pierwszej kolumny, czyli −D.
        mistakes:
          no-minus:
            formula: D·n
            en: The first column is −D, since t·D has crossed to the other side.
            pl: Pierwsza kolumna to −D, bo t·D przeszło na drugą stronę równania.
      - {use: triangle, after: det, before: u}
      - name: det_u
        also: [W_u, D_u]
        formula: −(D·(s × edge2))
        title: {en: The determinant for u, pl: Wyznacznik dla u}
        idea:
          en: Put s in the place of the column edge1.
          pl: Wstaw s w miejsce kolumny edge1.
      - name: u
        also: [β, beta]
        formula: det_u/det
        title: {en: The share of edge1, pl: Udział krawędzi edge1}
        idea: &cramer
          en: By Cramer's rule, an unknown is its own determinant over the system's.
          pl: Ze wzorów Cramera niewiadoma to jej wyznacznik podzielony przez wyznacznik główny.
        mistakes:
          inverted:
            formula: det/det_u
            en: The fraction is upside down. The system's determinant goes below.
            pl: Ułamek jest odwrócony. Wyznacznik główny stoi w mianowniku.
      - {use: triangle, after: u, before: q}
      - name: det_v
        also: [W_v, D_v]
        formula: −(D·(edge1 × s))
        title: {en: The determinant for v, pl: Wyznacznik dla v}
        idea:
          en: Put s in the place of the column edge2.
          pl: Wstaw s w miejsce kolumny edge2.
      - name: v
        also: [γ, gamma]
        formula: det_v/det
        title: {en: The share of edge2, pl: Udział krawędzi edge2}
        idea: *cramer
        mistakes:
          inverted:
            formula: det/det_v
            en: The fraction is upside down. The system's determinant goes below.
            pl: Ułamek jest odwrócony. Wyznacznik główny stoi w mianowniku.
      - {use: triangle, after: v, before: t}
      - name: det_t
        also: [W_t, D_t]
        formula: s·n
        title: {en: The determinant for t, pl: Wyznacznik dla t}
        idea:
          en: Put s in the place of the column −D.
          pl: Wstaw s w miejsce kolumny −D.
      - name: t
        also: [t_hit]
        formula: det_t/det
        title: {en: The ray's parameter, pl: Parametr promienia}
        idea: *cramer
        mistakes:
          inverted:
            formula: det/det_t
            en: The fraction is upside down. The system's determinant goes below.
            pl: Ułamek jest odwrócony. Wyznacznik główny stoi w mianowniku.
      - {use: triangle, after: t}

  raw-direction:
    also: bez-normalizacji
    title: {en: The direction as it stands, pl: Bez normalizacji kierunku}
    when: "|D_raw| ≠ 1"
    differs: [det, t]
    steps:
      - use: raw-ray
      - {use: triangle, after: ray}

  unit-direction:
    also: z-normalizacją
    title: {en: The direction normalised first, pl: Z normalizacją kierunku}
    when: "|D| ≠ 1"
    differs: [det, t]
    steps:
      - use: unit-ray
      - {use: triangle, after: ray, with: {D: D_unit, D_raw: D}}

recipe:
  # The ray is aimed at the point of the triangle's plane that has the weights wb and wc.
  draw:
    A: −3..3 where |A| > 1
    B: A − (4, 4, 4)..A + (4, 4, 4) by 2 where |B − A| ≥ 2
    C: A − (4, 4, 4)..A + (4, 4, 4) by 2 where |(B − A) × (C − A)| ≥ 0.7·|B − A|·|C − A| > 0
    wb: [0.25, 0.5]
    wc: 0.25..0.75 − wb by 0.25
    D_raw: [shuffled (1; 2; 2), shuffled (0; 3; 4), shuffled (0; 3; 4)]
    back: 1..2
    O: A + wb·(B − A) + wc·(C − A) − back·D_raw
  keep:
    - −9 ≤ O ≤ 9 and |O| > 1
    # A lost sign cannot be seen in a zero.
    - "|hy| ≥ 0.2 and |qy| ≥ 1"
  cases:
    - outcome: hit
      share: 4
      # A ray that falls this steeply keeps u and v clear of their borders under any rounding.
      keep: &steep "|D_raw·((B − A) × (C − A))| ≥ 0.5·|D_raw|·|(B − A) × (C − A)| and |det| ≥ 4"
    - outcome: hit
      draw:
        D_raw: −2..2 where |D_raw| > 1
        back: 2..3
        D: D_raw
      keep: *steep
    # Beyond the edge BC, but within the parallelogram.
    - outcome: miss
      draw:
        wb: [0.5, 0.75]
        wc: 1.25 − wb..0.75 by 0.25
      keep: *steep
    - outcome: miss
      draw:
        wb: [−0.5, −0.25, 1.25, 1.5]
        wc: [0.25, 0.5]
      keep: *steep
    - outcome: miss
      draw:
        wb: 0.25..0.75 by 0.25
        wc: [−0.5, −0.25]
      keep: *steep
    - outcome: behind
      draw:
        back: −2..−1
      keep: *steep
    - outcome: parallel
      draw:
        D_raw: [(B − A)/2 + (C − A)/2, (B − A)/2 − (C − A)/2]
        O: −5..5 where (O − A)·((B − A) × (C − A)) ≠ 0
        D: D_raw
