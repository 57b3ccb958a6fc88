# The two roots from half of b, where L = C − O.
steps:
  - {use: roots, after: no-real-root, before: t0}

  - name: t0
    symbol: t₀
    also: [t_near, t_min, t_first, enters, entry, wejście]
    formula: (half_b − √Δ)/a
    quiet: Δ = 0
    title: {en: The smaller root, pl: Mniejszy pierwiastek}
    idea:
      en: Taking the root away gives where the line enters the sphere.
      pl: Odjęcie pierwiastka daje miejsce, w którym prosta wchodzi w sferę.
    mistakes:
      far-root:
        formula: (half_b + √Δ)/a
        en: That is the larger root, t₁. t₀ takes √Δ away.
        pl: To większy pierwiastek, t₁. W t₀ odejmujemy √Δ.
      b-sign:
        formula: (−half_b − √Δ)/a
        en: &sign With L = C − O, the formula starts with h.
        pl: &sign-pl Przy L = C − O wzór zaczyna się od h.
      half-b-formula:
        formula: (half_b − √Δ)/(2·a)
        en: &two 2a goes with the full b. With half of b, divide by a alone.
        pl: &two-pl 2a pasuje do pełnego b. Przy połowie b dziel przez samo a.

  - name: t1
    symbol: t₁
    also: [t_far, t_max, t2, leaves, exit, wyjście]
    formula: (half_b + √Δ)/a
    quiet: Δ = 0
    title: {en: The larger root, pl: Większy pierwiastek}
    idea:
      en: Adding the root gives where the line leaves the sphere.
      pl: Dodanie pierwiastka daje miejsce, w którym prosta wychodzi ze sfery.
    mistakes:
      near-root:
        formula: (half_b − √Δ)/a
        en: That is the smaller root, which is called t₀ here. t₁ adds √Δ.
        pl: To mniejszy pierwiastek, który tutaj nazywa się t₀. W t₁ dodajemy √Δ.
      b-sign:
        formula: (−half_b + √Δ)/a
        en: *sign
        pl: *sign-pl
      half-b-formula:
        formula: (half_b + √Δ)/(2·a)
        en: *two
        pl: *two-pl
