title: {en: Cross product, pl: Iloczyn wektorowy}
figure: cross

givens:
  A: {shape: vector, en: the first vector, pl: pierwszy wektor}
  B: {shape: vector, en: the second vector, pl: drugi wektor}

steps:
  - name: cross
    symbol: A × B
    also: [AxB, AcrossB, cross_product, wektorowy]
    formula: A × B
    title: {en: The cross product, pl: Iloczyn wektorowy}
    idea:
      en: For each component, cover that axis and cross-multiply the other two, going round x → y → z → x.
      pl: Dla każdej współrzędnej zasłoń jej oś i pomnóż na krzyż dwie pozostałe, w cyklu x → y → z → x.

  - when: cross ≠ 0
    result:
      en: A × B is perpendicular to both vectors. Its length, {|cross|}, is the area of the parallelogram that they span.
      pl: A × B jest prostopadły do obu wektorów. Jego długość, {|cross|}, to pole rozpiętego na nich równoległoboku.
  - when: cross = 0
    result:
      en: The product is the zero vector. A and B lie along one line, and span no area.
      pl: Iloczyn jest wektorem zerowym. A i B leżą na jednej prostej i nie rozpinają żadnego pola.

  - check: cross·A = 0
    en: The result is perpendicular to A.
    pl: Wynik jest prostopadły do A.
  - check: cross·B = 0
    en: The result is perpendicular to B.
    pl: Wynik jest prostopadły do B.

results: [cross]

recipe:
  draw:
    A: −4..4 where Ax·Ay·Az ≠ 0
    B: −4..4 where |B| > 2
  # A lost sign cannot be seen in a zero.
  keep: crossx·crossy·crossz ≠ 0
