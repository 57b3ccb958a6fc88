- id: example-1
  topic: shading
  title: {en: The colour of one point, pl: Kolor jednego punktu}
  givens:
    P: (0, 0, 0)
    N: (0, 1, 0)
    Lpos: (2, 4, 3)
    eye: (3, 5, 4)
    kd: (0.8, 0.2, 0.2)
    ks: 1
    shininess: 16
    ka: 0.1
    I: 1
    Ia: 1
  misprints:
    16·ln(N·H): −5.157

- id: 6
  topic: lambert
  title: {en: A light overhead, pl: Światło nad punktem}
  givens:
    P: (0, 0, 0)
    N: (0, 1, 0)
    Lpos: (0, 1, 0)
  results: [L, n_dot_l]
