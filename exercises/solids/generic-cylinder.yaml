title: {en: The generic cylinder and cone, pl: Walec i stożek bazowy}
problem:
  en: A ray starts at S and runs along c. Does it hit the wall of the cylinder or cone around the z axis, and if so, where?
  pl: Promień wychodzi z punktu S w kierunku c. Czy trafia w ścianę walca lub stożka wokół osi z, a jeśli tak, to gdzie?
figure: generic-cylinder
explore: {vary: S.z, show: [t0, t1, t, P]}

givens:
  taper: {shape: number, default: "1", also: [s, top_radius, zwężenie], en: "the radius at z = 1: 1 for a cylinder, 0 for a cone", pl: "promień bryły przy z = 1: dla walca 1, dla stożka 0"}
  z_min: {shape: number, default: "0", also: [bottom], en: the height of the lower end, pl: wysokość dolnego końca}
  z_max: {shape: number, default: "1", also: [top], en: the height of the upper end, pl: wysokość górnego końca}

steps:
  - require: taper ≥ 0
    en: taper is a radius, and cannot be negative.
    pl: taper jest promieniem bryły, więc nie może być ujemne.
  - require: z_min < z_max
    en: z_min must be below z_max.
    pl: z_min musi być mniejsze od z_max.

  - use: textbook-ray

  - name: k
    also: [slope]
    formula: taper − 1
    quiet: taper = 1
    title: {en: The wall's slope, pl: Nachylenie ściany}
    idea:
      en: The radius is 1 at z = 0, and taper at z = 1. By how much does it grow for each unit of height?
      pl: Promień bryły wynosi 1 przy z = 0, a taper przy z = 1. O ile rośnie na jednostkę wysokości?
    mistakes:
      reversed:
        formula: 1 − taper
        en: That is 1 − taper. A shape that narrows upwards has a negative k.
        pl: To 1 − taper. Bryła zwężająca się ku górze ma ujemne k.

  - name: d
    quiet: k = 0
    formula: k·cz
    title: {en: How the radius changes along the ray, pl: Zmiana promienia bryły na jednostkę t}
    idea:
      en: Each unit of t climbs by cz, and each unit of height adds k to the radius.
      pl: Na jednostkę t wysokość rośnie o cz, a na jednostkę wysokości promień bryły rośnie o k.

  - name: f
    also: [F]
    quiet: k = 0
    formula: 1 + k·Sz
    title: {en: The radius at the origin's height, pl: Promień bryły na wysokości punktu S}
    idea:
      en: Put the height of S into the radius 1 + k·z.
      pl: Wstaw wysokość punktu S do wzoru 1 + k·z.

  - name: a
    also: [A]
    formula: if k = 0 then cx² + cy² else cx² + cy² − d²
    title: {en: The quadratic coefficient, pl: Współczynnik przy t²}
    idea:
      en: Put the ray into x² + y² = radius², and gather the terms with t².
      pl: Wstaw promień do równania ściany, w którym x² + y² to kwadrat promienia bryły, i zbierz wyrazy z t².
    mistakes:
      sphere-terms:
        formula: c·c
        en: &sphere That has the sphere's z term. The distance from the axis takes only x and y.
        pl: &sphere-pl Został tu wyraz ze zmienną z, jak dla sfery. Odległość od osi zależy tylko od x i y.

  - name: b
    also: [B]
    formula: if k = 0 then 2·(Sx·cx + Sy·cy) else 2·(Sx·cx + Sy·cy − f·d)
    title: {en: The linear coefficient, pl: Współczynnik przy t}
    idea:
      en: Each square has twice a product in its middle. Gather those.
      pl: Każdy kwadrat sumy ma w środku podwojony iloczyn. Zbierz te wyrazy.
    mistakes:
      sphere-terms: {formula: 2·(S·c), en: *sphere, pl: *sphere-pl}
      no-factor-2:
        formula: b/2
        en: That is the “half b” of some books. The formula here doubles it.
        pl: To „połówkowe b” z niektórych książek. Tutaj wzór każe je podwoić.

  - name: c0
    symbol: c₀
    also: [C]
    formula: if k = 0 then Sx² + Sy² − 1 else Sx² + Sy² − f²
    title: {en: The constant term, pl: Wyraz wolny}
    idea:
      en: Compare the origin's squared distance from the axis with the squared radius at its height.
      pl: Porównaj kwadrat odległości punktu S od osi z kwadratem promienia bryły na jego wysokości.
    mistakes:
      sphere-terms: {formula: S·S − 1, en: *sphere, pl: *sphere-pl}

  - outcome: miss
    when: a = 0 and b = 0
    stop: true
    says:
      en: a and b are both 0, so t has dropped out. The ray runs along the wall and never crosses it.
      pl: a i b są równe 0, więc t znika z równania. Promień biegnie wzdłuż ściany i nigdy jej nie przecina.

  - name: delta
    symbol: Δ
    also: [disc, discriminant, wyróżnik]
    when: a ≠ 0
    formula: b² − 4·a·c0
    title: &delta {en: The discriminant, pl: Wyróżnik}
    idea: &sign
      en: Its sign says whether the ray's line meets the endless wall.
      pl: Jego znak mówi, czy prosta promienia spotyka nieskończoną ścianę.
    mistakes:
      half-b-formula:
        formula: b² − a·c0
        en: The 4 is missing. b² − ac goes with half of b, and this b is the full one.
        pl: Brakuje czwórki. Wzór b² − ac pasuje do połowy b, a tu b jest pełne.

  - &no-root
    outcome: miss
    when: Δ < 0
    stop: true
    says:
      en: Δ < 0, so no real t solves the equation. The ray misses even the endless wall.
      pl: Δ < 0, więc równanie nie ma rozwiązań rzeczywistych. Promień mija nawet nieskończoną ścianę.

  - {name: sqrt_delta, symbol: √Δ, also: [sqrtd, pierwiastek], formula: √Δ, quiet: true}

  - name: t0
    symbol: t₀
    also: [t_near, enters, entry, wejście]
    when: a > 0
    formula: (−b − √Δ)/(2·a)
    title: &smaller {en: The smaller root, pl: Mniejszy pierwiastek}
    idea: &minus
      en: With a > 0, the quadratic formula's minus sign gives the smaller root.
      pl: Przy a > 0 mniejszy pierwiastek daje wzór ze znakiem minus.
    mistakes:
      far-root:
        formula: (−b + √Δ)/(2·a)
        en: That is the larger root, t₁. t₀ takes √Δ away.
        pl: To większy pierwiastek, t₁. W t₀ odejmujemy √Δ.
      b-sign:
        formula: (b − √Δ)/(2·a)
        en: The formula starts with −b, so b changes its sign.
        pl: Wzór zaczyna się od −b, więc b zmienia znak.
  - name: t0
    when: a < 0
    formula: (−b + √Δ)/(2·a)
    title: *smaller
    idea: &turned
      en: Dividing by a negative a turns the order around, so now the plus sign gives the smaller root.
      pl: Dzielenie przez ujemne a odwraca kolejność, więc mniejszy pierwiastek daje teraz znak plus.
    mistakes:
      roots-unsorted:
        formula: (−b − √Δ)/(2·a)
        en: &unsorted With a < 0, the minus sign gives the larger root. Sort them, so that t₀ ≤ t₁.
        pl: &unsorted-pl Przy a < 0 znak minus daje większy pierwiastek. Uporządkuj je tak, żeby t₀ ≤ t₁.
  - name: t0
    formula: −c0/b
    title: {en: The only root, pl: Jedyny pierwiastek}
    idea:
      en: With a = 0 the ray is parallel to a line of the wall, and only b·t + c₀ = 0 is left.
      pl: Przy a = 0 promień jest równoległy do tworzącej stożka i zostaje tylko b·t + c₀ = 0.
    mistakes:
      linear-root-halved:
        formula: −c0/(2·b)
        en: That divides by 2b, which goes with half of b. b·t + c₀ = 0 gives −c₀/b.
        pl: To dzielenie przez 2b, które pasuje do połowy b. Z b·t + c₀ = 0 wychodzi −c₀/b.

  - name: t1
    symbol: t₁
    also: [t_far, leaves, exit, wyjście]
    when: a > 0
    formula: (−b + √Δ)/(2·a)
    title: &larger {en: The larger root, pl: Większy pierwiastek}
    idea: &other
      en: Take the other sign before the root.
      pl: Weź drugi znak przed pierwiastkiem.
  - name: t1
    when: a < 0
    formula: (−b − √Δ)/(2·a)
    title: *larger
    idea: *other
    mistakes:
      roots-unsorted: {formula: (−b + √Δ)/(2·a), en: *unsorted, pl: *unsorted-pl}

  - use: wall-hit

  - result:
      en: The ray first meets the wall at the point {P}, where t = {t}.
      pl: Promień po raz pierwszy spotyka ścianę w punkcie {P}, dla t = {t}.

  - check: Px² + Py² = if k = 0 then 1 else (1 + k·Pz)²
    en: A point of the wall is as far from the axis as the radius at its height.
    pl: Punkt ściany leży tak daleko od osi, ile wynosi promień bryły na jego wysokości.

results: [t0, t1, t, P, N]
wanted: [P, N]

method: {id: quadratic, also: kwadratowa, title: {en: The quadratic formula, pl: Równanie kwadratowe}}

methods:
  half-b:
    also: [połowa-b, hill]
    title: {en: Half of b, pl: Połowa b}
    when: a ≠ 0
    steps:
      - {use: generic-cylinder, before: b}
      - name: half_b
        symbol: h
        also: [b, B, b_half, hb]
        formula: if k = 0 then Sx·cx + Sy·cy else Sx·cx + Sy·cy − f·d
        title: {en: Half of the linear coefficient, pl: Połowa współczynnika przy t}
        idea:
          en: The equation is a·t² + 2h·t + c₀ = 0. Leave the 2 out now, and it cancels everywhere later.
          pl: Równanie ma postać a·t² + 2h·t + c₀ = 0. Pomiń teraz dwójkę, a później wszędzie się skróci.
      - {use: generic-cylinder, after: b, before: miss}
      - {name: delta, symbol: Δ, also: [disc, discriminant, wyróżnik], formula: half_b² − a·c0, title: *delta, idea: *sign}
      - *no-root
      - {name: sqrt_delta, symbol: √Δ, formula: √Δ, quiet: true}
      - {name: t0, symbol: t₀, when: a > 0, formula: (−half_b − √Δ)/a, title: *smaller, idea: *minus}
      - {name: t0, formula: (−half_b + √Δ)/a, title: *smaller, idea: *turned}
      - {name: t1, symbol: t₁, formula: "if a > 0 then (−half_b + √Δ)/a else (−half_b − √Δ)/a", title: *larger, idea: *other}
      - use: wall-hit

  from-above:
    also: [z-góry, geometric]
    title: {en: "A circle, seen from above", pl: Okrąg widziany z góry}
    when: taper = 1 and a ≠ 0
    steps:
      - {use: generic-cylinder, before: b}
      - name: tca
        symbol: t_ca
        also: [tc, tm, t_mid]
        formula: −(Sx·cx + Sy·cy)/a
        title: {en: The nearest point to the axis, pl: Punkt najbliższy osi}
        idea:
          en: From above, the wall is a circle. Project the way to its centre onto the ray, leaving z out.
          pl: Z góry ściana jest okręgiem. Zrzutuj drogę do jego środka na promień, pomijając z.
      - name: d2
        also: [d_sq, dist2]
        formula: Sx² + Sy² − a·tca²
        title: {en: "The distance from the axis, squared", pl: Kwadrat odległości od osi}
        idea:
          en: The way to the centre is the hypotenuse, and its projection is one leg.
          pl: Droga do środka jest przeciwprostokątną, a jej rzut jedną z przyprostokątnych.
      - outcome: miss
        when: d2 > 1
        stop: true
        says:
          en: The line passes the axis at more than the radius, 1. The ray misses.
          pl: Prosta mija oś w odległości większej niż 1, czyli promień walca. Trafienia nie ma.
      - name: thc
        symbol: t_hc
        also: [dt, half_chord]
        formula: √((1 − d2)/a)
        title: {en: Half of the chord, pl: Połowa cięciwy}
        idea:
          en: By Pythagoras, 1 − d2 is half the chord, squared. Dividing by a counts it in steps of the ray.
          pl: Z twierdzenia Pitagorasa 1 − d2 to kwadrat połowy cięciwy. Dzielenie przez a wyraża ją w krokach promienia.
      - name: t0
        symbol: t₀
        formula: tca − thc
        title: *smaller
        idea: &chord
          en: The line crosses the circle half a chord before its nearest point to the axis, and half a chord after.
          pl: Prosta przecina okrąg pół cięciwy przed punktem najbliższym osi i pół cięciwy za nim.
      - {name: t1, symbol: t₁, formula: tca + thc, title: *larger, idea: *chord}
      - use: wall-hit

recipe:
  # The ray is placed from a point near the axis, so many steps back.
  draw:
    z_max: 2..4
    c: (−2, −2, −1)..(2, 2, 1) where cx·cy·cz ≠ 0
    near: (−0.5, −0.5, 0.5)..(0.5, 0.5, 3) by 0.5
    back: 1..2
    S: near − back·c
  keep:
    - "|a| ≥ 0.5 and |b| ≥ 1 and |c0| ≥ 0.5 and |Δ| ≥ 2"
    - "|t0| ≥ 0.2 and |t1| ≥ 0.2"
    # Clear of the rims, so that rounding cannot change the outcome.
    - "|z0 − z_min| ≥ 0.15 and |z0 − z_max| ≥ 0.15 and |z1 − z_min| ≥ 0.15 and |z1 − z_max| ≥ 0.15"
  cases:
    - {outcome: hit, share: 3, keep: t = t0}
    - {outcome: hit, keep: t = t1}
    - outcome: hit
      share: 3
      draw: {z_max: "1", taper: [0, 0, 0.5], near: "(−0.5, −0.5, 0)..(0.5, 0.5, 1) by 0.5"}
      keep: 1 + k·Pz ≥ 0.3 and ||N_raw| − 1| ≥ 0.1
    # Steeper than the cone's wall, so that a < 0.
    - outcome: hit
      draw:
        z_max: "1"
        taper: "0"
        c: (−1, −1, −3)..(1, 1, −2) where cx·cy ≠ 0
        near: (−0.5, −0.5, 0)..(0.5, 0.5, 0.5) by 0.5
      keep: 1 + k·Pz ≥ 0.3 and ||N_raw| − 1| ≥ 0.1
    - {outcome: miss, share: 2, draw: {near: "(−0.5, −0.5, −2)..(0.5, 0.5, 6) by 0.5"}, keep: Δ > 0}
    - {outcome: miss, draw: {near: "(−2, −2, 1)..(2, 2, 2)"}, keep: Δ < 0}
