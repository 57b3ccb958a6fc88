# The roots of a ray's quadratic for a sphere, and the hit among them. The topic that uses this has a, b and c already,
# and the D, L and r that they came from.
steps:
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
        pl: Pominięto a. Tak można tylko wtedy, gdy a = 1.

  - use: no-real-root
  - when: Δ > 0
    note:
      en: Δ > 0, so the ray's line meets the sphere at two points.
      pl: Δ > 0, więc prosta promienia przecina sferę w dwóch punktach.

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
    also: [t_near, t_min, t_first, enters, entry, wejście]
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
    also: [t_far, t_max, leaves, exit, wyjście]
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
      pl: Trafieniem jest najmniejszy dodatni pierwiastek.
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
