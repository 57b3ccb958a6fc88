title: {en: A sphere's texture coordinates, pl: Współrzędne tekstury na sferze}
problem:
  en: A texture is wrapped around a sphere. Which place of it covers the point P?
  pl: Sferę owinięto teksturą. Które jej miejsce przypada na punkt P?
figure: sphere-uv
explore: {vary: P.x, show: [phi, theta, u, v, checker]}

givens:
  P: {shape: vector, also: [point, hit_point, punkt], en: a point of the sphere, pl: punkt sfery}
  C: {shape: vector, default: "(0, 0, 0)", also: [centre, center, środek], en: the sphere's centre, pl: środek sfery}
  squares: {shape: number, optional: true, also: [checks, tiles, pola], en: the checker's squares along u and along v, pl: liczba pól szachownicy wzdłuż u i wzdłuż v}

steps:
  - require: P ≠ C
    en: P is the centre C, which lies in no direction from it. Give a point of the sphere.
    pl: P pokrywa się ze środkiem C, więc nie wyznacza żadnego kierunku. Podaj punkt sfery.
  - require: squares ≥ 1
    en: squares must be at least 1.
    pl: squares musi wynosić co najmniej 1.

  - name: N_raw
    also: [CP]
    formula: P − C
    quiet: C = 0
    title: {en: From the centre to the point, pl: Od środka do punktu}
    idea:
      en: The texture moves with the sphere, so see the point from its centre.
      pl: Tekstura przesuwa się razem ze sferą, więc spójrz na punkt z jej środka.
    mistakes:
      no-centre:
        formula: P
        when: C ≠ 0
        en: C is left out. That works only for a sphere around (0, 0, 0).
        pl: Pominięto C. Tak można tylko dla sfery o środku w (0; 0; 0).
      reversed:
        formula: C − P
        en: That is C − P, which leads to the opposite side of the sphere.
        pl: To C − P, czyli kierunek na przeciwną stronę sfery.

  - name: r
    also: ["|N_raw|", radius]
    formula: "|N_raw|"
    title: {en: The sphere's radius, pl: Promień sfery}
    idea:
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: N
    also: [normal, N_hat, dir, normalna]
    formula: N_raw/|N_raw|
    title: {en: The unit normal, pl: Normalna jednostkowa}
    idea:
      en: Only the direction matters, so divide by the length, which is the radius.
      pl: Liczy się tylko kierunek, więc podziel przez długość, czyli promień sfery.

  - name: phi
    symbol: φ
    also: [azimuth, longitude, azymut, fi]
    when: Nx ≠ 0 or Nz ≠ 0
    formula: atan2(−Nz, Nx) + 180°
    title: &around {en: The angle around the y axis, pl: Kąt wokół osi y}
    idea:
      en: Seen from above, the point is at (Nx, −Nz). atan2 gives its angle in the right quadrant, and 180° more makes that positive.
      pl: Widziany z góry punkt leży w (Nx; −Nz). atan2 daje jego kąt we właściwej ćwiartce, a po dodaniu 180° kąt jest dodatni.
    accepts:
      seam:
        formula: "0"
        when: Nz = 0 and Nx < 0
        en: On the seam, 0° and 360° are the same place.
        pl: Na szwie 0° i 360° to to samo miejsce.
    mistakes:
      lost-quadrant:
        formula: arctan(−Nz/Nx) + 180°
        when: Nx < 0
        en: arctan sees only the ratio, and lands on the opposite side when Nx < 0. Use atan2, or move by 180°.
        pl: arctan widzi tylko iloraz i przy Nx < 0 trafia na przeciwną stronę. Użyj atan2 albo przesuń wynik o 180°.
      no-minus:
        formula: atan2(Nz, Nx) + 180°
        en: The minus before Nz is lost, so the texture is mirrored.
        pl: Zgubiono minus przed Nz, przez co tekstura jest odbita lustrzanie.
      no-half-turn:
        formula: atan2(−Nz, Nx)
        en: That angle runs from −180° to 180°. Add 180°.
        pl: Ten kąt biegnie od −180° do 180°. Dodaj 180°.
      mixed-units:
        formula: atan2(−Nz, Nx)·π/180 + 180°
        en: That adds 180° to an angle in radians. Switch the calculator to DEG.
        pl: Tu do kąta w radianach dodano 180°. Przełącz kalkulator na DEG.
  - name: phi
    formula: 180°
    title: *around
    idea:
      en: At a pole every meridian meets, so any angle would do. Take the middle one.
      pl: Na biegunie zbiegają się wszystkie południki, więc pasuje każdy kąt. Weź środkowy.

  - name: theta
    symbol: θ
    also: [polar]
    formula: arccos(−Ny)
    title: &up {en: The angle from the bottom pole, pl: Kąt od dolnego bieguna}
    idea:
      en: The bottom pole is at (0, −1, 0), and its dot product with N is the cosine of this angle.
      pl: Dolny biegun leży w (0; −1; 0), a jego iloczyn skalarny z N to cosinus tego kąta.
    mistakes:
      v-flipped:
        formula: arccos(Ny)
        en: &flipped That measures from the top, which turns the texture upside down. Here v = 0 is the bottom.
        pl: &flipped-pl To pomiar od góry, który stawia teksturę do góry nogami. Tutaj v = 0 oznacza dół.

  - name: u
    also: [uv_x, tex_u]
    when: phi < 360
    formula: phi/360°
    title: &across {en: Across the texture, pl: W poprzek tekstury}
    idea:
      en: The texture's width goes once around the sphere.
      pl: Szerokość tekstury obiega sferę dokładnie raz.
    mistakes:
      mixed-units:
        formula: phi/(2·π)
        en: &units That divides degrees by a number of radians. Keep to one unit.
        pl: &units-pl Tu stopnie podzielono przez radiany. Trzymaj się jednej jednostki.
  - name: u
    formula: mod(phi/360°, 1)
    title: *across
    idea:
      en: A full turn ends on the seam, where the texture starts again.
      pl: Pełny obrót kończy się na szwie, gdzie tekstura zaczyna się od nowa.
    accepts:
      seam:
        formula: "1"
        en: On the seam, u = 1 and u = 0 are the same place.
        pl: Na szwie u = 1 i u = 0 to to samo miejsce.

  - name: v
    also: [uv_y, tex_v]
    formula: theta/180°
    title: &height {en: Up the texture, pl: W górę tekstury}
    idea:
      en: The texture's height reaches from pole to pole, which is half a turn.
      pl: Wysokość tekstury sięga od bieguna do bieguna, a to pół obrotu.
    mistakes:
      full-turn:
        formula: theta/360
        en: From pole to pole is only 180°, so that uses half of the texture.
        pl: Od bieguna do bieguna jest tylko 180°, więc tak zużyjesz połowę tekstury.
      v-flipped: {formula: 1 − v, en: *flipped, pl: *flipped-pl}
      mixed-units: {formula: theta/π, en: *units, pl: *units-pl}

  - use: checker-square

  - result:
      en: The point reads the texture at u = {u} and v = {v}, counted from its bottom left corner.
      pl: Punkt odczytuje teksturę w miejscu u = {u}, v = {v}, licząc od jej lewego dolnego rogu.

  - check: −cos(v·180°) = Ny
    en: v leads back to the point's height.
    pl: Z v da się odtworzyć wysokość punktu.

results: [u, v, checker]
wanted: [u, v, checker]

method: {id: degrees, also: stopnie, title: {en: Two angles in degrees, pl: Dwa kąty w stopniach}}

methods:
  radians:
    also: [radiany, rtiow]
    title: {en: "In radians, as a program has it", pl: "W radianach, jak w programie"}
    when: Nz ≠ 0 or Nx > 0
    steps:
      - {use: sphere-uv, before: phi}
      - name: phi
        symbol: φ
        formula: atan2(−Nz, Nx)·π/180 + π
        title: *around
        idea:
          en: A program's atan2 runs from −π to π. Add π.
          pl: W programie atan2 daje wynik od −π do π. Dodaj π.
      - name: theta
        symbol: θ
        formula: arccos(−Ny)·π/180
        title: *up
        idea:
          en: It runs from 0 at the bottom to π at the top.
          pl: Biegnie od 0 na dole do π na górze.
      - name: u
        formula: phi/(2·π)
        title: *across
        idea: {en: A full turn is 2π., pl: Pełny obrót to 2π.}
      - name: v
        formula: theta/π
        title: *height
        idea: {en: Half a turn is π., pl: Pół obrotu to π.}
      - {use: sphere-uv, after: v}

  latitude:
    also: [szerokość-geograficzna, arcsin]
    title: {en: Longitude and latitude, pl: Długość i szerokość geograficzna}
    when: Nz ≠ 0 or Nx > 0
    steps:
      - {use: sphere-uv, before: phi}
      - name: longitude
        also: [phi, φ, lon, λ]
        formula: atan2(−Nz, Nx)
        title: {en: The longitude, pl: Długość geograficzna}
        idea:
          en: It is 0° on the x axis, and runs to 180° each way.
          pl: Na osi x kąt wynosi 0° i biegnie do 180° w obie strony.
      - name: latitude
        also: [theta, θ, lat]
        formula: arcsin(Ny)
        title: {en: The latitude, pl: Szerokość geograficzna}
        idea:
          en: On a unit sphere, the height is the sine of the angle above the equator.
          pl: Na sferze jednostkowej wysokość to sinus kąta nad równikiem.
      - name: u
        formula: 0.5 + longitude/360°
        title: *across
        idea: &middle
          en: The angle 0° lies in the middle of the texture.
          pl: Kąt 0° wypada pośrodku tekstury.
      - {name: v, formula: 0.5 + latitude/180°, title: *height, idea: *middle}
      - {use: sphere-uv, after: v}

recipe:
  draw:
    C: −4..4 where |C| > 1
    way: [shuffled (1; 2; 2), shuffled (2; 3; 6), shuffled (1; 4; 8), shuffled (4; 4; 7)]
    P: C + way
  cases:
    - draw: {C: "(0, 0, 0)"}
    - share: 2
    - share: 3
      draw: {squares: [4, 6, 8, 10]}
      # Clear of a square's border, so that rounding cannot change the colour.
      keep: 0.15 ≤ mod(u·squares, 1) ≤ 0.85 and 0.15 ≤ mod(v·squares, 1) ≤ 0.85
