# Carries N_local into the world by the inverse transpose. Of scale and then rotation, that is the inverse scale and
# then the same rotation.
steps:
  - name: N_scaled
    when: scale ≠ 1
    formula: N_local/scale
    quiet: rotate = 0
    title: {en: The normal under the scale, pl: Normalna po skalowaniu}
    idea:
      en: A normal takes the inverse transpose. For a scale, that means dividing by it.
      pl: Normalną przekształca macierz odwrotna i transponowana. Dla skalowania oznacza to dzielenie przez skalę.
    mistakes:
      normal-as-vector:
        formula: N_local ⊙ scale
        en: That stretches the normal like an ordinary vector, which tilts it off the perpendicular. Divide by the scale.
        pl: Tu rozciągnięto normalną jak zwykły wektor, a taki przestaje być prostopadły do powierzchni. Podziel przez skalę.
  - {name: N_scaled, formula: N_local, quiet: true}

  - name: N_raw
    when: rotate ≠ 0
    formula: rotated(N_scaled, axis, rotate)
    quiet: scale = 1
    title: &raw {en: The normal in the world, pl: Normalna w układzie świata}
    idea:
      en: A rotation's inverse transpose is the rotation itself, so the normal turns just as the shape did.
      pl: Obrót odwrócony i transponowany to ten sam obrót, więc normalna obraca się tak jak kształt.
    mistakes:
      turned-back:
        formula: rotated(N_scaled, axis, −rotate)
        en: That turns by the opposite angle, as the inverse alone would. The normal turns with the shape.
        pl: To obrót o kąt przeciwny, jak przy samej macierzy odwrotnej. Normalna obraca się razem z kształtem.
      not-turned:
        formula: N_scaled
        en: The rotation is left out. The normal turns with the shape.
        pl: Pominięto obrót. Normalna obraca się razem z kształtem.
  - name: N_raw
    formula: N_scaled
    quiet: scale = 1
    title: *raw
    idea:
      en: A normal takes the inverse transpose. It is divided by the scale, and a translation leaves it alone.
      pl: Normalną przekształca macierz odwrotna i transponowana. Dzielimy ją przez skalę, a przesunięcie jej nie zmienia.
    mistakes:
      translated-normal:
        formula: N_scaled + translate
        en: That translates the normal. It is a direction, so a translation leaves it alone.
        pl: Tu przesunięto normalną. Jest ona kierunkiem, więc przesunięcie jej nie zmienia.

  - name: N_length
    symbol: "|N_raw|"
    formula: "|N_raw|"
    quiet: scale = 1
    title: {en: The normal's length, pl: Długość normalnej}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: N
    also: [normal, normalna, N_world, N_hat, N_norm, N_unit]
    when: scale ≠ 1
    formula: N_raw/|N_raw|
    title: {en: The unit normal, pl: Normalna jednostkowa}
    idea:
      en: The scale has changed the normal's length, so divide each component by it.
      pl: Skalowanie zmieniło długość normalnej, więc podziel przez nią każdą współrzędną.
    mistakes:
      local-normal:
        formula: N_local
        en: That is the generic shape's normal. Carry it into the world by the inverse transpose.
        pl: To normalna kształtu bazowego. Przenieś ją do układu świata macierzą odwrotną i transponowaną.
  - name: N
    formula: N_raw
    title: *raw
    idea:
      en: Nothing was scaled, so the normal keeps its length of 1. It turns if the shape did, and is never translated.
      pl: Niczego nie skalowano, więc normalna zachowuje długość 1. Obraca się, jeśli obrócono kształt, ale nigdy się nie przesuwa.
