title: {en: Refraction, pl: Załamanie światła}
problem:
  en: A ray in a medium of index n₁ meets one of index n₂, at a surface with the normal N. Does it get through, and in which direction?
  pl: Promień biegnie w ośrodku o współczynniku n₁ i pada na granicę z ośrodkiem n₂, o normalnej N. Czy przejdzie, a jeśli tak, to w jakim kierunku?
figure: refract
explore: {vary: D.x, show: [sin2_sq, theta2, T]}

givens:
  D:
    shape: vector
    also: [D_raw, I, dir, direction, incident, rd, kierunek]
    en: the incoming ray's direction, of any length
    pl: kierunek promienia padającego, dowolnej długości
  N: {shape: vector, also: [N_raw, normal, normalna], en: the surface's normal, pl: normalna powierzchni}

steps:
  - require: D ≠ 0
    en: D is the zero vector, which points nowhere. Give the ray a direction.
    pl: D jest wektorem zerowym, więc nie wskazuje żadnego kierunku. Podaj kierunek promienia.

  - name: D_length
    symbol: "|D|"
    formula: "|D|"
    quiet: "|D| = 1"
    title: {en: The direction's length, pl: Długość kierunku}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: D_hat
    symbol: D̂
    also: [D_norm, D_unit, unit_direction]
    restates: D
    when: "|D| ≠ 1"
    formula: D/|D|
    title: {en: The unit direction, pl: Kierunek znormalizowany}
    idea:
      en: Divide each component by the length. Only between unit vectors is a dot product a cosine.
      pl: Podziel każdą współrzędną przez długość. Iloczyn skalarny jest cosinusem tylko dla wektorów jednostkowych.
  - {name: D_hat, formula: D, quiet: true}

  - use: unit-normal

  - require: D·N ≠ 0
    given: N
    en: The ray is perpendicular to N, so it runs along the surface and never crosses it. Tilt the ray.
    pl: Promień jest prostopadły do N, więc biegnie wzdłuż powierzchni i jej nie przecina. Pochyl promień.

  - name: N_facing
    symbol: N′
    also: ["N'", N_flipped, N_eff, Nf]
    restates: N
    when: D·N > 0
    formula: −N_hat
    title: {en: The normal that faces the ray, pl: Normalna zwrócona ku promieniowi}
    idea:
      en: D·N is positive, so the ray comes from behind the normal, as it does on its way out of glass. Turn the normal around.
      pl: D·N jest dodatnie, więc promień pada od strony przeciwnej niż normalna, jak przy wyjściu ze szkła. Odwróć normalną.
    mistakes:
      not-flipped:
        formula: N_hat
        en: That normal points along the ray. The formulas need the one on the ray's own side, so turn it around.
        pl: Ta normalna wskazuje zgodnie z promieniem. Wzory wymagają tej po stronie promienia, więc ją odwróć.
  - {name: N_facing, formula: N_hat, quiet: true}

  - name: cos1
    symbol: cos θ₁
    also: [cos_i, cosThetaI, cos_theta1, cos_theta_i, cos_theta, c1]
    formula: −(D_hat·N_facing)
    title: {en: The cosine of the angle of incidence, pl: Cosinus kąta padania}
    idea:
      en: The angle lies between the normal and the way back along the ray, which is −D.
      pl: Ten kąt leży między normalną a kierunkiem powrotnym promienia, czyli −D.
    mistakes:
      no-minus:
        formula: D_hat·N_facing
        en: The sign is wrong. D runs against the normal on its own side, so the cosine is −D·N, and positive.
        pl: Zły znak. D biegnie przeciwnie do normalnej po swojej stronie, więc cosinus to −D·N i jest dodatni.
      raw-direction:
        formula: −(D·N_facing)
        when: "|D| ≠ 1"
        en: That uses D as it was given. A cosine needs the unit direction.
        pl: Tu użyto D bez normalizacji. Do cosinusa potrzebny jest kierunek jednostkowy.

  - name: theta1
    symbol: θ₁
    also: [theta_i, θi, α, alpha, alfa]
    formula: arccos(cos1)
    quiet: true
    title: &incidence {en: The angle of incidence, pl: Kąt padania}
    mistakes:
      from-the-surface:
        formula: arcsin(cos1)
        en: &surface That is the angle to the surface. Measure it from the normal.
        pl: &surface-pl To kąt do powierzchni. Mierz go od normalnej.

  - {use: snell, before: cos2}

  - use: critical-angle

  - {use: snell, after: sin2_sq, before: T}

  - name: theta2
    symbol: θ₂
    also: [theta_t, θt, theta_r, θr, β, beta]
    formula: arccos(cos2)
    title: &refraction {en: The angle of refraction, pl: Kąt załamania}
    idea:
      en: Turn the cosine back into an angle, in degrees.
      pl: Zamień cosinus z powrotem na kąt, w stopniach.
    mistakes:
      from-the-surface: {formula: arcsin(cos2), en: *surface, pl: *surface-pl}
      angles-scaled:
        formula: eta·theta1
        en: That multiplies the angle by η. Snell's law multiplies its sine.
        pl: Tu przez η pomnożono kąt, a prawo Snella mnoży jego sinus.

  - {use: snell, after: cos2}

  - when: theta2 < theta1
    result:
      en: The ray bends towards the normal, from {theta1} to {theta2}, and goes on along {T}.
      pl: Promień załamuje się ku normalnej, z {theta1} do {theta2}, i biegnie dalej w kierunku {T}.
  - when: theta2 > theta1
    result:
      en: The ray bends away from the normal, from {theta1} to {theta2}, and goes on along {T}.
      pl: Promień załamuje się od normalnej, z {theta1} do {theta2}, i biegnie dalej w kierunku {T}.
  - when: theta2 = theta1
    result:
      en: The ray does not bend, and goes on along {T}.
      pl: Promień nie zmienia kierunku i biegnie dalej wzdłuż {T}.

  - check: "|T| = 1"
    en: A unit direction stays one.
    pl: Kierunek jednostkowy pozostaje jednostkowy.

results: [sin2_sq, theta_crit, theta2, T]

method: {id: cosines, also: cosinusy, title: {en: With cosines, pl: Z cosinusów}}

methods:
  angles:
    also: [kąty, snell]
    title: {en: Snell's law with angles, pl: Prawo Snella na kątach}
    results: [theta_crit, theta2, T]
    steps:
      - {use: refract, before: theta1}
      - name: theta1
        symbol: θ₁
        also: [theta_i, θi, α, alpha, alfa]
        formula: arccos(cos1)
        title: *incidence
        idea:
          en: Turn the cosine into an angle, in degrees.
          pl: Zamień cosinus na kąt, w stopniach.
      - {name: sin1, symbol: sin θ₁, also: [sin_i, sin_theta1], formula: sin(theta1), quiet: true}
      - {use: snell, before: sin2_sq}
      - name: sin2
        symbol: sin θ₂
        also: [sin_t, sin_theta2]
        formula: eta·sin1
        title: {en: Snell's law, pl: Prawo Snella}
        idea:
          en: n₁·sin θ₁ = n₂·sin θ₂. Solve it for the second sine.
          pl: n₁·sin θ₁ = n₂·sin θ₂. Wyznacz z tego drugi sinus.
      - {name: sin2_sq, formula: sin2², stable: eta²·(1 − cos1²), quiet: true}
      - use: critical-angle
      - name: theta2
        symbol: θ₂
        also: [theta_t, θt, theta_r, θr, β, beta]
        formula: arcsin(sin2)
        title: *refraction
        idea:
          en: Turn the sine back into an angle.
          pl: Zamień sinus z powrotem na kąt.
      - name: cos2
        symbol: cos θ₂
        also: [cos_t, cos_theta2]
        formula: cos(theta2)
        title: {en: Its cosine, pl: Jego cosinus}
        idea:
          en: It is how far the new unit direction goes into the surface.
          pl: Mówi, jak głęboko w powierzchnię sięga nowy kierunek jednostkowy.
      - {use: refract, after: theta2}

  components:
    also: [składowe, rtiow]
    title: {en: Across the normal and along it, pl: Składowa styczna i normalna}
    results: [sin2_sq, theta_crit, T]
    steps:
      - {use: refract, before: theta2}
      - {name: theta2, symbol: θ₂, also: [theta_t, θt, theta_r, θr, β, beta], formula: arccos(cos2), quiet: true}
      - name: T_perp
        also: [R_perp, r_out_perp, T_t]
        formula: eta·(D_hat + cos1·N_facing)
        title: {en: The part along the surface, pl: Składowa styczna}
        idea:
          en: Remove D's part along the normal, and scale the rest by η.
          pl: Usuń z D składową wzdłuż normalnej, a resztę pomnóż przez η.
      - name: T_parallel
        also: [T_par, R_parallel, r_out_parallel, T_n]
        formula: −cos2·N_facing
        title: {en: The part along the normal, pl: Składowa normalna}
        idea:
          en: It points into the surface, and is cos θ₂ long.
          pl: Wskazuje w głąb powierzchni i ma długość cos θ₂.
      - name: T
        also: [T_dir, refract_dir, refr, transmitted]
        formula: T_perp + T_parallel
        title: {en: The refracted direction, pl: Kierunek promienia załamanego}
        idea:
          en: Add the two parts.
          pl: Dodaj obie składowe.

recipe:
  draw:
    N: [shuffled (0; 0; 1), shuffled (0; 0; 1), shuffled (0; 3; 4), shuffled (1; 2; 2)]
    D: [shuffled (1; 2; 2), shuffled (0; 3; 4), shuffled (2; 3; 6), shuffled (1; 4; 8)]
    n1: [1, 1, 1.3]
    n2: [1.5, 1.8, 2, 2.4]
  # Clear of 45°, where the angle to the surface is the angle to the normal.
  keep: 0.25 ≤ cos1 ≤ 0.92 and |cos1 − 0.71| ≥ 0.04 and |eta − 1| ≥ 0.2
  cases:
    - {outcome: refracted, share: 3, keep: D·N < 0 and cos1 ≤ 0.8}
    - outcome: refracted
      share: 2
      draw: &out {n1: [1.3, 1.4, 1.5, 1.6], n2: "1"}
      keep: D·N > 0 and sin2_sq ≤ 0.85
    - {outcome: tir, draw: *out, keep: D·N > 0 and sin2_sq ≥ 1.15}
