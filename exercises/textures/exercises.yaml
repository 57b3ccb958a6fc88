- id: example-1
  topic: sphere-uv
  title: {en: A point on a chequered ball, pl: Punkt na kuli w kratkę}
  givens: {P: "(3, 5, −3)", C: "(1, 2, 3)", squares: 8}

- id: equator
  topic: sphere-uv
  title: {en: On the equator, pl: Na równiku}
  givens: {P: "(0, 0, 2)"}
  takeaway:
    en: The equator is halfway up the texture. u starts at −x, and passes +z, +x and −z at each quarter.
    pl: Równik wypada w połowie wysokości tekstury. u zaczyna się przy −x i co ćwierć mija kolejno +z, +x i −z.

- id: quadrant
  topic: sphere-uv
  title: {en: The far quadrant, pl: Przeciwna ćwiartka}
  givens: {P: "(−2, −1, 2)", squares: 4}
  takeaway:
    en: −Nz/Nx is 1 here, just as at (2, −1, −2) on the other side. Only the two signs, which atan2 reads, tell them apart.
    pl: −Nz/Nx wynosi tu 1, tak samo jak w punkcie (2; −1; −2) po drugiej stronie. Różnią je tylko znaki, które atan2 uwzględnia.

- id: seam
  topic: sphere-uv
  title: {en: On the seam, pl: Na szwie}
  givens: {P: "(−4, 3, 0)"}
  takeaway:
    en: Here the texture's right edge meets its left one. If they do not match, a line shows on the sphere.
    pl: Tutaj prawy brzeg tekstury styka się z lewym. Jeśli do siebie nie pasują, na sferze widać linię.

- id: pole
  topic: sphere-uv
  title: {en: The top pole, pl: Górny biegun}
  givens: {P: "(1, 5, 2)", C: "(1, 2, 2)"}
  takeaway:
    en: The texture's whole top row is squeezed into this one point, so u is a matter of agreement.
    pl: Cały górny wiersz tekstury ściska się w ten jeden punkt, więc u jest kwestią umowy.

- id: example-2
  topic: bilinear
  title: {en: Among four texels, pl: Między czterema tekselami}
  givens: {u: 0.3, v: 0.4, Tw: 8, Th: 8, C01: "(1, 0, 0)", C11: "(0, 1, 0)", C00: "(0, 0, 1)", C10: "(1, 1, 1)"}

- id: on-a-row
  topic: bilinear
  title: {en: Exactly on a row, pl: Dokładnie na wierszu}
  givens: {u: 0.55, v: 0.75, Tw: 4, Th: 4, C01: 0.2, C11: 0.7, C00: 1, C10: 0}
  takeaway:
    en: With fy = 0 the bottom texels weigh nothing. What is left is a plain mix of two, a fifth of the way from 0.2 to 0.7.
    pl: Przy fy = 0 dolne teksele nic nie ważą. Zostaje zwykła mieszanka dwóch, w jednej piątej drogi od 0,2 do 0,7.

- id: tiled
  topic: bilinear
  title: {en: A repeating texture, pl: Powtarzana tekstura}
  givens: {u: −1.3, v: −0.4, Tw: 4, Th: 4, C01: "(1, 0.5, 0)", C11: "(1, 1, 0)", C00: "(0, 0, 0)", C10: "(0, 0.5, 1)"}
  takeaway:
    en: The floor of −1.3 is −2, so the fraction is 0.7. Cutting the digits off would leave −0.3, outside the texture.
    pl: Podłoga z −1,3 to −2, więc część ułamkowa wynosi 0,7. Samo obcięcie dałoby −0,3, czyli miejsce poza teksturą.

- id: gpu
  topic: bilinear
  title: {en: As a GPU does it, pl: Tak jak na GPU}
  givens: {u: 0.05, v: 0.7, Tw: 4, Th: 4, offset: 0.5, C01: "(0, 0, 1)", C11: "(1, 1, 0)", C00: "(0, 1, 1)", C10: "(1, 0, 0)"}
  takeaway:
    en: The point is left of the first texel's middle, so x is negative. Its left neighbours come from the texture's other edge.
    pl: Punkt leży na lewo od środka pierwszego teksela, więc x jest ujemne. Lewi sąsiedzi pochodzą z drugiego brzegu tekstury.

- id: example-3
  topic: display
  title: {en: A sunlit wall, pl: Ściana w słońcu}
  givens: {color: "(2, 0.5, 0.125)", exposure: 2, reinhard: 1}

- id: half
  topic: display
  title: {en: Half of the light, pl: Połowa światła}
  givens: {color: 0.5}
  takeaway:
    en: Half of the light is stored as 188, not 128. A picture that is saved without encoding has its middle tones far too dark.
    pl: Połowę światła zapisuje się jako 188, a nie 128. Obraz zapisany bez kodowania ma o wiele za ciemne półtony.

- id: burnt-out
  topic: display
  title: {en: A burnt-out highlight, pl: Przepalone światło}
  givens: {color: "(4, 1, 0.25)"}
  takeaway:
    en: Red was four times green, and clamping makes them equal, so orange turns yellow. textures/example-3 keeps them apart.
    pl: Czerwieni było cztery razy więcej niż zieleni, a po przycięciu jest ich tyle samo, więc pomarańcz żółknie. W textures/example-3 różnica zostaje.

- id: near-black
  topic: display
  title: {en: Next to black, pl: Tuż przy czerni}
  givens: {color: "(0.0002, 0.02, 0.2)"}
  takeaway:
    en: In the red channel the plain power gives eight times what sRGB does. Higher up, the two curves hardly differ.
    pl: W kanale czerwonym zwykła potęga daje osiem razy więcej niż sRGB. Wyżej obie krzywe prawie się nie różnią.
