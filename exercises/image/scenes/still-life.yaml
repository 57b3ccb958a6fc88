# A ringed planet and its moon over a pyramid, with a ball and an egg on the sand.
#   raytutor render exercises/image/scenes/still-life.yaml -o still-life.png

camera:
  eye: (0, 2.4, 9)
  target: (0, 1.7, 0)
  FOV: 36

image:
  width: 800
  height: 450

light:
  Lpos: (−5, 7, 7)

objects:
  sand:
    shape: plane
    N: (0, 1, 0)
    Q: (0, 0, 0)
    kd: (0.95, 0.62, 0.36)
    ka: (0.1, 0.07, 0.12)

  sky:
    shape: plane
    N: (0, 0, 1)
    Q: (0, 0, −9)
    kd: (0.08, 0.14, 0.3)
    ka: (0.02, 0.02, 0.08)
    ks: (0.25, 0.2, 0.25)
    shininess: 30

  planet:
    shape: sphere
    C: (2.4, 3.2, −2)
    r: 1.15
    kd: (0.15, 0.6, 0.7)
    ka: (0.03, 0.08, 0.14)
    ks: 0.45
    shininess: 40

  ring:
    shape: transformed-sphere
    scale: (2.1, 0.04, 2.1)
    rotate: 26
    axis: (1, 0, 1)
    translate: (2.4, 3.2, −2)
    kd: (0.95, 0.8, 0.55)
    ka: (0.15, 0.1, 0.08)

  moon:
    shape: sphere
    C: (−0.4, 4.1, −2)
    r: 0.3
    kd: (0.85, 0.85, 0.8)
    ka: (0.05, 0.05, 0.1)

  pyramid_left:
    shape: triangle
    A: (−4.8, 0, −1.2)
    B: (−1.8, 0, 0.6)
    C: (−2.4, 3.1, −1.8)
    kd: (0.95, 0.7, 0.35)
    ka: (0.12, 0.07, 0.1)

  pyramid_right:
    shape: triangle
    A: (−1.8, 0, 0.6)
    B: (0, 0, −2.4)
    C: (−2.4, 3.1, −1.8)
    kd: (0.95, 0.7, 0.35)
    ka: (0.2, 0.11, 0.14)

  ball:
    shape: sphere
    C: (0.2, 0.8, 1.4)
    r: 0.8
    kd: (0.8, 0.1, 0.12)
    ka: (0.14, 0.03, 0.06)
    ks: 0.8
    shininess: 80

  egg:
    shape: transformed-sphere
    scale: (0.45, 0.68, 0.45)
    rotate: −25
    axis: (0, 0, 1)
    translate: (2, 0.64, 1.8)
    kd: (0.85, 0.85, 0.78)
    ka: (0.14, 0.12, 0.16)
    ks: 0.3
    shininess: 25
