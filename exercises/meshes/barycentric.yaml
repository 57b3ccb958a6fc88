title: {en: Barycentric interpolation, pl: Interpolacja barycentryczna}
problem:
  en: The point P lies in the plane of the triangle A, B, C. How much of each corner does it take?
  pl: Punkt P leży na płaszczyźnie trójkąta A, B, C. Jakie wagi mają w tym punkcie wierzchołki?
figure: barycentric
explore: {vary: P.x, show: [u, v, w, N, uv_hit]}

givens:
  P: {shape: vector, also: [point, hit_point, punkt], en: a point in the triangle's plane, pl: punkt na płaszczyźnie trójkąta}
  NA: {shape: vector, optional: true, needs: [NB, NC], also: [n0], en: the normal at A, pl: normalna w A}
  NB: {shape: vector, optional: true, needs: [NA, NC], also: [n1], en: the normal at B, pl: normalna w B}
  NC: {shape: vector, optional: true, needs: [NA, NB], also: [n2], en: the normal at C, pl: normalna w C}
  uvA: {shape: pair, optional: true, needs: [uvB, uvC], also: [uv0, st0], en: the texture coordinates at A, pl: współrzędne tekstury w A}
  uvB: {shape: pair, optional: true, needs: [uvA, uvC], also: [uv1, st1], en: the texture coordinates at B, pl: współrzędne tekstury w B}
  uvC: {shape: pair, optional: true, needs: [uvA, uvB], also: [uv2, st2], en: the texture coordinates at C, pl: współrzędne tekstury w C}

steps:
  - {use: triangle, before: ray}
  # A hit point that was rounded on paper is never exactly in the plane.
  - require: "|(P − A)·normalize((B − A) × (C − A))| ≤ max(|B − A|, |C − A|)/1000"
    given: P
    en: P does not lie in the plane of A, B and C, so no weights of theirs can make it.
    pl: P nie leży na płaszczyźnie punktów A, B i C, więc nie jest ich średnią ważoną.
  - {use: triangle, after: ray, before: h}

  - name: s
    also: [AP, to_point]
    formula: P − A
    title: {en: From A to the point, pl: Od A do punktu}
    idea:
      en: The weights say how to make this vector from the two edges, so it starts at A as they do.
      pl: Wagi mówią, jak złożyć ten wektor z dwóch krawędzi, więc tak jak one zaczyna się on w A.
    mistakes:
      reversed:
        formula: A − P
        en: That is A − P. The vector leads from A to the point.
        pl: To A − P, a wektor ma prowadzić z A do punktu.

  - name: n
    also: [cross, face_normal]
    formula: edge1 × edge2
    title: {en: "The whole triangle, as a vector", pl: Cały trójkąt jako wektor}
    idea:
      en: The length of the edges' cross product is twice the triangle's area. Leave it at that length.
      pl: Długość iloczynu wektorowego krawędzi to podwojone pole trójkąta. Nie normalizuj go.

  - name: n_dot_n
    symbol: n·n
    formula: n·n
    title: {en: The common divisor, pl: Wspólny mianownik}
    idea:
      en: Each part of the triangle will be measured along n, so measure the whole in the same way.
      pl: Każdą część trójkąta zmierzysz wzdłuż n, więc całość zmierz tak samo.

  - name: cross_u
    symbol: s × edge2
    formula: s × edge2
    title: {en: The part opposite B, pl: Część naprzeciw B}
    idea:
      en: Put s in the place of edge1, which leads to B. That gives the triangle A, P, C.
      pl: Wstaw s w miejsce krawędzi edge1, która prowadzi do B. Powstaje trójkąt A, P, C.

  - name: u
    also: [β, beta, wB]
    formula: cross_u·n/n_dot_n
    title: &u {en: The weight of B, pl: Waga wierzchołka B}
    idea:
      en: Divide that part by the whole. The dot product with n keeps its sign.
      pl: Podziel tę część przez całość. Iloczyn skalarny z n zachowuje jej znak.
    mistakes:
      unsigned-area:
        formula: "|cross_u|/|n|"
        when: cross_u·n < 0
        en: &unsigned A length has no sign. P lies beyond the edge opposite this corner, so the weight is negative.
        pl: &unsigned-pl Długość nie ma znaku. P leży za krawędzią naprzeciw tego wierzchołka, więc waga jest ujemna.
      other-corner:
        formula: (edge1 × s)·n/n_dot_n
        en: That is the weight of C. A corner's weight is the part opposite it.
        pl: To waga wierzchołka C. Wagą wierzchołka jest część leżąca naprzeciw niego.
      first-corner:
        formula: ((B − P) × (C − P))·n/n_dot_n
        en: That is the weight of A, which is w here. u belongs to B.
        pl: To waga wierzchołka A, czyli tutaj w. Waga u należy do B.

  - name: cross_v
    symbol: edge1 × s
    formula: edge1 × s
    title: {en: The part opposite C, pl: Część naprzeciw C}
    idea:
      en: Now put s in the place of edge2. That gives the triangle A, B, P.
      pl: Teraz wstaw s w miejsce edge2. Powstaje trójkąt A, B, P.

  - name: v
    also: [γ, gamma, wC]
    formula: cross_v·n/n_dot_n
    title: &v {en: The weight of C, pl: Waga wierzchołka C}
    idea:
      en: Divide this part by the whole too.
      pl: Tę część też podziel przez całość.
    mistakes:
      unsigned-area: {formula: "|cross_v|/|n|", when: cross_v·n < 0, en: *unsigned, pl: *unsigned-pl}

  - name: w
    also: [α, alpha, wA]
    formula: 1 − u − v
    title: {en: The weight of A, pl: Waga wierzchołka A}
    idea:
      en: The three weights add up to 1.
      pl: Trzy wagi dają w sumie 1.
    mistakes:
      unsigned-area: {formula: "|w|", when: u + v > 1, en: *unsigned, pl: *unsigned-pl}

  - outcome: inside
    when: u ≥ 0 and v ≥ 0 and w ≥ 0
    words:
      en: inside
      pl: wewnątrz
      also: [within, in the triangle, on the edge, on an edge, not outside, hit, w środku, w trójkącie, na krawędzi, należy, trafia]
    says:
      en: No weight is negative, so P lies in the triangle. Its edges count.
      pl: Żadna waga nie jest ujemna, więc P należy do trójkąta. Krawędzie też się liczą.
    mistakes:
      on-the-edge:
        claims: outside
        when: u·v·w = 0
        en: A weight of 0 puts P on an edge, and the edges belong to the triangle.
        pl: Waga 0 oznacza, że P leży na krawędzi, a krawędzie należą do trójkąta.
  - outcome: outside
    words:
      en: outside
      pl: na zewnątrz
      also: [not inside, not in the triangle, miss, poza, poza trójkątem, nie należy, nie leży w trójkącie, nie trafia]
    says:
      en: A weight is negative, so P lies outside the triangle, beyond the edge opposite that corner.
      pl: Jedna z wag jest ujemna, więc P leży poza trójkątem, za krawędzią naprzeciw jej wierzchołka.
    mistakes:
      parallelogram:
        claims: inside
        when: u ≥ 0 and v ≥ 0
        en: u and v are not negative, but w is. All three weights must pass.
        pl: u i v nie są ujemne, ale w jest. Warunek muszą spełnić wszystkie trzy wagi.

  - {use: vertex-normal, with: {normal: NA}, rename: {unit: NA_hat}}
  - {use: vertex-normal, with: {normal: NB}, rename: {unit: NB_hat}}
  - {use: vertex-normal, with: {normal: NC}, rename: {unit: NC_hat}}

  - name: N_raw
    also: [N_interp, N_mix]
    formula: w·NA_hat + u·NB_hat + v·NC_hat
    title: {en: The mixed normal, pl: Ważona suma normalnych}
    idea:
      en: Mix the corners' normals with the weights that mix the corners into P.
      pl: Zmieszaj normalne wierzchołków z tymi samymi wagami, które z wierzchołków dają P.
    mistakes:
      weights-shifted:
        formula: u·NA_hat + v·NB_hat + w·NC_hat
        en: &shifted That gives u to A. u belongs to B, v to C, and w to A.
        pl: &shifted-pl Tu waga u trafiła do A. Waga u należy do B, v do C, a w do A.
      plain-average:
        formula: (NA_hat + NB_hat + NC_hat)/3
        en: &average That is the plain average, which is right only at the centroid. Weight each corner.
        pl: &average-pl To zwykła średnia, dobra tylko w środku ciężkości. Pomnóż każdy wierzchołek przez jego wagę.

  - require: N_raw ≠ 0
    given: NA
    en: NA, NB and NC cancel at this point, so it has no normal. Turn them all to the same side of the triangle.
    pl: NA, NB i NC znoszą się w tym punkcie, więc nie ma on normalnej. Skieruj je na tę samą stronę trójkąta.

  - name: N_length
    symbol: "|N_raw|"
    formula: "|N_raw|"
    title: {en: Its length, pl: Jej długość}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: N
    also: [normal, N_hat, N_smooth, normalna]
    formula: N_raw/|N_raw|
    title: {en: The smooth normal, pl: Normalna wygładzona}
    idea:
      en: A mix of unit vectors cuts the corner between them, and comes out short. Normalise it again.
      pl: Ważona suma wersorów jest krótsza od wersora. Znormalizuj ją ponownie.

  - name: uv_hit
    also: [uv, uvP, st, texcoord, tex]
    formula: w·uvA + u·uvB + v·uvC
    title: {en: The texture coordinates, pl: Współrzędne tekstury}
    idea:
      en: The same weights mix anything that the corners carry. These are no direction, so do not normalise them.
      pl: Te same wagi mieszają wszystko, co zapisano w wierzchołkach. To nie kierunek, więc wyniku nie normalizuj.
    mistakes:
      weights-shifted: {formula: u·uvA + v·uvB + w·uvC, en: *shifted, pl: *shifted-pl}
      weights-for-texture:
        formula: (u, v)
        en: Those are the weights, which only share the letters u and v. Mix the corners' texture coordinates with them.
        pl: To wagi, które tylko też nazywają się u i v. Zmieszaj za ich pomocą współrzędne tekstury wierzchołków.
      plain-average: {formula: (uvA + uvB + uvC)/3, en: *average, pl: *average-pl}

  - result:
      en: P takes {w} of A, {u} of B and {v} of C.
      pl: "Wagi punktu P to: {w} dla A, {u} dla B i {v} dla C."

  - check: w·A + u·B + v·C = P
    when: s·n = 0
    en: The weights mix the corners into P.
    pl: Z tymi wagami wierzchołki dają punkt P.

results: [u, v, w, N, uv_hit]
wanted: [u, v, w, N, uv_hit]

method: {id: cross-products, also: iloczyny-wektorowe, title: {en: Cross products, pl: Iloczyny wektorowe}}

methods:
  areas:
    also: [pola, sub-triangles]
    title: {en: Ratios of areas, pl: Stosunki pól}
    steps:
      - {use: barycentric, before: n_dot_n}
      - name: area
        also: [S, area_ABC, S_ABC, pole]
        formula: "|n|/2"
        title: {en: The whole area, pl: Pole całego trójkąta}
        idea:
          en: A triangle is half of the parallelogram that its edges span.
          pl: Trójkąt to połowa równoległoboku rozpiętego na jego krawędziach.
      - name: area_B
        also: [area_PCA, area_APC, S_PCA, S_APC, S_B]
        formula: (s × edge2)·n/(2·|n|)
        title: {en: The area opposite B, pl: Pole naprzeciw B}
        idea: &signed
          en: Halve the cross product of its edges. It counts as negative if it points against n.
          pl: Weź połowę iloczynu wektorowego jego krawędzi. Pole jest ujemne, gdy iloczyn ma zwrot przeciwny do n.
      - name: area_C
        also: [area_PAB, area_ABP, S_PAB, S_ABP, S_C]
        formula: (edge1 × s)·n/(2·|n|)
        title: {en: The area opposite C, pl: Pole naprzeciw C}
        idea: *signed
      - {name: area_A, also: [area_PBC, S_PBC, S_A], formula: area − area_B − area_C, quiet: true}
      - name: u
        also: [β, beta, wB]
        formula: area_B/area
        title: *u
        idea: &share
          en: A corner's weight is the share of the area that lies opposite it.
          pl: Waga wierzchołka to ta część pola, która leży naprzeciw niego.
      - {name: v, also: [γ, gamma, wC], formula: area_C/area, title: *v, idea: *share}
      - {use: barycentric, after: v}

  dot-products:
    also: [iloczyny-skalarne, ericson, system]
    title: {en: Two equations from dot products, pl: Dwa równania z iloczynów skalarnych}
    steps:
      - {use: barycentric, before: n}
      - {name: n, formula: edge1 × edge2, quiet: true}
      - note:
          en: Dot both sides of s = u·edge1 + v·edge2 with each edge in turn. That leaves two equations in u and v.
          pl: Pomnóż skalarnie obie strony równania s = u·edge1 + v·edge2 kolejno przez obie krawędzie. Zostają dwa równania z niewiadomymi u i v.
      - name: d00
        also: [dot00]
        formula: edge1·edge1
        title: {en: The first edge with itself, pl: Pierwsza krawędź razy ona sama}
        idea: &dot
          en: Multiply like components, and add.
          pl: Pomnóż odpowiadające sobie współrzędne i dodaj iloczyny.
      - {name: d01, also: [dot01], formula: edge1·edge2, title: {en: One edge with the other, pl: Jedna krawędź razy druga}, idea: *dot}
      - {name: d11, also: [dot11], formula: edge2·edge2, title: {en: The second edge with itself, pl: Druga krawędź razy ona sama}, idea: *dot}
      - {name: d20, also: [dot02], formula: s·edge1, title: {en: s with the first edge, pl: s razy pierwsza krawędź}, idea: *dot}
      - {name: d21, also: [dot12], formula: s·edge2, title: {en: s with the second edge, pl: s razy druga krawędź}, idea: *dot}
      - name: denominator
        also: [denom, det, mianownik]
        formula: d00·d11 − d01²
        stable: n·n
        title: {en: The determinant, pl: Wyznacznik główny}
        idea:
          en: The equations are d00·u + d01·v = d20 and d01·u + d11·v = d21. Take the determinant of their left sides.
          pl: Równania to d00·u + d01·v = d20 oraz d01·u + d11·v = d21. Policz wyznacznik ich lewych stron.
      - name: u
        also: [β, beta, wB]
        formula: (d11·d20 − d01·d21)/denominator
        title: *u
        idea: &cramer
          en: By Cramer's rule, put the right sides in place of this unknown's column.
          pl: Zgodnie ze wzorami Cramera wstaw prawe strony w miejsce kolumny tej niewiadomej.
      - {name: v, also: [γ, gamma, wC], formula: (d00·d21 − d01·d20)/denominator, title: *v, idea: *cramer}
      - {use: barycentric, after: v}

recipe:
  # The point is placed by its weights, and the edges come in fives, so that it has halves at worst.
  draw:
    A: −3..3 where |A| > 1
    first: (−5, −5, −5)..(5, 5, 5) by 5 where first ≠ 0
    second: (−5, −5, −5)..(5, 5, 5) by 5 where |first × second| ≥ 0.6·|first|·|second| and second ≠ 0
    B: A + first
    C: A + second
    along_b: 0.1..0.6 by 0.1
    along_c: 0.1..0.9 − along_b by 0.1
    P: A + along_b·first + along_c·second
  # No two weights are equal, or one could be taken for another.
  keep: "|first × second| ≤ 44 and u ≠ v and v ≠ w and w ≠ u"
  cases:
    - outcome: inside
      share: 3
      draw:
        NA: shuffled (0, 0, 1) where NA·(first × second) > 0
        NB: shuffled (0, 3, 4) where NB·(first × second) > 0
        NC: shuffled (1, 2, 2) where NC·(first × second) > 0
      keep: 0.5 ≤ |N_raw| ≤ 0.9
    - outcome: inside
      share: 3
      draw:
        uvA: (0, 0)..(0.3, 0.3) by 0.1
        uvB: (0.7, 0)..(1, 0.4) by 0.1
        uvC: (0.2, 0.7)..(0.8, 1) by 0.1
      keep: "|uv_hit − (u, v)| ≥ 0.1"
    - outcome: outside
      draw: {along_b: [−0.4, −0.2], along_c: [0.3, 0.5, 0.8]}
    - outcome: outside
      draw: {along_b: [0.4, 0.6, 0.7], along_c: [0.8, 0.9]}
