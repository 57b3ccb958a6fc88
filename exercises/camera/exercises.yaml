- id: example-1
  topic: camera
  title: {en: Three axes for a camera, pl: Trzy osie kamery}
  givens:
    eye: (0, 0, 0)
    target: (2, 1, −3)
    up_world: (0, 1, 0)
  results: [forward, right, up]

- id: example-2
  topic: pixel
  title: {en: One pixel's ray, pl: Promień jednego piksela}
  givens:
    eye: (0, 0, 0)
    target: (2, 1, −3)
    up_world: (0, 1, 0)
    FOV: 60
    W: 800
    H: 450
    i: 600
    j: 100

- id: 4
  topic: camera
  title: {en: A camera that looks down, pl: Kamera patrząca w dół}
  givens:
    eye: (0, 0, 0)
    target: (1, −1, −2)
    up_world: (0, 1, 0)
  results: [forward, right, up]
  misprints:
    right_raw: (0.894, 0, 0.447)
