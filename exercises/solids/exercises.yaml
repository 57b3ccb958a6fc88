- id: example-1
  topic: box
  title: {en: A ray hits a box, pl: Promień trafia w pudełko}
  givens: {O: "(−3, 7, 1)", D: "(2, −2, 1)", box_min: "(1, 0, 2)", box_max: "(6, 4, 5)"}
  results: [t_near, t_far, outcome]

- id: distance
  topic: box
  title: {en: With a unit direction, pl: Z kierunkiem jednostkowym}
  givens: {O: "(1, −2, 0)", D_raw: "(1, 2, 2)", box_min: "(2, 2, 2)", box_max: "(6, 4, 8)"}
  takeaway:
    en: Along a unit direction, t_far − t_near is the way through the box. The slab that gave t_near names the wall that is hit.
    pl: Przy kierunku jednostkowym t_far − t_near to droga przez pudełko. Plasterek, który dał t_near, wskazuje trafioną ścianę.

- id: corner
  topic: box
  title: {en: Past the corner, pl: Obok narożnika}
  givens: {O: "(0, 0, 1)", D: "(1, 2, 1)", box_min: "(3, 1, 0)", box_max: "(5, 4, 8)"}
  takeaway:
    en: The ray is out of the y slab at t = 2, and not in the x slab until t = 3. Crossing every slab is not enough.
    pl: Promień opuszcza plasterek y przy t = 2, a w plasterek x wchodzi dopiero przy t = 3. Nie wystarczy przeciąć każdego z nich.

- id: level
  topic: box
  title: {en: A level ray, pl: Poziomy promień}
  givens: {O: "(7, 1, −1)", D: "(−2, 0, 1)", box_min: "(0, 0, 0)", box_max: "(3, 2, 4)"}
  results: [t_near, t_far, outcome]
  takeaway:
    en: The ray stays at y = 1, within the slab, so that axis allows every t. Taking x/0 as 0 would end it at t = 0.
    pl: Promień zostaje na y = 1, w plasterku, więc ta oś dopuszcza każde t. Gdyby x/0 uznać za 0, kończyłby się przy t = 0.

- id: overhead
  topic: box
  title: {en: "The same ray, higher up", pl: "Ten sam promień, ale wyżej"}
  givens: {O: "(7, 3, −1)", D: "(−2, 0, 1)", box_min: "(0, 0, 0)", box_max: "(3, 2, 4)"}
  takeaway:
    en: x and z are as in solids/level. But the ray stays at y = 3, above the box, so there is nothing to compute.
    pl: x i z są takie jak w solids/level. Promień zostaje jednak na y = 3, nad pudełkiem, więc nie ma czego liczyć.

- id: room
  topic: box
  title: {en: In a room, pl: W pokoju}
  givens: {O: "(1, 1, 2)", D: "(2, 1, −1)", box_min: "(0, 0, 0)", box_max: "(4, 3, 5)"}
  results: [t_near, t_far, outcome]
  takeaway:
    en: Every way in lies behind the origin. The wall that the ray sees is its way out, at t_far.
    pl: Wszystkie wejścia leżą za początkiem promienia. Ściana, którą promień widzi, to jego wyjście, przy t_far.

- id: passed
  topic: box
  title: {en: "Is t_near ≤ t_far enough?", pl: "Czy t_near ≤ t_far wystarczy?"}
  givens: {O: "(5, 6, 4)", D: "(1, 2, 1)", box_min: "(0, 0, 0)", box_max: "(3, 3, 3)"}
  takeaway:
    en: The three slabs do overlap, but only at negative t. Without the test t_far ≥ 0, a camera would see what is behind it.
    pl: Trzy przedziały mają część wspólną, ale tylko dla ujemnych t. Bez warunku t_far ≥ 0 kamera widziałaby to, co ma za sobą.

- id: example-2
  topic: generic-cylinder
  title: {en: A ray hits a pipe, pl: Promień trafia w rurę}
  givens: {S: "(2.6, 1.8, 0.5)", c: "(−2, −1, 1)", z_max: 3}

- id: wide
  topic: generic-cylinder
  title: {en: Wide of the pipe, pl: Obok rury}
  givens: {S: "(3, 0, 0.5)", c: "(−1, 1, 0)"}
  takeaway:
    en: From above, the pipe is a circle and the ray a line. Δ asks only whether those two meet.
    pl: Z góry rura jest okręgiem, a promień prostą. Δ mówi tylko, czy te dwie figury się spotykają.

- id: over
  topic: generic-cylinder
  title: {en: Over the top, pl: Ponad rurą}
  givens: {S: "(3, 0, 0.5)", c: "(−2, 0, 1)"}
  takeaway:
    en: Both roots are positive, but the ray is at the heights 1.5 and 2.5 there, and the wall ends at 1.
    pl: Oba pierwiastki są dodatnie, ale promień jest wtedy na wysokości 1,5 i 2,5, a ściana kończy się na 1.

- id: cup
  topic: generic-cylinder
  title: {en: Into a cup, pl: Do wnętrza kubka}
  givens: {S: "(3, 0, 2.5)", c: "(−2, 0, −1)"}
  takeaway:
    en: The ray passes over the rim at t₀, and hits the far wall from within. The outward normal then points along the ray.
    pl: Przy t₀ promień przelatuje nad brzegiem i trafia w dalszą ścianę od środka. Normalna zewnętrzna wskazuje wtedy zgodnie z nim.

- id: within
  topic: generic-cylinder
  title: {en: From within the pipe, pl: Z wnętrza rury}
  givens: {S: "(0, 0.6, 0.1)", c: "(2, 0, 1)"}
  takeaway:
    en: c₀ < 0 says that the ray starts within the wall, so one root is behind it. The other still has to pass the height test.
    pl: c₀ < 0 oznacza, że promień zaczyna się wewnątrz rury, więc jeden pierwiastek leży za nim. Drugi i tak musi przejść test wysokości.

- id: away
  topic: generic-cylinder
  title: {en: Heading away, pl: Plecami do rury}
  givens: {S: "(3, 0, 0.5)", c: "(2, 0, 0)"}
  takeaway:
    en: Δ > 0 and the height is right, but both roots are negative. Each root has two tests to pass.
    pl: Δ > 0 i wysokość się zgadza, ale oba pierwiastki są ujemne. Każdy pierwiastek musi przejść dwa testy.

- id: chimney
  topic: generic-cylinder
  title: {en: Up the chimney, pl: W górę komina}
  givens: {S: "(0.5, 0, −1)", c: "(0, 0, 1)"}
  takeaway:
    en: A ray along the axis keeps its distance from the wall. Test for a = 0 before you divide by it.
    pl: Promień równoległy do osi nie zbliża się do ściany. Sprawdź, czy a = 0, zanim przez nie podzielisz.

- id: cone
  topic: generic-cylinder
  title: {en: Rain on a cone, pl: Deszcz na stożku}
  givens: {S: "(0.3, 0.4, 3)", c: "(0, 0, −1)", taper: 0}
  takeaway:
    en: A steep ray has a < 0. Its first root is on the mirror cone above the apex, and only the height test removes it.
    pl: Stromy promień ma a < 0. Pierwszy pierwiastek leży na odwróconym stożku nad wierzchołkiem i usuwa go dopiero test wysokości.

- id: slant
  topic: generic-cylinder
  title: {en: As steep as the wall, pl: Równolegle do tworzącej}
  givens: {S: "(1.5, 0, 1.5)", c: "(−1, 0, −1)", taper: 0}
  takeaway:
    en: The ray is parallel to the cone's far side, so it crosses the wall only once, and the equation is linear.
    pl: Promień jest równoległy do dalszej strony stożka, więc przecina ścianę tylko raz, a równanie jest liniowe.
