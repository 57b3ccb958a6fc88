- id: sky
  topic: ball-scene
  title: {en: Over the ball, pl: Ponad kulą}
  givens:
    eye: (0, 3, 6)
    target: (0, 1, 0)
    FOV: 50
    width: 48
    height: 27
    i: 36
    j: 1
    C_ball: (0, 1.5, 0)
    r_ball: 1.5
    kd_ball: (0.8, 0.2, 0.2)
    N_floor: (0, 1, 0)
    Q_floor: (0, 0, 0)
    kd_floor: (0.6, 0.6, 0.5)
    Lpos: (−4, 7, 6)
    background: (0.2, 0.4, 0.6)
  takeaway:
    en: The floor's t was the only one, but it was negative. A program that forgets the test t > 0 paints the floor across the sky.
    pl: Jedyne t, należące do podłogi, wyszło ujemne. Program, który zapomina o warunku t > 0, maluje podłogę na niebie.

- id: floor
  topic: ball-scene
  title: {en: Beside the ball, pl: Obok kuli}
  givens:
    eye: (0, 3, 6)
    target: (0, 1, 0)
    FOV: 50
    width: 48
    height: 27
    i: 31
    j: 15
    C_ball: (0, 1.5, 0)
    r_ball: 1.5
    kd_ball: (0.8, 0.2, 0.2)
    N_floor: (0, 1, 0)
    Q_floor: (0, 0, 0)
    kd_floor: (0.6, 0.6, 0.5)
    Lpos: (−4, 7, 6)
    background: (0.2, 0.4, 0.6)
  takeaway:
    en: The ball stands between this point and the light, and yet the point is lit. A shadow would take a second ray, from P to the light.
    pl: Kula stoi między tym punktem a światłem, a mimo to punkt jest oświetlony. Cień wymagałby drugiego promienia, od P do światła.

- id: ball
  topic: ball-scene
  title: {en: On the ball, pl: Na kuli}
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
    background: (0.2, 0.4, 0.6)
  takeaway:
    en: The ray hits both objects, and the nearer one wins. Near the highlight, red went above 1 and was clamped.
    pl: Promień trafia w oba obiekty i wygrywa bliższy. W pobliżu odblasku czerwień przekroczyła 1 i została przycięta.

- id: egg
  topic: mixed-scene
  title: {en: On the egg, pl: Na jajku}
  givens:
    eye: (1, 3, 8)
    target: (0, 2, 0)
    FOV: 50
    width: 48
    height: 27
    i: 17
    j: 11
    scale_egg: (1.5, 2.5, 1.5)
    rotate_egg: 30
    axis_egg: (0, 0, 1)
    translate_egg: (−1, 2.3, 0)
    kd_egg: (0.8, 0.6, 0.3)
    ks_egg: 0.3
    shininess_egg: 8
    A_sail: (−1, 0, 3)
    B_sail: (4, 0, 1)
    C_sail: (1, 5, 1)
    kd_sail: (0.2, 0.4, 0.8)
    N_floor: (0, 1, 0)
    Q_floor: (0, 0, 0)
    kd_floor: (0.5, 0.6, 0.5)
    Lpos: (−4, 7, 8)
    background: (0.2, 0.2, 0.4)
  takeaway:
    en: The egg's t was found in the egg's own space, and could still be compared with the floor's, because c_local was not normalised.
    pl: Wartość t jajka wyszła w jego własnym układzie, a mimo to dało się ją porównać z t podłogi, bo c_local nie normalizowano.

- id: sail
  topic: mixed-scene
  title: {en: Three hits on one ray, pl: Trzy trafienia jednego promienia}
  givens:
    eye: (1, 3, 8)
    target: (0, 2, 0)
    FOV: 50
    width: 48
    height: 27
    i: 23
    j: 16
    scale_egg: (1.5, 2.5, 1.5)
    translate_egg: (−1, 2.5, 0)
    kd_egg: (0.8, 0.6, 0.3)
    A_sail: (−1, 0, 3)
    B_sail: (1, 5, 1)
    C_sail: (4, 0, 1)
    kd_sail: (0.2, 0.4, 0.8)
    N_floor: (0, 1, 0)
    Q_floor: (0, 0, 0)
    kd_floor: (0.5, 0.6, 0.5)
    Lpos: (4, 7, 8)
    background: (0.2, 0.2, 0.4)
  takeaway:
    en: The first object to be hit in the list was not the nearest. And the sail shows its back, so its normal had to be turned around.
    pl: Pierwszy trafiony obiekt z listy nie był najbliższy. Do tego żagiel widać od tyłu, więc jego normalną trzeba było odwrócić.
