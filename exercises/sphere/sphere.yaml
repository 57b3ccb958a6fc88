title: {en: Ray and sphere, pl: Promień i sfera}

givens:
  C: {shape: vector, also: [centre, center, środek], en: the sphere's centre, pl: środek sfery}
  r: {shape: number, also: [radius], en: the sphere's radius, pl: promień sfery}

steps:
  - require: r > 0
    en: r must be above 0.
    pl: r musi być większe od 0.

  - use: ray

  - name: L
    also: [oc]
    formula: O − C
    title: {en: From the centre to the origin, pl: Od środka sfery do początku promienia}
    idea:
      en: L says where the ray starts, as seen from the sphere's centre.
      pl: L mówi, gdzie zaczyna się promień, gdy patrzeć ze środka sfery.
    mistakes:
      reversed:
        formula: C − O
        en: That is C − O. L runs from the centre to the origin, and the sign of b depends on it.
        pl: To C − O. L biegnie od środka sfery do początku promienia, a od tego zależy znak b.
      no-origin:
        formula: −C
        en: O is left out. That works only for a ray that starts at (0, 0, 0).
        pl: Pominięto O. Tak można tylko wtedy, gdy promień zaczyna się w (0; 0; 0).

  - name: a
    formula: D·D
    title: {en: The quadratic coefficient, pl: Współczynnik przy t²}
    idea:
      en: A vector's dot product with itself is its length squared.
      pl: Iloczyn skalarny wektora z samym sobą to kwadrat jego długości.
    mistakes:
      raw-direction:
        formula: D_raw·D_raw
        en: That uses D_raw. From here on, every formula takes the unit direction D.
        pl: Tu użyto D_raw. Od tego miejsca każdy wzór korzysta ze znormalizowanego D.
      assumed-unit:
        formula: "1"
        when: "|D| ≠ 1"
        en: a is 1 only for a unit direction, and this D is not one.
        pl: a wynosi 1 tylko dla kierunku jednostkowego, a ten D taki nie jest.

  - name: b
    formula: 2·(D·L)
    title: {en: The linear coefficient, pl: Współczynnik przy t}
    idea:
      en: Take the dot product of the direction and L, and double it.
      pl: Policz iloczyn skalarny kierunku i L, a potem go podwój.
    mistakes:
      no-factor-2:
        formula: D·L
        en: That is D·L, the “half b” of some books. The formula here doubles it.
        pl: To samo D·L, czyli „połówkowe b” z niektórych książek. Tutaj wzór każe je podwoić.
      raw-direction:
        formula: 2·(D_raw·L)
        en: That uses D_raw. From here on, every formula takes the unit direction D.
        pl: Tu użyto D_raw. Od tego miejsca każdy wzór korzysta ze znormalizowanego D.

  - name: c
    formula: L·L − r²
    title: {en: The constant term, pl: Wyraz wolny}
    idea:
      en: Compare the squared distance from the centre with the squared radius.
      pl: Porównaj kwadrat odległości od środka z kwadratem promienia sfery.
    mistakes:
      r-not-squared:
        formula: L·L − r
        en: That takes away r. L·L is a squared distance, so the radius is squared too.
        pl: Odjęto r zamiast r². L·L to kwadrat odległości, więc promień sfery też podnosimy do kwadratu.
      r-doubled:
        formula: L·L − 2·r
        en: That takes away 2r. r² is r times r.
        pl: Odjęto 2r, a r² to r razy r.

  - name: delta
    symbol: Δ
    also: [disc, discriminant, wyróżnik, delty]
    formula: b² − 4·a·c
    stable: 4·(a·r² − (D × L)·(D × L))
    title: {en: The discriminant, pl: Wyróżnik}
    idea:
      en: Its sign says how many points the ray's line shares with the sphere.
      pl: Jego znak mówi, ile punktów wspólnych ma prosta promienia ze sferą.
    mistakes:
      half-b-formula:
        formula: b² − a·c
        en: The 4 is missing. b² − ac goes with half of b, and this b is the full one.
        pl: Brakuje czwórki. Wzór b² − ac pasuje do połowy b, a tu b jest pełne.
      negative-square:
        formula: −b² − 4·a·c
        en: b² came out negative. On a calculator, put a negative b in brackets before squaring it.
        pl: b² wyszło ujemne. Na kalkulatorze weź ujemne b w nawias, zanim podniesiesz je do kwadratu.
      no-a:
        formula: b² − 4·c
        en: a is left out, which is safe only when a = 1.
        pl: Pominięto a, co uchodzi tylko wtedy, gdy a = 1.

  - outcome: miss
    when: Δ < 0
    stop: true
    says:
      en: Δ < 0, so no real t solves the equation. The ray misses the sphere.
      pl: Δ < 0, więc równanie nie ma rozwiązań rzeczywistych. Promień mija sferę.

  - name: sqrt_delta
    symbol: √Δ
    also: [sqrtd, sq, pierwiastek, pierw]
    formula: √Δ
    quiet: Δ = 0
    title: {en: The discriminant's root, pl: Pierwiastek z wyróżnika}
    idea:
      en: Both solutions need it, so take the square root once.
      pl: Potrzebują go oba rozwiązania, więc policz pierwiastek raz.

  - name: t0
    symbol: t₀
    also: [t_near, t_min]
    formula: (−b − √Δ)/(2·a)
    quiet: Δ = 0
    title: {en: The smaller root, pl: Mniejszy pierwiastek}
    idea:
      en: The quadratic formula with the minus sign gives where the line enters the sphere.
      pl: Wzór na pierwiastki ze znakiem minus daje miejsce, w którym prosta wchodzi w sferę.
    mistakes:
      far-root:
        formula: (−b + √Δ)/(2·a)
        en: That is the larger root, t₁. t₀ takes √Δ away.
        pl: To większy pierwiastek, t₁. W t₀ odejmujemy √Δ.
      b-sign:
        formula: (b − √Δ)/(2·a)
        en: The formula starts with −b, so b changes its sign.
        pl: Wzór zaczyna się od −b, więc b zmienia znak.
      no-root:
        formula: (−b − Δ)/(2·a)
        en: That uses Δ itself. The formula takes its square root.
        pl: Tu stoi samo Δ, a wzór bierze z niego pierwiastek.
      half-b-formula:
        formula: (−b − √Δ)/a
        en: That divides by a alone, as the half-b formula does. With the full b, divide by 2a.
        pl: To dzielenie przez samo a, jak we wzorze z połową b. Przy pełnym b dziel przez 2a.
      times-a:
        formula: (−b − √Δ)/2·a
        en: That divides by 2 and then multiplies by a. Put 2a in brackets.
        pl: To dzielenie przez 2, a potem mnożenie przez a. Weź 2a w nawias.

  - name: t1
    symbol: t₁
    also: [t_far, t_max]
    formula: (−b + √Δ)/(2·a)
    quiet: Δ = 0
    title: {en: The larger root, pl: Większy pierwiastek}
    idea:
      en: The quadratic formula with the plus sign gives where the line leaves the sphere.
      pl: Wzór na pierwiastki ze znakiem plus daje miejsce, w którym prosta wychodzi ze sfery.
    mistakes:
      near-root:
        formula: t0
        en: That is the smaller root, which is called t₀ here. t₁ adds √Δ.
        pl: To mniejszy pierwiastek, który tutaj nazywa się t₀. W t₁ dodajemy √Δ.
      b-sign:
        formula: (b + √Δ)/(2·a)
        en: The formula starts with −b, so b changes its sign.
        pl: Wzór zaczyna się od −b, więc b zmienia znak.
      no-root:
        formula: (−b + Δ)/(2·a)
        en: That uses Δ itself. The formula takes its square root.
        pl: Tu stoi samo Δ, a wzór bierze z niego pierwiastek.
      half-b-formula:
        formula: (−b + √Δ)/a
        en: That divides by a alone, as the half-b formula does. With the full b, divide by 2a.
        pl: To dzielenie przez samo a, jak we wzorze z połową b. Przy pełnym b dziel przez 2a.
      times-a:
        formula: (−b + √Δ)/2·a
        en: That divides by 2 and then multiplies by a. Put 2a in brackets.
        pl: To dzielenie przez 2, a potem mnożenie przez a. Weź 2a w nawias.

  - outcome: behind
    when: t1 ≤ 0
    stop: true
    says:
      en: No root is above 0. The line meets the sphere, but not ahead of the origin, so the ray hits nothing.
      pl: Żaden pierwiastek nie jest dodatni. Prosta spotyka sferę, ale nie przed początkiem promienia, więc trafienia nie ma.
    mistakes:
      negative-root:
        claims: hit
        en: Δ speaks of the whole line. A hit also needs t > 0.
        pl: Δ mówi o całej prostej. Do trafienia potrzeba jeszcze t > 0.
  - outcome: tangent
    when: Δ = 0
    says:
      en: Δ = 0, so the two roots are one. The ray is tangent, and touches the sphere at a single point.
      pl: Δ = 0, więc oba pierwiastki są równe. Promień jest styczny i dotyka sfery w jednym punkcie.
  - outcome: inside
    when: t0 ≤ 0
    says:
      en: t₀ ≤ 0 < t₁, so the ray starts inside the sphere, or on it, and hits it on the way out.
      pl: t₀ ≤ 0 < t₁, więc promień zaczyna się wewnątrz sfery lub na niej i trafia w nią przy wyjściu.
    mistakes:
      one-root-only:
        claims: behind
        en: Only t₀ fails the test t > 0. Look at t₁ too.
        pl: Tylko t₀ nie spełnia warunku t > 0. Spójrz jeszcze na t₁.
  - outcome: hit
    says:
      en: Both roots are above 0. The ray hits the sphere, entering at t₀ and leaving at t₁.
      pl: Oba pierwiastki są dodatnie. Promień trafia w sferę, wchodzi w nią przy t₀, a wychodzi przy t₁.

  - name: t
    also: [t_hit]
    when: Δ = 0 and t1 > 0
    formula: −b/(2·a)
    title: {en: The double root, pl: Pierwiastek podwójny}
    idea:
      en: With √Δ = 0, the quadratic formula loses its ± part.
      pl: Przy √Δ = 0 ze wzoru na pierwiastki znika część z ±.

  - name: t
    when: t0 > 0
    formula: t0
    title: &first {en: The first hit, pl: Pierwsze trafienie}
    idea: &smallest
      en: The ray sees the smallest root that is above 0.
      pl: Promień widzi najmniejszy dodatni pierwiastek.
    mistakes:
      far-root:
        formula: t1
        en: That is the far side of the sphere, which the near side hides. Take the smaller root.
        pl: To tylna strona sfery, zasłonięta przez przednią. Weź mniejszy pierwiastek.

  - name: t
    when: t1 > 0
    formula: t1
    title: *first
    idea: *smallest
    mistakes:
      negative-root:
        formula: t0
        en: That root is not ahead of the origin. Only t > 0 is a hit.
        pl: Ten pierwiastek nie leży przed początkiem promienia. Trafieniem jest tylko t > 0.

  - use: hit-point

  - result:
      en: The ray first meets the sphere at the point {P}, where t = {t}.
      pl: Promień po raz pierwszy spotyka sferę w punkcie {P}, dla t = {t}.

  - check: "|P − C| = r"
    en: A point of the sphere is r away from its centre.
    pl: Punkt sfery leży w odległości r od jej środka.

results: [t0, t1, t, P]
