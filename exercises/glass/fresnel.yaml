title: {en: How much glass reflects, pl: Ile światła odbija szkło}
problem:
  en: Light in a medium of index n₁ meets one of index n₂, at θ₁ from the normal. What share of it is reflected?
  pl: Światło pada z ośrodka o współczynniku n₁ na ośrodek n₂, pod kątem θ₁ do normalnej. Jaka jego część się odbije?
figure: fresnel
explore: {vary: theta1, show: [schlick, exact]}

givens:
  theta1:
    shape: angle
    symbol: θ₁
    also: [theta_i, θi, θ, theta, α, alpha, alfa]
    en: the angle of incidence, from the normal
    pl: kąt padania, mierzony od normalnej

steps:
  - require: 0 ≤ theta1 ≤ 90
    en: theta1 must lie between 0° and 90°. It is measured from the normal.
    pl: theta1 musi leżeć między 0° a 90°. Mierzy się go od normalnej.

  - name: cos1
    symbol: cos θ₁
    also: [cos_i, cosThetaI, cos_theta1, cos_theta_i, cos_theta, cosine, c1]
    formula: cos(theta1)
    title: {en: The cosine of the angle of incidence, pl: Cosinus kąta padania}
    idea:
      en: The angle is in degrees. Head on, its cosine is 1.
      pl: Kąt jest podany w stopniach. Przy padaniu na wprost cosinus wynosi 1.
    mistakes:
      from-the-surface:
        formula: sin(theta1)
        en: That is the sine, as if θ₁ were measured from the surface. It is measured from the normal.
        pl: To sinus, jakby θ₁ mierzono od powierzchni. Mierzy się go od normalnej.

  - {use: snell, before: T}

  - {name: sin2, symbol: sin θ₂, also: [sin_t, sin_theta2], formula: eta·sin(theta1), quiet: true}

  - outcome: tir
    when: sin2_sq > 1
    says:
      en: sin²θ₂ > 1, so no light gets through. This is total internal reflection.
      pl: sin²θ₂ > 1, więc światło nie przechodzi. Zachodzi całkowite wewnętrzne odbicie.
  - outcome: refracted
    says:
      en: sin²θ₂ ≤ 1, so the light divides between a reflected ray and a refracted one.
      pl: sin²θ₂ ≤ 1, więc światło dzieli się na promień odbity i załamany.

  - use: schlick

  - name: rs
    also: [r_perp, r_perpendicular]
    when: n1 ≠ n2
    formula: (n1·cos1 − n2·cos2)/(n1·cos1 + n2·cos2)
    title: &along {en: The wave that swings along the surface, pl: Fala drgająca wzdłuż powierzchni}
    idea:
      en: Weight each index by the cosine on its own side. Then divide the difference by the sum.
      pl: Pomnóż każdy współczynnik przez cosinus po jego stronie. Potem podziel różnicę przez sumę.
    accepts:
      other-sign:
        formula: −rs
        en: &sign Books differ on this sign. The square is the same.
        pl: &sign-pl Podręczniki różnią się tu znakiem. Kwadrat wychodzi ten sam.

  - name: rp
    also: [r_parl, r_par, r_parallel]
    when: n1 ≠ n2
    formula: (n2·cos1 − n1·cos2)/(n2·cos1 + n1·cos2)
    title: &within {en: The wave that swings in the plane of incidence, pl: Fala drgająca w płaszczyźnie padania}
    idea:
      en: It is the same fraction, with the two indices swapped.
      pl: To ten sam ułamek, tylko współczynniki załamania zamieniają się miejscami.
    accepts:
      other-sign: {formula: −rp, en: *sign, pl: *sign-pl}

  - {name: Rs, also: [R_perp], formula: rs², quiet: true}
  - {name: Rp, also: [R_par, R_parallel], formula: rp², quiet: true}

  - name: exact
    also: [R_exact, F_exact, R_fresnel, F_fresnel, Fr, R_eff, dokładnie]
    when: sin2_sq > 1
    formula: "1"
    title: &exact {en: Fresnel's exact reflectance, pl: Dokładny współczynnik odbicia Fresnela}
    idea:
      en: No light gets through. What share of it is reflected, then?
      pl: Światło w ogóle nie przechodzi. Jaka jego część się więc odbija?
  - name: exact
    when: n1 = n2
    formula: "0"
    title: *exact
    idea:
      en: Both media have the same index. Does light notice the surface at all?
      pl: Oba ośrodki mają ten sam współczynnik załamania. Czy światło w ogóle zauważy powierzchnię?
  - name: exact
    formula: (rs² + rp²)/2
    title: *exact
    idea:
      en: Ordinary light is an even mix of the two waves, and the energy of each goes with its square.
      pl: Zwykłe światło to mieszanina obu fal po połowie, a energia każdej z nich rośnie z kwadratem amplitudy.
    mistakes:
      not-halved:
        formula: rs² + rp²
        en: That is the sum. Each wave carries half of the light, so take the mean.
        pl: To suma. Każda fala niesie połowę światła, więc weź średnią.
      mean-squared:
        formula: ((rs + rp)/2)²
        en: That squares the mean. Square each first, and then take the mean.
        pl: To kwadrat średniej. Najpierw podnieś każdą wartość do kwadratu, a dopiero potem uśrednij.

  - when: sin2_sq ≤ 1
    result:
      en: Schlick's formula reflects {round(1000·schlick)/10}% of the light and Fresnel's {round(1000·exact)/10}%. The rest is refracted.
      pl: Według Schlicka odbija się {round(1000·schlick)/10}% światła, a według Fresnela {round(1000·exact)/10}%. Reszta się załamuje.
  - when: sin2_sq > 1
    result: {en: All the light is reflected., pl: Całe światło się odbija.}

results: [R0, schlick, exact]
wanted: [schlick, exact]

method: {id: cosines, also: cosinusy, title: {en: With cosines, pl: Z cosinusów}}

methods:
  angles:
    also: [kąty, sines]
    title: {en: Fresnel's sines and tangents, pl: Sinusy i tangensy Fresnela}
    when: sin2_sq < 1 and 0 < theta1 < 90 and n1 ≠ n2 and cos1² ≠ sin2_sq
    steps:
      - {use: fresnel, before: rs}
      - name: theta2
        symbol: θ₂
        also: [theta_t, θt, β, beta]
        formula: arcsin(eta·sin(theta1))
        title: {en: The angle of refraction, pl: Kąt załamania}
        idea:
          en: By Snell's law, its sine is η times the first one.
          pl: Z prawa Snella jego sinus to η razy sinus kąta padania.
      - name: rs
        also: [r_perp]
        formula: −sin(theta1 − theta2)/sin(theta1 + theta2)
        title: *along
        idea:
          en: Snell's law turns the indices into sines. Compare the difference of the angles with their sum.
          pl: Prawo Snella zamienia współczynniki na sinusy. Porównaj różnicę kątów z ich sumą.
        accepts:
          other-sign: {formula: −rs, en: *sign, pl: *sign-pl}
      - name: rp
        also: [r_parl, r_par]
        formula: tan(theta1 − theta2)/tan(theta1 + theta2)
        title: *within
        idea:
          en: It is the same fraction, with tangents.
          pl: To ten sam ułamek, tylko z tangensami.
        accepts:
          other-sign: {formula: −rp, en: *sign, pl: *sign-pl}
      - {use: fresnel, after: rp}

recipe:
  draw:
    n1: [1, 1, 1.1, 1.2]
    n2: 1.4..2.4 by 0.1
    # Below 55°, the fifth power is too small to show a mistake in it.
    theta1: 55..85
  keep: "|theta1 − 45| ≥ 4"
  cases:
    - {outcome: refracted, share: 4, keep: R0 ≥ 0.02}
    - outcome: refracted
      share: 2
      draw: &out {n1: 1.3..2.4 by 0.1, n2: [1, 1, 1.1, 1.2], theta1: 20..75}
      keep: 0.7 ≤ sin2_sq ≤ 0.88 and R0 ≥ 0.015
    - {outcome: tir, draw: *out, keep: 1.2 ≤ sin2_sq ≤ 3}
