- id: example-1
  topic: sphere
  title: {en: A ray hits a sphere, pl: Promień trafia w sferę}
  givens:
    O: (0, 0, 0)
    D_raw: (1, 0, 2)
    C: (2, 0, 4)
    r: 1.5
  results: [t0, P]

- id: 1
  topic: sphere
  title: {en: Head on, pl: Prosto w środek}
  givens:
    O: (0, 0, 0)
    D: (0, 0, 1)
    C: (0, 0, 5)
    r: 2
  results: [t0, t1]

- id: 2
  topic: sphere
  title: {en: "Is it a hit?", pl: "Czy jest trafienie?"}
  givens:
    O: (0, 0, 0)
    D: (1, 0, 0)
    C: (5, 3, 0)
    r: 1

- id: 3
  topic: sphere
  title: {en: Reading the discriminant, pl: Co mówi wyróżnik}
  givens:
    O: (0, 0, 0)
    D: (1, 0, 0)
    C: (5, 1, 0)
    r: 1
  results: [delta, outcome]
