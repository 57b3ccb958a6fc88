title: {en: Highlights and shadows, pl: Odblaski i cienie}

lesson:
  en: |
    # Phong's highlight
    A perfect mirror sends a lamp's light one way only, along R. R leans from the normal as far as L does, on the other
    side. In their sum the sideways parts cancel, and the parts along the normal, each N·L long, add up.
        L + R = 2·(N·L)·N
        R = 2·(N·L)·N − L

    A glossy surface scatters the light a little around R. The cosine R·V says how near the eye is to that direction,
    and a power narrows the spot. Take the max first: an even power would turn a negative cosine into a highlight.
    Where N·L ≤ 0, no light arrives, and specular is 0.
        specular = ks·I·max(0, R·V)^shininess

    Blinn's N·H, from the shading chapter, is a later stand-in for R·V. It measures about half the angle, so the same
    shininess gives it a wider highlight. The diffuse and ambient terms are the same in both.

    # Light fades
    At the distance d, a lamp's light is spread over a sphere whose area grows as d². So it fades as 1/d². That is
    blinding near the lamp and dark everywhere else, so renderers soften it with a constant and a linear term. By
    default kc is 1 and the others are 0, so the light does not fade.
        d = |Lpos − P|
        att = 1/(kc + kl·d + kq·d²)

    Only what comes from the lamp is dimmed.
        color = ambient + att·(diffuse + specular)

    # The shadow ray
    N·L knows whether a surface faces the lamp, but not whether something stands in between. To find out, shoot a
    second ray, from the point to the lamp. Its origin O is P, or just above it. Along the unit direction L, t is a
    distance, so the lamp is at t_max.
        t_max = |Lpos − O|
        L = (Lpos − O)/t_max

    Test it against a sphere as you would any ray. The letter L is taken, so the way from the centre is called oc.
        oc = O − C
        b = 2·(L·oc)
        c = oc·oc − r²

    The point is in shadow if either root has 0 < t < t_max. A root below 0 lies behind the point, and one above t_max
    lies beyond the lamp. A point in shadow gets neither diffuse light nor a highlight, only the ambient term.

    # The bias
    A computed P is never exactly on its surface. If it falls a hair below, the shadow ray hits that very surface at
    once, and the picture is peppered with black dots. So lift the origin by a small ε along the unit normal.
        O = P + ε·N
  pl: |
    # Odblask Phonga
    Idealne lustro odsyła światło lampy w jedną tylko stronę, wzdłuż R. Wektor R odchyla się od normalnej tak samo jak L,
    ale po drugiej stronie. W ich sumie składowe boczne się znoszą, a składowe wzdłuż normalnej, każda o długości N·L,
    się dodają.
        L + R = 2·(N·L)·N
        R = 2·(N·L)·N − L

    Błyszcząca powierzchnia rozrzuca światło trochę wokół R. Cosinus R·V mówi, jak blisko tego kierunku jest kamera,
    a potęga zawęża plamkę. Najpierw weź max, bo parzysta potęga zrobiłaby odblask z ujemnego cosinusa. Tam, gdzie
    N·L ≤ 0, światło nie dociera i specular wynosi 0.
        specular = ks·I·max(0, R·V)^shininess

    N·H z rozdziału o cieniowaniu to późniejszy zamiennik R·V, pomysł Blinna. Mierzy kąt mniej więcej o połowę mniejszy,
    więc przy tym samym shininess daje szerszy odblask. Składowa rozproszona i składowa otoczenia są w obu modelach
    takie same.

    # Światło słabnie
    W odległości d światło lampy rozkłada się na sferę, której pole rośnie jak d². Słabnie więc jak 1/d². Taka lampa
    z bliska oślepia, a dalej zostawia mrok, dlatego renderery łagodzą tłumienie składnikiem stałym i liniowym. Jeśli
    ich nie podano, kc wynosi 1, pozostałe 0 i światło nie słabnie.
        d = |Lpos − P|
        att = 1/(kc + kl·d + kq·d²)

    Tłumimy tylko to, co pochodzi od lampy.
        color = ambient + att·(diffuse + specular)

    # Promień cienia
    N·L mówi, czy powierzchnia jest zwrócona do lampy, ale nie mówi, czy coś stoi po drodze. Żeby to sprawdzić, wypuść
    drugi promień, z punktu do lampy. Jego początek O leży w P albo tuż nad nim. Wzdłuż wersora L parametr t jest
    odległością, więc lampa wypada przy t_max.
        t_max = |Lpos − O|
        L = (Lpos − O)/t_max

    Przetnij go ze sferą jak każdy inny promień. Litera L jest zajęta, więc wektor od środka sfery nazywa się tu oc.
        oc = O − C
        b = 2·(L·oc)
        c = oc·oc − r²

    Punkt jest w cieniu, jeśli którykolwiek pierwiastek spełnia 0 < t < t_max. Pierwiastek ujemny leży za punktem,
    a większy od t_max za lampą. Punkt w cieniu nie dostaje światła rozproszonego ani odblasku, tylko składową otoczenia.

    # Bias
    Obliczony punkt P nigdy nie leży dokładnie na powierzchni. Gdy wypadnie o włos pod nią, promień cienia od razu w nią
    trafia i obraz pokrywa się czarnymi kropkami. Dlatego unieś początek promienia o małe ε wzdłuż normalnej jednostkowej.
        O = P + ε·N

glossary:
  - term: {en: Phong's highlight, pl: odblask Phonga}
    also: [R·V, r_dot_v, mirror direction, kierunek odbicia]
    en: |
      A highlight that is strongest where the eye lies along R, the mirror image of L about the normal.
          R = 2·(N·L)·N − L
    pl: |
      Odblask najmocniejszy tam, gdzie kamera leży na kierunku R, czyli lustrzanym odbiciu L względem normalnej.
          R = 2·(N·L)·N − L
  - term: {en: attenuation, pl: tłumienie}
    also: [att, kc, kl, kq, falloff, inverse square, zanik światła]
    en: |
      The share of a lamp's light that is left at the distance d. A real lamp has kc = kl = 0.
          att = 1/(kc + kl·d + kq·d²)
    pl: |
      Część światła lampy, która zostaje w odległości d. Prawdziwa lampa ma kc = kl = 0.
          att = 1/(kc + kl·d + kq·d²)
  - term: {en: shadow ray, pl: promień cienia}
    also: [t_max, shadow feeler]
    en: |
      A ray from a point to the light, which it reaches at t_max. Anything that it hits before then casts a shadow.
          t_max = |Lpos − O|
    pl: |
      Promień z punktu do światła, do którego dociera przy t_max. Wszystko, w co trafi wcześniej, rzuca cień.
          t_max = |Lpos − O|
  - term: {en: in shadow, pl: w cieniu}
    also: [cień, shadowed, occluded]
    en: Hidden from the light, because the shadow ray has a root with 0 < t < t_max. Only the ambient term is left.
    pl: Zasłonięty przed światłem, bo promień cienia ma pierwiastek spełniający 0 < t < t_max. Zostaje tylko składowa otoczenia.
  - term: {en: lit, pl: oświetlony}
    en: Not in shadow. The shadow ray meets nothing between the point and the light.
    pl: Poza cieniem. Promień cienia nie napotyka niczego między punktem a światłem.
  - term: bias
    also: [ε, eps, epsilon, shadow_origin, acne, shadow acne]
    en: |
      A small step off the surface, so that a new ray does not hit the surface that it starts on. Without it, rounding leaves black dots, called shadow acne.
          O = P + ε·N
    pl: |
      Mały krok od powierzchni, dzięki któremu nowy promień nie trafia w nią samą. Bez niego zaokrąglenia zostawiają czarne kropki, zwane shadow acne.
          O = P + ε·N
