# A ray as the transforms chapter writes it: S and c for the workbook's O and D. c is never normalised.
givens:
  S: {shape: vector, also: [O, origin, start, początek], en: the ray's origin, pl: początek promienia}
  c:
    shape: vector
    also: [D, dir, direction, kierunek]
    en: the ray's direction, used as it stands
    pl: kierunek promienia, bez normalizacji

steps:
  - require: c ≠ 0
    en: c is the zero vector, which points nowhere. Give the ray a direction.
    pl: c jest wektorem zerowym, więc nie wskazuje żadnego kierunku. Podaj kierunek promienia.
