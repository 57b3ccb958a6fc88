- id: example-1
  topic: normalize
  title: {en: From two points to a unit vector, pl: Od dwóch punktów do wektora jednostkowego}
  givens:
    A: (3, 1, 4)
    B: (1, 1, 1)

- id: example-2
  topic: angle
  title: {en: An obtuse angle, pl: Kąt rozwarty}
  givens:
    A: (2, −1, 3)
    B: (0, 4, −2)
  results: [dot, theta]
  misprints:
    "|A|·|B|": "16.74"
