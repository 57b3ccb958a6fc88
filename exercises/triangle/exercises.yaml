- id: example-1
  topic: triangle
  title: {en: Möller–Trumbore from start to finish, pl: Möller–Trumbore od początku do końca}
  givens:
    O: (1, 1, 5)
    D: (0, 0, −1)
    A: (0, 0, 0)
    B: (4, 0, 0)
    C: (0, 3, 0)
  results: [u, v, t, P]
