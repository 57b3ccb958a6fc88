title: {en: A shadow ray, pl: Promień cienia}
problem:
  en: A lamp stands at Lpos. Does the sphere with centre C and radius r hide it from the point P?
  pl: Lampa stoi w Lpos. Czy sfera o środku C i promieniu r rzuca cień na punkt P?
figure: shadow
explore: {vary: Lpos.y, show: [t_max, t0, t1]}

givens:
  C: {shape: vector, also: [centre, center, środek], en: the sphere's centre, pl: środek sfery}
  r: {shape: number, also: [radius], en: the sphere's radius, pl: promień sfery}

steps:
  - require: r > 0
    en: r must be above 0.
    pl: r musi być większe od 0.

  - use: shadow-ray

  # The sphere's own topic calls this L, which here is the direction to the light.
  - name: oc
    also: [sphere_to_ray]
    formula: shadow_origin − C
    title: {en: From the centre to the ray's origin, pl: Od środka sfery do początku promienia}
    idea:
      en: From here on it is the usual test of a ray against a sphere, with L for the direction.
      pl: Dalej jest już zwykły test promienia ze sferą, w którym kierunkiem jest L.
    mistakes:
      reversed:
        formula: C − shadow_origin
        en: That runs from the origin to the centre. oc runs the other way, and the sign of b depends on it.
        pl: Ten wektor biegnie od początku promienia do środka. oc ma przeciwny zwrot, a od tego zależy znak b.

  - name: a
    formula: L·L
    title: {en: The quadratic coefficient, pl: Współczynnik przy t²}
    idea:
      en: It is the direction's length squared, and L is a unit vector.
      pl: To kwadrat długości kierunku, a L jest wektorem jednostkowym.
    mistakes:
      raw-direction:
        formula: L_raw·L_raw
        en: &raw That uses L_raw, along which the light is at t = 1. To compare t with t_max, take the unit vector L.
        pl: &raw-pl Tu użyto L_raw, wzdłuż którego światło leży przy t = 1. Żeby porównać t z t_max, weź znormalizowany L.

  - name: b
    formula: 2·(L·oc)
    title: {en: The linear coefficient, pl: Współczynnik przy t}
    idea:
      en: Take the dot product of the direction and oc, and double it.
      pl: Policz iloczyn skalarny kierunku i oc, a potem go podwój.
    mistakes:
      no-factor-2:
        formula: L·oc
        en: That is L·oc, the “half b” of some books. The formula here doubles it.
        pl: To tylko L·oc, czyli „połówkowe b” z niektórych książek. Tutaj wzór każe je podwoić.
      raw-direction: {formula: 2·(L_raw·oc), en: *raw, pl: *raw-pl}

  - name: c
    formula: oc·oc − r²
    title: {en: The constant term, pl: Wyraz wolny}
    idea:
      en: Compare the squared distance from the centre with the squared radius.
      pl: Porównaj kwadrat odległości od środka z kwadratem promienia sfery.
    mistakes:
      r-not-squared:
        formula: oc·oc − r
        en: That takes away r. oc·oc is a squared distance, so the radius is squared too.
        pl: Odjęto r zamiast r². oc·oc to kwadrat odległości, więc promień sfery też podnosimy do kwadratu.

  - {use: discriminant, with: {a: a, b: b, c: c, D: L, L: oc, r: r}}

  - outcome: lit
    when: Δ < 0
    stop: true
    says:
      en: Δ < 0, so the shadow ray passes the sphere by. The point is lit.
      pl: Δ < 0, więc promień cienia mija sferę. Punkt jest oświetlony.

  - use: two-roots

  - use: blocker

results: [shadow_origin, t_max, t0, t1]

method: {id: quadratic, also: kwadratowa, title: {en: The quadratic formula, pl: Równanie kwadratowe}}

methods:
  half-b:
    also: [połowa-b, ericson]
    title: {en: Half of b, pl: Połowa b}
    steps:
      - {use: shadow, before: b}
      - name: half_b
        symbol: h
        also: [b, b_half, hb]
        formula: L·oc
        title: {en: Half of the linear coefficient, pl: Połowa współczynnika przy t}
        idea:
          en: Leave the 2 out of b, and it cancels everywhere later.
          pl: Pomiń dwójkę w b, a później wszędzie się skróci.
      - {use: shadow, after: b, before: discriminant}
      - {use: half-b-delta, with: {a: a, half_b: half_b, c: c, D: L, L: oc, r: r}}
      - {use: shadow, after: discriminant, before: two-roots}
      - use: half-b-roots
      - use: blocker

  geometric:
    also: [geometryczna, rzut, projection]
    title: {en: Two right triangles, pl: Metoda geometryczna}
    steps:
      - {use: shadow, before: oc}
      - name: to_centre
        also: [oc, to_center]
        formula: C − shadow_origin
        title: {en: From the ray's origin to the centre, pl: Od początku promienia do środka sfery}
        idea:
          en: Find where the centre is, as seen from the point.
          pl: Sprawdź, gdzie leży środek sfery, gdy patrzeć z punktu.
      - {use: closest-approach, with: {O: shadow_origin, D: L, L: to_centre}}
      - outcome: lit
        when: d2 > r²
        stop: true
        says:
          en: d² > r², so the shadow ray passes the centre at more than the radius. The point is lit.
          pl: d² > r², więc promień cienia mija środek w odległości większej niż r. Punkt jest oświetlony.
      - {use: half-chord, with: {D: L, r: r, a: "1", tca: tca, d2: d2}}
      - use: blocker

  segment:
    also: [odcinek, raw-direction]
    title: {en: "From t = 0 to t = 1, without normalising", pl: "Od t = 0 do t = 1, bez normalizacji"}
    differs: [t_max, t0, t1]
    steps:
      - {use: shadow, before: shadow-ray}
      - {use: shadow-ray, before: t_max}
      - {name: L, also: [D, dir, direction, kierunek], formula: L_raw, quiet: true}
      - name: t_max
        formula: "1"
        title: {en: Where the light is, pl: Gdzie leży światło}
        idea:
          en: One step along L_raw is the whole way to the light.
          pl: Jeden krok wzdłuż L_raw to cała droga do światła.
      - {use: shadow, after: shadow-ray}

recipe:
  # The centre is placed from the ray: so far along it, and then off to a side.
  draw:
    P: −4..4 where |P| > 1
    toward: [shuffled (3; 6; 6), shuffled (0; 6; 8), shuffled (2; 3; 6), shuffled (4; 4; 7)]
    Lpos: P + toward
    side: (−2, −2, −2)..(2, 2, 2)
    along: 3..6
    C: P + round(along·toward/|toward|) + side
    # Neither 1 nor 2, for which r² is r or 2r.
    r: [1.5, 2.5, 3]
  keep:
    - −12 ≤ C ≤ 12 and (C − P) × toward ≠ 0
    # Rounding L to two decimals moves Δ by less than this.
    - "|Δ| ≥ 2 + oc·oc/5"
    - "|b| ≥ 1 and c ≥ 1"
    - "|t0| ≥ 0.5 and |t1| ≥ 0.5 and |t0 − t_max| ≥ 0.7 and |t1 − t_max| ≥ 0.7"
  results: [outcome]
  cases:
    - {outcome: shadow, share: 3}
    - outcome: shadow
      draw:
        N: shuffled (0, 0, 1) where N·toward ≥ 2
        eps: "0.1"
    - outcome: lit
      draw:
        side: (−4, −4, −4)..(4, 4, 4) where 3 ≤ |side| ≤ 5
      keep: Δ < 0
    - outcome: lit
      share: 2
      draw:
        toward: [shuffled (1; 2; 2), shuffled (0; 3; 4)]
        along: 6..8
      keep: Δ > 0
    - outcome: lit
      draw:
        along: −6..−3
      keep: Δ > 0
