title: {en: Ray and box, pl: Promień i pudełko}
problem:
  en: A ray starts at O. Does it hit the box between the corners box_min and box_max, and at which t does it enter and leave?
  pl: Promień wychodzi z punktu O. Czy trafia w pudełko o narożnikach box_min i box_max, a jeśli tak, to przy jakim t do niego wchodzi, a przy jakim wychodzi?
figure: box
explore: {vary: O.y, show: [t_near, t_far]}

givens:
  box_min: {shape: vector, also: [B_min, P_min, lo, min_corner], en: the corner with the smallest coordinates, pl: narożnik o najmniejszych współrzędnych}
  box_max: {shape: vector, also: [B_max, P_max, hi, max_corner], en: the corner with the largest coordinates, pl: narożnik o największych współrzędnych}

steps:
  - require: box_min ≤ box_max
    en: box_min exceeds box_max on an axis. Put the smaller coordinate of each axis into box_min.
    pl: box_min przekracza box_max na którejś osi. Mniejszą współrzędną z każdej osi wpisz do box_min.

  - use: ray

  - outcome: miss
    when: >-
      (Dx = 0 and (Ox < box_min_x or Ox > box_max_x)) or (Dy = 0 and (Oy < box_min_y or Oy > box_max_y))
      or (Dz = 0 and (Oz < box_min_z or Oz > box_max_z))
    stop: true
    says:
      en: D has a component of 0, and on that axis O lies outside the box's range. The ray runs beside that slab for ever, and misses.
      pl: Jedna ze współrzędnych D wynosi 0, a O leży na tej osi poza zakresem pudełka. Promień stale biegnie obok tego plasterka i nie trafia.
    mistakes:
      axis-skipped:
        claims: hit
        en: An axis along which the ray does not move can be skipped only if O lies within that slab.
        pl: Oś, wzdłuż której promień się nie porusza, wolno pominąć tylko wtedy, gdy O leży w jej plasterku.

  - name: t1
    symbol: t₁
    also: [t_lo, t_bot]
    when: Dx·Dy·Dz ≠ 0
    formula: (box_min − O)/D
    title: &low {en: Where the ray meets the low walls, pl: Przecięcia ze ścianami przy box_min}
    idea: &gap
      en: On each axis, divide the gap from O to the wall by the ray's speed along that axis.
      pl: Na każdej osi podziel odstęp od O do ściany przez tempo, w jakim promień porusza się wzdłuż tej osi.
    mistakes:
      reversed:
        formula: (O − box_min)/D
        en: &reversed That subtracts the wall from O, which flips every sign. Go from the origin to the wall.
        pl: &reversed-pl Tu od O odjęto ścianę, co odwraca każdy znak. Idź od początku promienia do ściany.
      no-origin:
        formula: box_min/D
        en: &origin O is left out. That works only for a ray that starts at (0, 0, 0).
        pl: &origin-pl Pominięto O. Tak można tylko wtedy, gdy promień zaczyna się w (0; 0; 0).
      raw-direction:
        formula: (box_min − O)/D_raw
        en: That divides by D_raw. t belongs to the unit direction D.
        pl: To dzielenie przez D_raw, a t odnosi się do znormalizowanego kierunku D.
  - name: t1
    formula: >-
      (if Dx = 0 then −∞ else (box_min_x − Ox)/Dx, if Dy = 0 then −∞ else (box_min_y − Oy)/Dy, if Dz = 0 then −∞ else (box_min_z − Oz)/Dz)
    title: *low
    idea: &ever
      en: Divide each gap by D's component. Where that is 0, the ray is in the slab for ever, from −∞ to ∞.
      pl: Podziel każdy odstęp przez współrzędną D. Tam, gdzie wynosi ona 0, promień jest w plasterku zawsze, od −∞ do ∞.
    mistakes:
      zero-for-infinity:
        formula: >-
          (if Dx = 0 then 0 else (box_min_x − Ox)/Dx, if Dy = 0 then 0 else (box_min_y − Oy)/Dy, if Dz = 0 then 0 else (box_min_z − Oz)/Dz)
        en: &zero A division by 0 is taken as 0. The ray never meets that wall, so the axis sets no limit.
        pl: &zero-pl Dzielenie przez 0 potraktowano jak 0. Promień nigdy nie dociera do tej ściany, więc ta oś niczego nie ogranicza.

  - name: t2
    symbol: t₂
    also: [t_hi, t_top]
    when: Dx·Dy·Dz ≠ 0
    formula: (box_max − O)/D
    title: &high {en: Where it meets the high walls, pl: Przecięcia ze ścianami przy box_max}
    idea: *gap
    mistakes:
      reversed: {formula: (O − box_max)/D, en: *reversed, pl: *reversed-pl}
      no-origin: {formula: box_max/D, en: *origin, pl: *origin-pl}
  - name: t2
    formula: >-
      (if Dx = 0 then ∞ else (box_max_x − Ox)/Dx, if Dy = 0 then ∞ else (box_max_y − Oy)/Dy, if Dz = 0 then ∞ else (box_max_z − Oz)/Dz)
    title: *high
    idea: *ever
    mistakes:
      zero-for-infinity:
        formula: >-
          (if Dx = 0 then 0 else (box_max_x − Ox)/Dx, if Dy = 0 then 0 else (box_max_y − Oy)/Dy, if Dz = 0 then 0 else (box_max_z − Oz)/Dz)
        en: *zero
        pl: *zero-pl

  - name: t_in
    also: [t_entry, t_small, t_we]
    formula: min(t1, t2)
    title: {en: Into each slab, pl: Wejście w każdy plasterek}
    idea:
      en: On each axis the ray enters at the smaller t. Where D is negative, that is the high wall.
      pl: Na każdej osi promień wchodzi przy mniejszym t. Tam, gdzie D jest ujemne, jest to ściana przy box_max.
    mistakes:
      not-swapped:
        formula: t1
        en: &swap Where D is negative, the ray meets the high wall first. Swap t₁ and t₂ on that axis.
        pl: &swap-pl Tam, gdzie D jest ujemne, promień najpierw spotyka ścianę przy box_max. Zamień na tej osi t₁ z t₂.

  - name: t_out
    also: [t_big, t_wy]
    formula: max(t1, t2)
    title: {en: Out of each slab, pl: Wyjście z każdego plasterka}
    idea:
      en: On each axis the ray leaves at the larger t.
      pl: Na każdej osi promień wychodzi przy większym t.
    mistakes:
      not-swapped: {formula: t2, en: *swap, pl: *swap-pl}

  - name: t_near
    also: &entry [t_min, tN, t_enter, t_wej, t0, near, enter, enters, entry, wchodzi, wejście]
    formula: max(t_in_x, t_in_y, t_in_z)
    title: &near {en: The last way in, pl: Ostatnie wejście}
    idea: &last
      en: The ray is in the box only once it has entered all three slabs.
      pl: Promień jest w pudełku dopiero wtedy, gdy wejdzie we wszystkie trzy plasterki.
    mistakes:
      min-for-max:
        formula: min(t_in_x, t_in_y, t_in_z)
        en: &exchanged min and max are exchanged. Take the latest way in, and the earliest way out.
        pl: &exchanged-pl Zamieniono min z max. Weź najpóźniejsze wejście i najwcześniejsze wyjście.
      not-swapped: {formula: "max(t1_x, t1_y, t1_z)", en: *swap, pl: *swap-pl}

  - name: t_far
    also: [t_max, tF, t_exit, t_wyj, far, leaves, exit, exits, wychodzi, wyjście]
    formula: min(t_out_x, t_out_y, t_out_z)
    title: &far {en: The first way out, pl: Pierwsze wyjście}
    idea: &first
      en: The ray is out of the box as soon as it leaves any slab.
      pl: Promień opuszcza pudełko, gdy tylko wyjdzie z któregokolwiek plasterka.
    mistakes:
      min-for-max: {formula: "max(t_out_x, t_out_y, t_out_z)", en: *exchanged, pl: *exchanged-pl}
      not-swapped: {formula: "min(t2_x, t2_y, t2_z)", en: *swap, pl: *swap-pl}

  - use: slab-verdict

  - result:
      en: The ray first meets the box's surface at the point {P}, where t = {t}.
      pl: Promień po raz pierwszy spotyka ścianę pudełka w punkcie {P}, dla t = {t}.

results: [t_near, t_far]
wanted: [t_near, t_far]

method: {id: slabs, also: plasterki, title: {en: Three slabs, pl: Trzy plasterki}}

methods:
  axis-by-axis:
    also: [oś-po-osi, intervals]
    title: {en: One axis after another, pl: Oś po osi}
    steps:
      - {use: box, before: t1}
      - name: tx_in
        also: [tx_min, tx_near, tx0, t_min_x, t_near_x]
        when: Dx ≠ 0
        formula: if Dx > 0 then (box_min_x − Ox)/Dx else (box_max_x − Ox)/Dx
        title: {en: Into the x slab, pl: Wejście w plasterek x}
        idea: &facing
          en: The sign of D's component says which wall the ray meets first. Divide the gap to it by that component.
          pl: Znak współrzędnej D mówi, którą ścianę promień spotka najpierw. Podziel odstęp od niej przez tę współrzędną.
      - name: tx_out
        also: [tx_max, tx_far, t_max_x, t_far_x]
        when: Dx ≠ 0
        formula: if Dx > 0 then (box_max_x − Ox)/Dx else (box_min_x − Ox)/Dx
        title: {en: Out of the x slab, pl: Wyjście z plasterka x}
        idea: &other
          en: Do the same for the other wall.
          pl: Zrób to samo dla drugiej ściany.
      - name: ty_in
        also: [ty_min, ty_near, ty0, t_min_y, t_near_y]
        when: Dy ≠ 0
        formula: if Dy > 0 then (box_min_y − Oy)/Dy else (box_max_y − Oy)/Dy
        title: {en: Into the y slab, pl: Wejście w plasterek y}
        idea: *facing
      - name: ty_out
        also: [ty_max, ty_far, t_max_y, t_far_y]
        when: Dy ≠ 0
        formula: if Dy > 0 then (box_max_y − Oy)/Dy else (box_min_y − Oy)/Dy
        title: {en: Out of the y slab, pl: Wyjście z plasterka y}
        idea: *other
      - name: tz_in
        also: [tz_min, tz_near, tz0, t_min_z, t_near_z]
        when: Dz ≠ 0
        formula: if Dz > 0 then (box_min_z − Oz)/Dz else (box_max_z − Oz)/Dz
        title: {en: Into the z slab, pl: Wejście w plasterek z}
        idea: *facing
      - name: tz_out
        also: [tz_max, tz_far, t_max_z, t_far_z]
        when: Dz ≠ 0
        formula: if Dz > 0 then (box_max_z − Oz)/Dz else (box_min_z − Oz)/Dz
        title: {en: Out of the z slab, pl: Wyjście z plasterka z}
        idea: *other
      # A ray that does not move along an axis is in that slab for ever.
      - {name: tx_in, formula: −∞, quiet: true}
      - {name: tx_out, formula: ∞, quiet: true}
      - {name: ty_in, formula: −∞, quiet: true}
      - {name: ty_out, formula: ∞, quiet: true}
      - {name: tz_in, formula: −∞, quiet: true}
      - {name: tz_out, formula: ∞, quiet: true}
      - {name: t_near, also: *entry, formula: "max(tx_in, ty_in, tz_in)", title: *near, idea: *last}
      - {name: t_far, also: [t_max, tF, t_exit, t_wyj, t1, far, leaves, exit, exits, wychodzi, wyjście], formula: "min(tx_out, ty_out, tz_out)", title: *far, idea: *first}
      - {use: box, after: t_far}

  reciprocal:
    also: [odwrotność, inverse-direction]
    title: {en: "With 1/D, as a renderer does", pl: "Z 1/D, jak w rendererze"}
    when: Dx·Dy·Dz ≠ 0
    steps:
      - {use: box, before: t1}
      - name: inv_D
        also: [D_inv, inv_dir, inv]
        formula: (1/Dx, 1/Dy, 1/Dz)
        title: {en: The direction's reciprocals, pl: Odwrotności współrzędnych kierunku}
        idea:
          en: One ray meets many boxes, so divide once and multiply afterwards.
          pl: Jeden promień sprawdza się z wieloma pudełkami, więc podziel raz, a potem już tylko mnóż.
      - name: t1
        symbol: t₁
        also: [t_lo, t_bot]
        formula: (box_min − O) ⊙ inv_D
        title: *low
        idea: &times
          en: Multiply each gap by its own reciprocal.
          pl: Pomnóż każdy odstęp przez odpowiadającą mu odwrotność.
      - {name: t2, symbol: t₂, also: [t_hi, t_top], formula: (box_max − O) ⊙ inv_D, title: *high, idea: *times}
      - {use: box, after: t2}

  raw-direction:
    also: bez-normalizacji
    title: {en: The direction as it stands, pl: Bez normalizacji kierunku}
    when: "|D_raw| ≠ 1"
    differs: [t_near, t_far]
    steps:
      - {use: box, before: ray}
      - use: raw-ray
      - {use: box, after: ray}

recipe:
  # The ray is placed from a point near the box's middle, so many steps back.
  draw:
    box_min: −4..2
    size: (2, 2, 2)..(5, 5, 5)
    box_max: box_min + size
    D: [shuffled (1; 2; 2), shuffled (1; 1; 2), shuffled (1; 2; 4)]
    aside: (−1, −1, −1)..(1, 1, 1)
    back: 2..3
    O: box_min + round(size/2) + aside − back·D
  keep:
    - "|O| > 1"
    # Pairs left unsorted, or min taken for max, must show.
    - max(t1) ≠ t_near or min(t2) ≠ t_far
    - min(t_in) ≠ t_near and max(t_out) ≠ t_far
    - "|t_far − t_near| ≥ 0.5 and |t_near| ≥ 0.5 and |t_far| ≥ 0.5"
  cases:
    - {outcome: hit, share: 4}
    - {outcome: hit, draw: {D: "shuffled (0, 1, 2)"}}
    - {outcome: miss, share: 3, draw: {aside: "(−4, −4, −4)..(4, 4, 4)"}, keep: t_near > 0}
    - {outcome: inside, draw: {back: "0"}}
    - {outcome: behind, draw: {back: −3..−2}}
