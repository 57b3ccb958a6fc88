- id: ball
  topic: ball-scene
  title: {en: A pixel on the ball, pl: Piksel na kuli}
  givens:
    eye: (0, 3, 6)
    target: (0, 1, 0)
    FOV: 50
    width: 48
    height: 27
    i: 21
    j: 11
    C_ball: (0, 1.5, 0)
    r_ball: 1.5
    kd_ball: (0.8, 0.2, 0.2)
    ks_ball: 0.5
    shininess_ball: 8
    N_floor: (0, 1, 0)
    Q_floor: (0, 0, 0)
    kd_floor: (0.6, 0.6, 0.5)
    Lpos: (−4, 7, 6)
    background: (0.2, 0.3, 0.5)
