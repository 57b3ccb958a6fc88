title: {en: Phong shading, pl: Cieniowanie Phonga}
problem:
  en: A lamp at Lpos lights the point P, and a camera looks at it from eye. What colour does Phong's model give it?
  pl: Lampa w Lpos oświetla punkt P, a kamera patrzy na niego z eye. Jaki kolor daje mu model Phonga?
figure: phong
explore: {vary: eye.x, show: [r_dot_v, att, color]}

givens:
  kc: {shape: number, default: "1", also: [constant, k_const], en: the constant term of the attenuation, pl: stały składnik tłumienia}
  kl: {shape: number, default: "0", also: [linear, k_lin], en: the attenuation's factor on d, pl: współczynnik tłumienia przy d}
  kq: {shape: number, default: "0", also: [quadratic, k_quad], en: the attenuation's factor on d², pl: współczynnik tłumienia przy d²}

steps:
  - require: kc ≥ 0
    en: kc cannot be negative.
    pl: kc nie może być ujemne.
  - require: kl ≥ 0
    en: kl cannot be negative.
    pl: kl nie może być ujemne.
  - require: kq ≥ 0
    en: kq cannot be negative.
    pl: kq nie może być ujemne.
  - require: kc + kl + kq > 0
    en: kc, kl and kq are all 0, so the attenuation would divide by zero. For a light that does not fade, give kc = 1.
    pl: kc, kl i kq są równe 0, więc tłumienie wymagałoby dzielenia przez zero. Dla światła, które nie słabnie, podaj kc = 1.

  - {use: shading, before: H_raw}

  - name: R
    also: [reflected, refl, reflect_dir, reflectv, R_hat, odbity]
    formula: 2·n_dot_l·N_hat − L
    title: &mirror {en: The light's mirror direction, pl: Kierunek lustrzanego odbicia światła}
    idea:
      en: L and its mirror image R add up to twice L's part along the normal. Take L from that sum.
      pl: L i jego lustrzane odbicie R dają w sumie podwojoną składową L wzdłuż normalnej. Odejmij L od tej sumy.
    mistakes:
      other-reflection:
        formula: L − 2·n_dot_l·N_hat
        en: That is −R. The form D − 2(D·N)N is for a ray that runs towards the surface, and L points away from it.
        pl: To −R. Wzór D − 2(D·N)N dotyczy promienia biegnącego ku powierzchni, a L z niej wychodzi.
      no-factor-2:
        formula: n_dot_l·N_hat − L
        en: The 2 is missing, so this vector lies flat on the surface.
        pl: Brakuje dwójki, więc ten wektor leży płasko na powierzchni.

  - name: r_dot_v
    symbol: R·V
    also: [RV, VdotR]
    formula: R·V
    title: {en: How near the eye is to the mirror direction, pl: Jak blisko kierunku odbicia jest kamera}
    idea:
      en: Both are unit vectors, so their dot product is the cosine of the angle between them.
      pl: Oba wektory są jednostkowe, więc ich iloczyn skalarny to cosinus kąta między nimi.
    accepts:
      clamped:
        formula: max(0, r_dot_v)
        when: r_dot_v < 0
        en: That is max(0, R·V), as the next step uses it. The dot product itself is negative.
        pl: To już max(0; R·V), potrzebne w następnym kroku. Sam iloczyn skalarny jest ujemny.
    mistakes:
      halfway:
        formula: N_hat·normalize(L + V)
        en: That is Blinn's N·H. Phong's model compares R with V.
        pl: To N·H z modelu Blinna. Model Phonga porównuje R z V.
      raw-view:
        formula: R·V_raw
        en: That uses V_raw. A cosine needs the unit vector V.
        pl: Tu użyto V_raw. Do cosinusa potrzebny jest znormalizowany V.

  - name: specular
    also: [spec, Is, odblask]
    when: n_dot_l > 0
    formula: ks ⊙ I·max(0, r_dot_v)^shininess
    title: &specular {en: The specular term, pl: Składowa lustrzana}
    idea:
      en: Turn a negative R·V into 0, and only then raise it to the shininess.
      pl: Zamień ujemne R·V na 0, a dopiero potem podnieś je do potęgi shininess.
    mistakes:
      power-first:
        formula: ks ⊙ I·|r_dot_v|^shininess
        when: r_dot_v < 0
        en: An even power has made a negative R·V positive. Take max(0, R·V) before the power.
        pl: Parzysta potęga zrobiła z ujemnego R·V liczbę dodatnią. Weź max(0; R·V) przed potęgowaniem.
      halfway:
        formula: ks ⊙ I·max(0, N_hat·normalize(L + V))^shininess
        en: That is Blinn's highlight, from N·H. Phong's takes R·V.
        pl: To odblask Blinna, liczony z N·H. U Phonga potęguje się R·V.
      multiplied:
        formula: ks ⊙ I·max(0, r_dot_v)·shininess
        en: That multiplies by the shininess. It is an exponent.
        pl: To mnożenie przez shininess, a shininess jest wykładnikiem potęgi.
      no-intensity:
        formula: ks·max(0, r_dot_v)^shininess
        en: The light's intensity I is left out.
        pl: Pominięto natężenie światła I.
  - name: specular
    formula: "0"
    title: *specular
    idea:
      en: Can light that never reaches the surface make a highlight on it?
      pl: Czy światło, które nie dociera do powierzchni, może dać na niej odblask?
    mistakes:
      lit-from-behind:
        formula: ks ⊙ I·max(0, r_dot_v)^shininess
        en: N·L ≤ 0, so the light is behind the surface. There is no highlight, whatever R·V is.
        pl: N·L ≤ 0, więc światło jest za powierzchnią. Odblasku nie ma, bez względu na R·V.

  - use: ambient

  - name: d
    also: [dist, distance, odległość]
    formula: "|L_raw|"
    quiet: kl = 0 and kq = 0
    title: {en: How far the light has come, pl: Droga przebyta przez światło}
    idea:
      en: Light fades on its way from the lamp to the point. You have that length already.
      pl: Światło słabnie na drodze od lampy do punktu. Tę długość już znasz.
    mistakes:
      eye-distance:
        formula: "|V_raw|"
        en: &eye That takes the distance to the eye. Light fades with the distance from the lamp.
        pl: &eye-pl Tu wzięto odległość do kamery. Światło słabnie z odległością od lampy.

  - name: att
    also: [attenuation, f_att, falloff, tłumienie]
    formula: 1/(kc + kl·d + kq·d²)
    quiet: kc = 1 and kl = 0 and kq = 0
    title: {en: The attenuation, pl: Tłumienie}
    idea:
      en: Add the constant, the linear and the quadratic term, and divide 1 by the sum.
      pl: Dodaj składnik stały, liniowy i kwadratowy, a potem podziel 1 przez tę sumę.
    mistakes:
      not-squared:
        formula: 1/(kc + kl·d + kq·d)
        en: kq is multiplied by d. It goes with d².
        pl: kq pomnożono przez d, a powinno stać przy d².
      eye-distance: {formula: 1/(kc + kl·|V_raw| + kq·|V_raw|²), en: *eye, pl: *eye-pl}
      not-inverted:
        formula: kc + kl·d + kq·d²
        en: That is the denominator, which grows with the distance. Divide 1 by it.
        pl: To sam mianownik, który rośnie z odległością. Podziel przez niego 1.

  - {name: diffuse_att, when: kc ≠ 1 or kl + kq > 0, formula: att·diffuse, quiet: true}
  - {name: specular_att, when: kc ≠ 1 or kl + kq > 0, formula: att·specular, quiet: true}

  - name: color
    also: [colour, kolor, col]
    when: kc = 1 and kl = 0 and kq = 0
    formula: ambient + diffuse + specular
    title: &colour {en: The colour, pl: Kolor}
    idea:
      en: Add the three terms in each channel. A single number counts for R, G and B alike.
      pl: Dodaj trzy składowe w każdym kanale. Pojedyncza liczba dotyczy jednakowo R, G i B.
    accepts: &clamped
      clamped:
        formula: min(color, 1)
        en: That is the colour clamped to 1, as a screen shows it. The raw sum is higher.
        pl: To kolor przycięty do 1, taki jak na ekranie. Sama suma jest większa.
    mistakes:
      no-ambient: &no-ambient
        formula: color − ambient
        en: The ambient term is left out.
        pl: Pominięto składową otoczenia.
  - name: color
    formula: ambient + att·(diffuse + specular)
    title: *colour
    idea:
      en: The attenuation dims the two terms that come from the lamp. The ambient term stays as it is.
      pl: Tłumienie osłabia dwie składowe, które pochodzą od lampy. Składowa otoczenia zostaje bez zmian.
    accepts: *clamped
    mistakes:
      no-ambient: *no-ambient
      ambient-attenuated:
        formula: att·(ambient + diffuse + specular)
        en: That dims the ambient term too. It does not come from the lamp, so it does not fade.
        pl: Tu stłumiono też składową otoczenia. Nie pochodzi ona od lampy, więc nie słabnie.
      no-attenuation:
        formula: ambient + diffuse + specular
        en: The attenuation is left out.
        pl: Pominięto tłumienie.
      highlight-not-attenuated:
        formula: ambient + att·diffuse + specular
        en: The highlight comes from the lamp too, so it fades as the diffuse term does.
        pl: Odblask też pochodzi od lampy, więc słabnie tak samo jak składowa rozproszona.

  - result:
      en: The point's colour is {color}, of which {att·specular} is the highlight.
      pl: Kolor punktu to {color}, z czego {att·specular} to odblask.
  - when: min(color, 1) ≠ color
    result:
      en: A screen shows nothing above 1, so the colour is clamped to {min(color, 1)}.
      pl: Ekran nie pokaże wartości powyżej 1, więc kolor zostaje przycięty do {min(color, 1)}.

  - check: N_hat·R = n_dot_l
    en: R makes the same angle with the normal as L does.
    pl: R tworzy z normalną taki sam kąt jak L.

results: [R, r_dot_v, att, color]

method: {id: towards-the-light, also: ku-światłu, title: {en: "With L, which points at the light", pl: Z wektorem L skierowanym do światła}}

methods:
  incident:
    also: [padający, shader, glsl]
    title: {en: "With the falling ray, as in a shader", pl: "Z promieniem padającym, jak w shaderze"}
    steps:
      - {use: phong, before: R}
      - name: incident
        symbol: D
        also: [L_in]
        formula: −L
        title: {en: The way the light travels, pl: Kierunek biegu światła}
        idea:
          en: A shader's reflect wants a ray that runs towards the surface, so turn L around.
          pl: Funkcja reflect w shaderze oczekuje promienia biegnącego ku powierzchni, więc odwróć L.
      - name: R
        also: [reflected, refl, reflect_dir, reflectv, odbity]
        formula: incident − 2·(incident·N_hat)·N_hat
        title: *mirror
        idea:
          en: Take away the ray's part along the normal twice.
          pl: Odejmij dwa razy składową promienia wzdłuż normalnej.
      - {use: phong, after: R}

recipe:
  draw:
    P: −4..4 where |P| > 1
    N: [shuffled (0; 0; 1), shuffled (0; 0; 1), shuffled (0; 3; 4)]
    toward: [shuffled (1; 2; 2), shuffled (0; 3; 4), shuffled (2; 4; 4)]
    Lpos: P + toward
    # The eye is near the mirror direction, so that there is a highlight to compute.
    mirror: round(2·(N·toward)/(N·N)·N − toward)
    sight: mirror − (3, 3, 3)..mirror + (3, 3, 3) where 2 ≤ |sight| ≤ 8
    eye: P + sight
    kd: (0.2, 0.2, 0.2)..(0.8, 0.8, 0.8) by 0.1
    ks: [0.3, 0.4, 0.5]
    shininess: [2, 4, 8]
    ka: [0.1, 0.2]
    # I and Ia differ from 1 and from each other, so that a lost or swapped intensity shows.
    I: [0.5, 1.5]
    Ia: [0.8, 2]
  keep:
    - 0.3 ≤ n_dot_l ≤ 0.85 and N·sight ≥ 0.2·|N|·|sight|
    - "||sight| − |toward|| ≥ 1 and |sightx| + |sighty| + |sightz| ≥ 1.2·|sight|"
    - "|r_dot_v − N_hat·normalize(L + V)| ≥ 0.03"
  cases:
    - share: 3
      keep: &shines 0.5 ≤ r_dot_v ≤ 0.92 and att·ks·I·r_dot_v^shininess ≥ 0.06
    - share: 4
      draw: {I: [3, 4, 5], kl: [0, 0.1, 0.2], kq: [0.1, 0.2]}
      keep: *shines
    # The eye is on the lamp's side, where the power would turn a negative R·V into a highlight.
    - draw:
        sight: (−6, −6, −6)..(6, 6, 6) where 2 ≤ |sight| ≤ 8
        shininess: "2"
        I: "1.5"
      keep: r_dot_v ≤ −0.4
