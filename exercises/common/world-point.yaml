# The hit in the world, for a topic that found t with the part local-ray.
steps:
  - name: P
    also: [P_hit, P_world, hit_point, point, punkt]
    formula: S + t·c
    parameter: t
    title: {en: The point in the world, pl: Punkt w układzie świata}
    idea:
      en: The same t holds in both spaces, so put it into the original ray.
      pl: To samo t obowiązuje w obu układach, więc wstaw je do pierwotnego promienia.
    mistakes:
      local-point:
        formula: S_local + t·c_local
        en: That is the point on the generic shape. The answer lies in the world, so put t into the original ray.
        pl: To punkt na kształcie bazowym. Odpowiedź leży w układzie świata, więc wstaw t do pierwotnego promienia.
      mixed-spaces:
        formula: S + t·c_local
        en: That starts in the world but walks along c_local. Take both S and c from the original ray.
        pl: Tu początek pochodzi z układu świata, a kierunek z układu kształtu. Weź S i c z pierwotnego promienia.
      no-origin:
        formula: t·c
        en: That is only the way travelled, t·c. The ray starts at S, so add S.
        pl: To tylko przebyta droga, t·c. Promień zaczyna się w S, więc dodaj S.
