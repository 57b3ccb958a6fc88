title: {en: Ray and triangle, pl: Promień i trójkąt}
figure: triangle
explore: {vary: O.x}

givens:
  A: {shape: vector, also: [v0], en: the first vertex, pl: pierwszy wierzchołek}
  B: {shape: vector, also: [v1], en: the second vertex, pl: drugi wierzchołek}
  C: {shape: vector, also: [v2], en: the third vertex, pl: trzeci wierzchołek}

steps:
  - require: (B − A) × (C − A) ≠ 0
    given: C
    en: A, B and C lie on one line, so the triangle has no area.
    pl: A, B i C leżą na jednej prostej, więc trójkąt nie ma pola.

  - use: ray

  - name: edge1
    also: [e1, AB]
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
    also: [e2, AC]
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
        pl: To samo s·h. Podziel je przez det.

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
        pl: To samo D·q. Podziel je przez det.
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
        pl: To samo edge2·q. Podziel je przez det.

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
