title: {en: Blinn-Phong shading, pl: Cieniowanie Blinna-Phonga}
problem:
  en: A lamp shines on a point of a glossy surface. What colour does the eye see there?
  pl: Lampa oświetla punkt błyszczącej powierzchni. Jaki kolor widzi w nim obserwator?
figure: shading
explore: {vary: eye.x}

givens:
  eye: {shape: vector, or: V_raw, also: [E, camera, cam, oko, kamera, view_pos], en: the camera's position, pl: pozycja kamery}
  kd: {shape: colour, also: [albedo, k_diffuse], en: the diffuse colour, pl: kolor rozproszenia}
  ks: {shape: colour, also: [k_specular], en: the highlight's colour, pl: kolor odblasku}
  # N stays the normal. Listing it here lets a lower-case n be either, by the shape of its value.
  shininess: {shape: number, also: [N, shin, połysk, α, alpha, ns, exponent, wykładnik], en: how tight the highlight is, pl: skupienie odblasku}
  ka: {shape: colour, also: [k_ambient], en: the ambient colour, pl: kolor w świetle otoczenia}
  I:
    shape: colour
    also: [intensity, natężenie, light_color, light_colour, light_intensity]
    en: the light's intensity
    pl: natężenie światła
  Ia: {shape: colour, also: [I_amb, I_ambient, ambient_light], en: the ambient intensity, pl: natężenie światła otoczenia}

steps:
  - use: lambert

  - require: eye ≠ P
    en: eye is at the point P, so it looks from no direction. Move the camera.
    pl: eye leży w punkcie P, więc nie patrzy z żadnego kierunku. Przesuń kamerę.
  - require: shininess ≥ 0
    en: shininess cannot be negative.
    pl: shininess nie może być ujemne.
  - require: ks ≥ 0
    en: ks cannot be negative in any channel.
    pl: ks nie może być ujemne w żadnym kanale.
  - require: ka ≥ 0
    en: ka cannot be negative in any channel.
    pl: ka nie może być ujemne w żadnym kanale.
  - require: Ia ≥ 0
    en: Ia cannot be negative.
    pl: Ia nie może być ujemne.

  - name: V_raw
    also: [to_eye]
    formula: eye − P
    title: {en: From the point to the eye, pl: Od punktu do kamery}
    idea:
      en: Take the point from the camera's position.
      pl: Od pozycji kamery odejmij punkt.
    mistakes:
      reversed:
        formula: P − eye
        en: That is the way the camera looks. V points from the surface to the eye.
        pl: To kierunek, w którym patrzy kamera. V wskazuje od powierzchni do kamery.
      no-point:
        formula: eye
        en: That takes the camera's position for a direction. Subtract P.
        pl: Pozycja kamery została wzięta za kierunek. Odejmij P.

  - require: V_raw ≠ 0
    en: The direction to the eye is the zero vector, which points nowhere.
    pl: Kierunek do kamery jest wektorem zerowym, więc nigdzie nie wskazuje.

  - name: V_length
    symbol: "|V_raw|"
    formula: "|V_raw|"
    title: {en: The distance to the eye, pl: Odległość do kamery}
    idea: &pythagoras
      en: Square the three components, add them, and take the root.
      pl: Podnieś trzy współrzędne do kwadratu, dodaj je i wyciągnij pierwiastek.

  - name: V
    also: [V_hat, V_norm, view, view_dir]
    formula: V_raw/|V_raw|
    title: {en: The direction to the eye, pl: Kierunek do kamery}
    idea: &divide
      en: Divide each component by the length.
      pl: Podziel każdą współrzędną przez długość.

  - name: H_raw
    formula: L + V
    title: {en: Between the light and the eye, pl: Między światłem a kamerą}
    idea:
      en: The sum of two unit vectors points exactly halfway between them.
      pl: Suma dwóch wektorów jednostkowych wskazuje dokładnie w połowę kąta między nimi.
    mistakes:
      subtracted:
        formula: L − V
        en: That is L − V. Both vectors point away from the surface, so their sum lies between them.
        pl: To L − V. Oba wektory wychodzą z powierzchni, więc pomiędzy nimi leży ich suma.
      raw-vectors:
        formula: L_raw + V_raw
        en: That adds the raw vectors, so the longer one wins. Add the unit vectors L and V.
        pl: To suma surowych wektorów, w której przeważa dłuższy. Dodaj znormalizowane L i V.

  - when: H_raw = 0
    note:
      en: The light and the eye are exactly opposite, so no direction lies halfway, and there is no highlight.
      pl: Światło i kamera leżą dokładnie naprzeciw siebie, więc wektor połówkowy nie istnieje i nie ma odblasku.

  - name: H_length
    symbol: "|H_raw|"
    when: H_raw ≠ 0
    formula: "|H_raw|"
    title: {en: The length of that sum, pl: Długość tej sumy}
    idea: *pythagoras

  - name: H
    also: [H_hat, H_norm, half, halfway]
    formula: H_raw/|H_raw|
    title: {en: The halfway vector, pl: Wektor połówkowy}
    idea: *divide

  - name: n_dot_h
    symbol: N_hat·H
    also: [N·H, NH, HdotN]
    formula: N_hat·H
    title: {en: How near to a mirror reflection, pl: Jak blisko lustrzanego odbicia}
    idea:
      en: A mirror would send the light into the eye if its normal were H. The dot product compares N with that.
      pl: Lustro odbiłoby światło prosto w kamerę, gdyby jego normalną było H. Iloczyn skalarny porównuje z nim N.
    mistakes:
      raw-halfway:
        formula: N_hat·H_raw
        en: That uses H_raw. The sum of two unit vectors is not a unit vector, so normalise it.
        pl: Tu użyto H_raw. Suma dwóch wektorów jednostkowych nie ma długości 1, więc ją znormalizuj.

  - name: specular
    also: [spec, Is, odblask]
    when: n_dot_l > 0 and H_raw ≠ 0
    formula: ks ⊙ I·max(0, n_dot_h)^shininess
    title: &specular {en: The specular term, pl: Składowa lustrzana}
    idea:
      en: Raise N·H to the shininess. A high power leaves only values very near 1, which makes a small highlight.
      pl: Podnieś N·H do potęgi shininess. Wysoka potęga zostawia tylko wartości bliskie 1, co daje mały odblask.
    mistakes:
      multiplied:
        formula: ks ⊙ I·max(0, n_dot_h)·shininess
        en: That multiplies by the shininess. It is an exponent.
        pl: To mnożenie przez shininess, a shininess jest wykładnikiem potęgi.
      no-intensity:
        formula: ks·max(0, n_dot_h)^shininess
        en: The light's intensity I is left out.
        pl: Pominięto natężenie światła I.
      light-for-halfway:
        formula: ks ⊙ I·n_dot_l^shininess
        en: That raises N·L to the power. The highlight depends on the eye, through N·H.
        pl: Do potęgi podniesiono N·L. Odblask zależy od kamery, czyli od N·H.

  - name: specular
    formula: "0"
    title: *specular
    idea:
      en: Can light that never reaches the surface make a highlight on it?
      pl: Czy światło, które nie dociera do powierzchni, może dać na niej odblask?
    accepts:
      bare-formula:
        formula: ks ⊙ I·max(0, n_dot_h)^shininess
        en: That is what the bare formula gives. But N·L ≤ 0, so the point is unlit, and a renderer sets specular to 0.
        pl: Tyle wychodzi z samego wzoru. Jednak N·L ≤ 0, więc punkt jest nieoświetlony i renderer ustawia specular na 0.

  - when: n_dot_l > 0 and 0 < n_dot_h < 1
    note:
      en: By logarithms, shininess·ln(N·H) ≈ {shininess·ln(n_dot_h)}, and e to that power is about {n_dot_h^shininess}.
      pl: To samo przez logarytmy daje shininess·ln(N·H) ≈ {shininess·ln(n_dot_h)}, a e do tej potęgi to około {n_dot_h^shininess}.
  - when: n_dot_l ≤ 0
    note:
      en: N·L is not above 0, so the point is unlit, and it has no highlight either.
      pl: N·L nie jest dodatnie, więc punkt jest nieoświetlony i nie ma też odblasku.

  - use: ambient

  - name: color
    also: [colour, kolor, col]
    formula: ambient + diffuse + specular
    title: {en: The colour, pl: Kolor}
    idea:
      en: Add the three terms in each channel. A single number counts for R, G and B alike.
      pl: Dodaj trzy składowe w każdym kanale. Pojedyncza liczba dotyczy jednakowo R, G i B.
    accepts:
      clamped:
        formula: min(color, 1)
        en: That is the colour clamped to 1, as a screen shows it. The raw sum is higher.
        pl: To kolor przycięty do 1, taki jak na ekranie. Sama suma jest większa.
    mistakes:
      no-ambient:
        formula: diffuse + specular
        en: The ambient term is left out.
        pl: Pominięto składową otoczenia.
      no-specular:
        formula: ambient + diffuse
        en: The specular term is left out.
        pl: Pominięto składową lustrzaną.

  - result:
      en: The point's colour is {color}, of which {diffuse} is diffuse light and {specular} is the highlight.
      pl: Kolor punktu to {color}, z czego {diffuse} to światło rozproszone, a {specular} to odblask.
  - when: min(color, 1) ≠ color
    result:
      en: A screen shows nothing above 1, so the colour is clamped to {min(color, 1)}.
      pl: Ekran nie pokaże wartości powyżej 1, więc kolor zostaje przycięty do {min(color, 1)}.

  - check: H·L = H·V
    en: H makes the same angle with L as with V.
    pl: H tworzy z L taki sam kąt jak z V.

results: [n_dot_l, diffuse, n_dot_h, specular, ambient, color]

method: {id: terms, also: składowe, title: {en: Term by term, pl: Składowa po składowej}}

methods:
  factors:
    also: [współczynniki, shader]
    title: {en: "The highlight as a factor, as in a shader", pl: "Odblask jako współczynnik, jak w shaderze"}
    steps:
      - {use: shading, before: specular}
      - {name: diffuse_factor, formula: "max(0, n_dot_l)", quiet: true}
      - name: highlight
        symbol: spec
        also: [spec_factor, specular_factor]
        when: n_dot_l > 0 and H_raw ≠ 0
        formula: max(0, n_dot_h)^shininess
        title: {en: The highlight's strength, pl: Siła odblasku}
        idea:
          en: Take the power once. It is the same for all three channels.
          pl: Policz potęgę raz. Jest taka sama dla wszystkich trzech kanałów.
        mistakes:
          multiplied:
            formula: max(0, n_dot_h)·shininess
            en: That multiplies by the shininess. It is an exponent.
            pl: To mnożenie przez shininess, a shininess jest wykładnikiem potęgi.
      - name: specular
        also: [Is, odblask]
        formula: ks ⊙ I·highlight
        title: {en: The specular term, pl: Składowa lustrzana}
        idea:
          en: Scale the highlight's colour by the light and by that strength.
          pl: Pomnóż kolor odblasku przez światło i przez tę siłę.
      - {use: shading, after: specular}

recipe:
  draw:
    P: −4..4 where |P| > 1
    N: [shuffled (0; 0; 1), shuffled (1; 2; 2), shuffled (0; 3; 4)]
    toward: (−5, −5, −5)..(5, 5, 5) where 2 ≤ |toward| and 0.3 ≤ N·toward/(|N|·|toward|) ≤ 0.85
    Lpos: P + toward
    # The eye is near the mirror direction, so that there is a highlight to compute.
    mirror: round(2·(N·toward)/(N·N)·N − toward)
    sight: mirror − (3, 3, 3)..mirror + (3, 3, 3) where 2 ≤ |sight| ≤ 8 and N·sight ≥ 0.3·|N|·|sight|
    eye: P + sight
    kd: (0.2, 0.2, 0.2)..(0.8, 0.8, 0.8) by 0.1
    ks: [0.3, 0.4, 0.5]
    shininess: [4, 8, 16]
    ka: [0.1, 0.2]
    # I and Ia differ from 1 and from each other, so that a lost or swapped intensity shows.
    I: [0.5, 1.5]
    Ia: [0.8, 2]
  keep:
    - −9 ≤ eye ≤ 9
    - "|towardx| + |towardy| + |towardz| ≥ 1.2·|toward| and |sightx| + |sighty| + |sightz| ≥ 1.2·|sight|"
    - "|L_raw| ≠ |V_raw| and ||H_raw| − 1| ≥ 0.15"
  cases:
    - share: 7
      keep: n_dot_h ≤ 0.98 and specular ≥ 0.08 and n_dot_h ≥ n_dot_l + 0.1
    - draw:
        Lpos: P − toward
      keep: "|H_raw| ≥ 0.5 and |n_dot_h| ≥ 0.2"
