# The two roots, half a chord before and after the closest approach. It follows closest-approach, where d ≤ r.
steps:
  - name: thc
    symbol: t_hc
    also: [th, dt, half_chord, offset]
    when: "|D| = 1"
    formula: √(r² − d2)
    title: &chord {en: Half of the chord, pl: Połowa cięciwy}
    idea:
      en: A second right triangle has r for its hypotenuse, and d for one leg. The other leg lies along the ray.
      pl: W drugim trójkącie prostokątnym przeciwprostokątną jest r, a jedną z przyprostokątnych d. Druga leży na promieniu.
    mistakes:
      r-not-squared:
        formula: √(r − d2)
        en: d² is a squared distance, so the radius is squared too.
        pl: d² to kwadrat odległości, więc promień sfery też podnosimy do kwadratu.
  - name: thc
    formula: √((r² − d2)/a)
    title: *chord
    idea:
      en: By Pythagoras, r² − d² is half the chord, squared. Dividing by a counts it in lengths of D.
      pl: Z twierdzenia Pitagorasa r² − d² to kwadrat połowy cięciwy. Dzielenie przez a wyraża ją w długościach D.

  - name: t0
    symbol: t₀
    also: [t_near, t_min, t_first, enters, entry, wejście]
    formula: tca − thc
    title: {en: The way in, pl: Wejście w sferę}
    idea:
      en: The line enters the sphere half a chord before its nearest point to the centre.
      pl: Prosta wchodzi w sferę o pół cięciwy przed punktem najbliższym środka.
    mistakes:
      far-root:
        formula: tca + thc
        en: That is the way out, t₁. For t₀, take the half chord away.
        pl: To wyjście ze sfery, t₁. W t₀ połowę cięciwy odejmujemy.

  - name: t1
    symbol: t₁
    also: [t_far, t_max, t2, leaves, exit, wyjście]
    formula: tca + thc
    title: {en: The way out, pl: Wyjście ze sfery}
    idea:
      en: The line leaves the sphere half a chord after its nearest point to the centre.
      pl: Prosta wychodzi ze sfery o pół cięciwy za punktem najbliższym środka.
