title: {en: Bilinear filtering, pl: Filtrowanie biliniowe}
problem:
  en: A texture is read at (u, v), which falls among four texels. What colour does it have there?
  pl: Teksturę odczytujemy w miejscu (u; v), które wypada między czterema tekselami. Jaki ma tam kolor?
figure: bilinear
explore: {vary: u, show: [x, fx, color]}

givens:
  u: {shape: number, en: "the place across the texture, from the left", pl: "położenie w poprzek tekstury, od lewej"}
  v: {shape: number, en: "the place up the texture, from the bottom", pl: "położenie w górę tekstury, od dołu"}
  Tw: {shape: number, whole: true, also: [W, width, szerokość], en: the texture's width in texels, pl: szerokość tekstury w tekselach}
  Th: {shape: number, whole: true, also: [H, height, wysokość], en: the texture's height in texels, pl: wysokość tekstury w tekselach}
  C01: {shape: colour, also: [top_left, TL], en: the top left texel, pl: lewy górny teksel}
  C11: {shape: colour, also: [top_right, TR], en: the top right texel, pl: prawy górny teksel}
  C00: {shape: colour, also: [bottom_left, BL], en: the bottom left texel, pl: lewy dolny teksel}
  C10: {shape: colour, also: [bottom_right, BR], en: the bottom right texel, pl: prawy dolny teksel}
  offset: {shape: number, default: "0", also: [przesunięcie], en: "where in a texel its colour sits: 0.5 on a GPU", pl: "miejsce próbki w tekselu: na GPU 0,5"}

steps:
  - {require: Tw ≥ 1, en: Tw must be at least 1 texel., pl: Tw musi wynosić co najmniej 1 teksel.}
  - {require: Th ≥ 1, en: Th must be at least 1 texel., pl: Th musi wynosić co najmniej 1 teksel.}
  - {require: C01 ≥ 0, en: C01 cannot be negative in any channel., pl: C01 nie może być ujemne w żadnym kanale.}
  - {require: C11 ≥ 0, en: C11 cannot be negative in any channel., pl: C11 nie może być ujemne w żadnym kanale.}
  - {require: C00 ≥ 0, en: C00 cannot be negative in any channel., pl: C00 nie może być ujemne w żadnym kanale.}
  - {require: C10 ≥ 0, en: C10 cannot be negative in any channel., pl: C10 nie może być ujemne w żadnym kanale.}

  - name: u_wrapped
    symbol: u′
    also: ["u'", u_wrap]
    restates: u
    when: u < 0 or u ≥ 1
    formula: u − floor(u)
    title: {en: u within one copy of the texture, pl: u w obrębie jednej kopii tekstury}
    idea: &repeat
      en: The texture repeats, so only the fraction counts. Take away the whole number below.
      pl: Tekstura się powtarza, więc liczy się tylko część ułamkowa. Odejmij wartość zaokrągloną w dół.
    mistakes:
      truncated:
        formula: u + floor(−u)
        when: u < 0
        en: &truncated That cuts towards zero, as a cast to int does. Below zero, the floor is the next whole number down.
        pl: &truncated-pl To obcięcie w stronę zera, jak przy rzutowaniu na int. Dla liczby ujemnej podłoga leży o jeden niżej.
  - {name: u_wrapped, formula: u, quiet: true}

  - name: v_wrapped
    symbol: v′
    also: ["v'", v_wrap]
    restates: v
    when: v < 0 or v ≥ 1
    formula: v − floor(v)
    title: {en: v within one copy of the texture, pl: v w obrębie jednej kopii tekstury}
    idea: *repeat
    mistakes:
      truncated: {formula: v + floor(−v), when: v < 0, en: *truncated, pl: *truncated-pl}
  - {name: v_wrapped, formula: v, quiet: true}

  - name: x
    also: [px, tex_x]
    when: offset = 0
    formula: u_wrapped·Tw
    title: &across {en: The place in texels from the left, pl: Położenie w tekselach od lewej}
    idea:
      en: u runs from 0 to 1 over the whole width.
      pl: Na całej szerokości u rośnie od 0 do 1.
    mistakes:
      size-less-one:
        formula: u_wrapped·(Tw − 1)
        en: &less That takes one texel off the size. A repeating texture is as wide and as high as it has texels.
        pl: &less-pl Tu rozmiar pomniejszono o jeden teksel. Powtarzana tekstura ma dokładnie taki rozmiar, ile ma tekseli.
  - name: x
    formula: u_wrapped·Tw − offset
    title: *across
    idea:
      en: Scale u to the width, and then count from the first texel's own sample.
      pl: Przeskaluj u do szerokości, a potem licz od próbki pierwszego teksela.
    mistakes:
      no-offset:
        formula: u_wrapped·Tw
        en: &offset The offset is left out, which shifts the whole texture.
        pl: &offset-pl Pominięto offset, co przesuwa całą teksturę.

  - name: y
    also: [py, tex_y]
    when: offset = 0
    formula: (1 − v_wrapped)·Th
    title: &down {en: The place in texels from the top, pl: Położenie w tekselach od góry}
    idea: &flip
      en: v grows upwards, but an image's rows are counted from the top. Turn v over before you scale it.
      pl: v rośnie w górę, a wiersze obrazu liczy się od góry. Odwróć v, zanim je przeskalujesz.
    mistakes:
      rows-not-flipped: &unflipped
        formula: v_wrapped·Th − offset
        en: That counts from the bottom. Rows start at the top, so take 1 − v.
        pl: To liczenie od dołu. Wiersze zaczynają się u góry, więc weź 1 − v.
      size-less-one: {formula: (1 − v_wrapped)·(Th − 1), en: *less, pl: *less-pl}
  - name: y
    formula: (1 − v_wrapped)·Th − offset
    title: *down
    idea: *flip
    mistakes:
      rows-not-flipped: *unflipped
      no-offset: {formula: (1 − v_wrapped)·Th, en: *offset, pl: *offset-pl}

  - {name: x0, also: [i, ix], formula: floor(x), quiet: true}
  - {name: y0, also: [j, iy], formula: floor(y), quiet: true}

  - name: fx
    also: [tx, dx, frac_x]
    formula: x − floor(x)
    title: {en: How far towards the right texels, pl: Jak daleko ku prawym tekselom}
    idea: &fraction
      en: The whole part picks the texels. What is left says how far the point is from one to the next.
      pl: Część całkowita wybiera teksele. Reszta mówi, jak daleko od jednego do drugiego leży punkt.
    mistakes:
      truncated: {formula: x + floor(−x), when: x < 0, en: *truncated, pl: *truncated-pl}

  - name: fy
    also: [ty, dy, frac_y]
    formula: y − floor(y)
    title: {en: How far towards the bottom texels, pl: Jak daleko ku dolnym tekselom}
    idea: *fraction

  - name: w01
    also: [w_TL]
    formula: (1 − fx)·(1 − fy)
    title: {en: The top left weight, pl: Waga lewego górnego teksela}
    idea: &nearer
      en: The nearer a texel, the more it counts. The left ones get 1 − fx and the top ones 1 − fy; the others get fx and fy.
      pl: Im bliższy teksel, tym więcej waży. Lewe dostają 1 − fx, górne 1 − fy, a pozostałe fx i fy.
    mistakes:
      far-weight:
        formula: fx·fy
        en: &far That gives the most weight to the farthest texel. The left ones get 1 − fx, and the top ones 1 − fy.
        pl: &far-pl Tak najwięcej waży najdalszy teksel. Lewe dostają 1 − fx, a górne 1 − fy.
  - name: w11
    also: [w_TR]
    formula: fx·(1 − fy)
    title: {en: The top right weight, pl: Waga prawego górnego teksela}
    idea: *nearer
    mistakes:
      fractions-swapped:
        formula: fy·(1 − fx)
        en: &swapped fx and fy are swapped. fx leads to the right, and fy down.
        pl: &swapped-pl Zamieniono fx z fy. fx prowadzi w prawo, a fy w dół.
  - name: w00
    also: [w_BL]
    formula: (1 − fx)·fy
    title: {en: The bottom left weight, pl: Waga lewego dolnego teksela}
    idea: *nearer
  - name: w10
    also: [w_BR]
    formula: fx·fy
    title: {en: The bottom right weight, pl: Waga prawego dolnego teksela}
    idea: *nearer

  - name: color
    also: [colour, kolor, col, C]
    formula: w01·C01 + w11·C11 + w00·C00 + w10·C10
    title: &colour {en: The filtered colour, pl: Kolor po filtrowaniu}
    idea:
      en: Multiply each texel by its weight, and add them in each channel.
      pl: Pomnóż każdy teksel przez jego wagę i dodaj wyniki w każdym kanale.
    mistakes:
      plain-average:
        formula: (C01 + C11 + C00 + C10)/4
        en: That is the plain average, which is right only midway between the four. Weight each texel.
        pl: To zwykła średnia, dobra tylko dokładnie pośrodku czterech tekseli. Pomnóż każdy przez jego wagę.
      far-weight: {formula: w10·C01 + w00·C11 + w11·C00 + w01·C10, en: *far, pl: *far-pl}
      sides-swapped: {formula: w11·C01 + w01·C11 + w10·C00 + w00·C10, en: *far, pl: *far-pl}
      fractions-swapped: {formula: w01·C01 + w00·C11 + w11·C00 + w10·C10, en: *swapped, pl: *swapped-pl}

  - result:
      en: Between the columns {mod(x0, Tw)} and {mod(x0 + 1, Tw)} and the rows {mod(y0, Th)} and {mod(y0 + 1, Th)}, the texture has the colour {color}.
      pl: Między kolumnami {mod(x0, Tw)} i {mod(x0 + 1, Tw)} oraz wierszami {mod(y0, Th)} i {mod(y0 + 1, Th)} tekstura ma kolor {color}.

  - check: w01 + w11 + w00 + w10 = 1
    en: The weights add up to 1, so an even texture keeps its colour.
    pl: Wagi dają w sumie 1, więc jednolita tekstura zachowuje swój kolor.

results: [x, y, fx, fy, color]

method: {id: weights, also: wagi, title: {en: Four weights, pl: Cztery wagi}}

methods:
  rows:
    also: [wierszami, lerp, mix]
    title: {en: "Along the rows, and then between them", pl: "Wzdłuż wierszy, a potem między nimi"}
    steps:
      - {use: bilinear, before: w01}
      - name: top
        also: [C_top, góra]
        formula: (1 − fx)·C01 + fx·C11
        title: {en: Along the top row, pl: Wzdłuż górnego wiersza}
        idea: &along
          en: Go fx of the way from the left texel to the right one.
          pl: Przejdź część fx drogi od lewego teksela do prawego.
        mistakes:
          sides-swapped: {formula: fx·C01 + (1 − fx)·C11, en: *far, pl: *far-pl}
      - {name: bottom, also: [C_bottom, bot, dół], formula: (1 − fx)·C00 + fx·C10, title: {en: Along the bottom row, pl: Wzdłuż dolnego wiersza}, idea: *along}
      - name: color
        also: [colour, kolor, col, C]
        formula: (1 − fy)·top + fy·bottom
        title: *colour
        idea: &between
          en: Go fy of the way from the top to the bottom.
          pl: Przejdź część fy drogi z góry na dół.
        mistakes:
          far-weight: {formula: fy·top + (1 − fy)·bottom, en: *far, pl: *far-pl}

  columns:
    also: kolumnami
    title: {en: "Down the columns, and then between them", pl: "Wzdłuż kolumn, a potem między nimi"}
    steps:
      - {use: bilinear, before: w01}
      - {name: left, also: [C_left, lewa], formula: (1 − fy)·C01 + fy·C00, title: {en: Down the left column, pl: Wzdłuż lewej kolumny}, idea: *between}
      - {name: right, also: [C_right, prawa], formula: (1 − fy)·C11 + fy·C10, title: {en: Down the right column, pl: Wzdłuż prawej kolumny}, idea: *between}
      - {name: color, also: [colour, kolor, col, C], formula: (1 − fx)·left + fx·right, title: *colour, idea: *along}

  from-the-bottom:
    also: [od-dołu, opengl]
    title: {en: Rows counted from the bottom, pl: Wiersze liczone od dołu}
    when: fy ≠ 0 and (offset = 0 or offset = 0.5)
    differs: [y, fy]
    steps:
      - {use: bilinear, before: y}
      - name: y
        also: [py, tex_y]
        formula: v_wrapped·Th − offset
        title: {en: The place in texels from the bottom, pl: Położenie w tekselach od dołu}
        idea:
          en: Count the rows upwards, as v does, and nothing has to be turned over.
          pl: Licz wiersze w górę, tak jak rośnie v, a niczego nie trzeba będzie odwracać.
      - {use: bilinear, after: y, before: fy}
      - {name: fy, also: [ty, dy, frac_y], formula: y − floor(y), title: {en: How far towards the top texels, pl: Jak daleko ku górnym tekselom}, idea: *fraction}
      - {name: bottom, also: [C_bottom, bot, dół], formula: (1 − fx)·C00 + fx·C10, title: {en: Along the bottom row, pl: Wzdłuż dolnego wiersza}, idea: *along}
      - {name: top, also: [C_top, góra], formula: (1 − fx)·C01 + fx·C11, title: {en: Along the top row, pl: Wzdłuż górnego wiersza}, idea: *along}
      - name: color
        also: [colour, kolor, col, C]
        formula: (1 − fy)·bottom + fy·top
        title: *colour
        idea:
          en: Go fy of the way from the bottom to the top.
          pl: Przejdź część fy drogi z dołu do góry.

recipe:
  draw:
    u: 0.1..0.9 by 0.1
    v: 0.1..0.9 by 0.1
    Tw: [4, 8, 16, 32]
    Th: [4, 8, 16]
    C01: (0.6, 0, 0)..(1, 0.4, 0.4) by 0.2
    C11: (0, 0.6, 0)..(0.4, 1, 0.4) by 0.2
    C00: (0, 0, 0.6)..(0.4, 0.4, 1) by 0.2
    C10: (0, 0, 0)..(1, 1, 1) by 0.5
  # Off the texels, the middle and the diagonals, where wrong weights would pass.
  keep: fx > 0 and fy > 0 and fx ≠ 0.5 and fy ≠ 0.5 and fx ≠ fy and fx + fy ≠ 1
  cases:
    - share: 4
    - share: 2
      draw: {offset: "0.5"}
    - draw: {u: [−0.9..−0.1 by 0.1, 1.1..2.9 by 0.1]}
