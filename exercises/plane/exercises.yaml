- id: example-1
  topic: plane
  title: {en: A tilted plane, pl: Pochylona płaszczyzna}
  givens:
    O: (0, 0, 5)
    D: (0, 0, −1)
    N_raw: (1, 2, 2)
    Q: (1, 0, 0)
  results: [t, P]

- id: 5
  topic: plane
  title: {en: A wall straight ahead, pl: Ściana na wprost}
  givens:
    O: (1, 1, 0)
    D: (0, 0, 1)
    N: (0, 0, 1)
    Q: (0, 0, 3)
  results: [t, P]
