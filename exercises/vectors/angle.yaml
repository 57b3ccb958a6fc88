title: {en: Dot product and angle, pl: Iloczyn skalarny i kąt}
figure: angle

givens:
  A: {shape: vector, en: the first vector, pl: pierwszy wektor}
  B: {shape: vector, en: the second vector, pl: drugi wektor}

steps:
  - require: A ≠ 0
    en: A is the zero vector, which makes no angle with anything.
    pl: A jest wektorem zerowym, więc z niczym nie tworzy kąta.
  - require: B ≠ 0
    en: B is the zero vector, which makes no angle with anything.
    pl: B jest wektorem zerowym, więc z niczym nie tworzy kąta.

  - name: dot
    symbol: A·B
    also: [AdotB, dot_product, skalarny]
    formula: A·B
    title: {en: The dot product, pl: Iloczyn skalarny}
    idea:
      en: Multiply x by x, y by y and z by z, and add the three products.
      pl: Pomnóż x przez x, y przez y, z przez z i dodaj trzy iloczyny.

  - name: A_length
    symbol: "|A|"
    also: [lenA]
    formula: "|A|"
    title: {en: The length of A, pl: Długość A}
    idea: &length
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: B_length
    symbol: "|B|"
    also: [lenB]
    formula: "|B|"
    title: {en: The length of B, pl: Długość B}
    idea: *length

  - name: cos_theta
    symbol: cos(θ)
    also: [cos, cosine, cosinus, cos_θ]
    formula: A·B/(|A|·|B|)
    title: {en: The cosine, pl: Cosinus}
    idea:
      en: The dot product is both lengths times the cosine, so divide the lengths out.
      pl: Iloczyn skalarny to obie długości razy cosinus, więc podziel go przez te długości.
    mistakes:
      no-bracket:
        formula: A·B/|A|·|B|
        en: That divides by |A| and then multiplies by |B|. Put the whole divisor in brackets.
        pl: To dzielenie przez |A|, a potem mnożenie przez |B|. Weź cały mianownik w nawias.
      lengths-added:
        formula: A·B/(|A| + |B|)
        en: The lengths are added. The divisor is their product.
        pl: Długości zostały dodane, a w mianowniku stoi ich iloczyn.
      no-lengths:
        formula: A·B
        en: The dot product is the cosine only for unit vectors. Divide it by both lengths.
        pl: Iloczyn skalarny jest cosinusem tylko dla wektorów jednostkowych. Podziel go przez obie długości.

  - name: theta
    symbol: θ
    also: [angle, kąt, α, φ, alpha, alfa, phi, fi, teta]
    formula: arccos(cos_theta)
    title: {en: The angle, pl: Kąt}
    idea:
      en: Undo the cosine with arccos (cos⁻¹ on a calculator), in degrees.
      pl: Odwróć cosinus funkcją arccos (cos⁻¹ na kalkulatorze), w stopniach.
    mistakes:
      sign-lost:
        formula: arccos(−cos_theta)
        en: The cosine's sign got lost, which gives 180° minus the angle. A negative cosine means an obtuse angle.
        pl: Zgubił się znak cosinusa, więc wyszło 180° minus szukany kąt. Ujemny cosinus oznacza kąt rozwarty.
      arcsine:
        formula: arcsin(cos_theta)
        en: That is the arcsine. The dot product gives a cosine, so use arccos.
        pl: To arcus sinus. Iloczyn skalarny daje cosinus, więc użyj arccos.

  - when: dot > 0
    result:
      en: The dot product is positive, so the angle is under 90° and the vectors lean the same way.
      pl: Iloczyn skalarny jest dodatni, więc kąt jest mniejszy niż 90°, a wektory są zwrócone w podobną stronę.
  - when: dot = 0
    result:
      en: The dot product is 0, so the vectors are perpendicular.
      pl: Iloczyn skalarny wynosi 0, więc wektory są prostopadłe.
  - when: dot < 0
    result:
      en: The dot product is negative, so the angle is over 90° and the vectors lean apart.
      pl: Iloczyn skalarny jest ujemny, więc kąt jest większy niż 90°, a wektory rozchodzą się w przeciwne strony.

  - check: "|A|·|B|·cos_theta = dot"
    en: The lengths and the cosine give the dot product back, sign and all.
    pl: Z długości i cosinusa wraca iloczyn skalarny, razem ze znakiem.

results: [dot, cos_theta, theta]

recipe:
  draw:
    A: −4..4 where |A| > 2 and |Ax| + |Ay| + |Az| ≥ 1.2·|A|
    B: −4..4 where |B| > 2 and |Bx| + |By| + |Bz| ≥ 1.2·|B|
  keep:
    # At 90° a wrong divisor goes unnoticed, at 45° the arcsine does, and near 0° or 180° rounding moves the angle far.
    - 0.1 ≤ |cos_theta| ≤ 0.9
    - "|theta − 45| ≥ 4"
    - "|A|·|B| ≥ 1.2·(|A| + |B|)"
  results: [dot, theta]
