title: {en: From light to the screen, pl: Od światła do ekranu}
problem:
  en: A renderer has computed a linear colour. Which bytes should the image file store?
  pl: Renderer obliczył kolor liniowy. Jakie bajty powinny trafić do pliku z obrazem?
figure: display
explore: {vary: exposure, show: [mapped, srgb, byte]}

givens:
  color: {shape: colour, also: [colour, kolor, col, linear, hdr], en: "the linear colour, which may exceed 1", pl: "kolor liniowy, który może przekraczać 1"}
  exposure: {shape: number, default: "1", also: [ekspozycja], en: the factor on all light, pl: mnożnik całego światła}
  reinhard: {shape: number, default: "0", whole: true, en: "1 for Reinhard's operator, 0 to clamp", pl: "1 to operator Reinharda, 0 to przycięcie"}

steps:
  - require: color ≥ 0
    en: color cannot be negative in any channel.
    pl: color nie może być ujemny w żadnym kanale.
  - require: exposure > 0
    en: exposure must be above 0.
    pl: exposure musi być większe od 0.
  - require: reinhard = 0 or reinhard = 1
    en: reinhard is 1 for Reinhard's operator, or 0 to clamp.
    pl: reinhard wynosi 1 dla operatora Reinharda albo 0 dla przycięcia.

  - name: exposed
    also: [x, scaled]
    when: exposure ≠ 1
    formula: exposure·color
    title: {en: The exposure, pl: Ekspozycja}
    idea:
      en: As in a camera, it multiplies the light itself, before anything bends the scale.
      pl: Ekspozycja działa jak w aparacie. Pomnóż przez nią światło przed wszystkimi innymi krokami.
    mistakes:
      no-exposure:
        formula: color
        en: The exposure is left out. Multiply the colour by it first.
        pl: Pominięto ekspozycję. Najpierw pomnóż przez nią kolor.
  - {name: exposed, formula: color, quiet: true}

  - name: mapped
    also: [ldr, tonemapped, clamped]
    when: reinhard = 1
    formula: exposed/(1 + exposed)
    title: {en: Reinhard's operator, pl: Operator Reinharda}
    idea:
      en: Divide each channel by 1 more than itself. Dark values hardly change, and no bright one reaches 1.
      pl: Podziel każdy kanał przez liczbę o 1 większą. Ciemne wartości prawie się nie zmienią, a żadna jasna nie dojdzie do 1.
    mistakes:
      clamped-first:
        formula: min(exposed, 1)/(1 + min(exposed, 1))
        en: That clamps first, and loses the very highlights that the operator is there to keep.
        pl: Tu najpierw przycięto kolor, tracąc właśnie te jasne partie, które operator ma zachować.
      encoded-first:
        formula: exposed^(1/2.2)/(1 + exposed^(1/2.2))
        en: That encodes first. Reinhard's operator works on linear light, and the encoding comes last.
        pl: Tu najpierw zakodowano kolor. Operator Reinharda działa na świetle liniowym, a kodowanie jest na końcu.
      exposed-last:
        formula: exposure·color/(1 + color)
        en: That applies the exposure after the operator. It comes first, so it is in the divisor too.
        pl: Tu ekspozycję zastosowano po operatorze. Jest pierwsza, więc wchodzi też do mianownika.
  - name: mapped
    formula: min(exposed, 1)
    title: {en: Clamping, pl: Przycięcie}
    idea:
      en: A screen shows nothing above 1.
      pl: Ekran nie pokaże niczego powyżej 1.
    mistakes:
      not-clamped:
        formula: exposed
        en: A channel is above 1, which the screen cannot show. Clamp it.
        pl: Kanał przekracza 1, a tego ekran nie pokaże. Przytnij go.

  - name: gamma
    also: [gamma_encoded, γ]
    formula: mapped^(1/2.2)
    title: {en: "Gamma encoding, the short way", pl: Uproszczone kodowanie gamma}
    idea:
      en: The screen will raise each channel to about 2.2. Undo that in advance.
      pl: Ekran podniesie każdy kanał mniej więcej do potęgi 2,2. Cofnij to zawczasu.
    mistakes:
      decoded:
        formula: mapped^2.2
        en: The power 2.2 decodes, and darkens the picture. Encoding takes 1/2.2.
        pl: Potęga 2,2 dekoduje i przyciemnia obraz. Do kodowania służy 1/2,2.

  - use: srgb

  - result:
      en: The file stores {byte}. Without the encoding it would store {round(255·mapped)}.
      pl: Do pliku trafia {byte}. Bez kodowania trafiłoby {round(255·mapped)}.

results: [mapped, gamma, srgb, byte]

method: {id: srgb, also: norma, title: {en: The sRGB curve, pl: Krzywa sRGB}}

methods:
  logarithms:
    also: [logarytmy, ln]
    title: {en: The powers by logarithms, pl: Potęgi przez logarytmy}
    when: mapped > 0.0031308
    steps:
      - {use: display, before: gamma}
      - name: logarithm
        symbol: ln(mapped)
        formula: ln(mapped)
        title: {en: The logarithm, pl: Logarytm}
        idea:
          en: Both powers have the same base, so take its logarithm once.
          pl: Obie potęgi mają tę samą podstawę, więc policz jej logarytm raz.
      - name: gamma
        formula: exp(logarithm/2.2)
        title: {en: "Gamma encoding, the short way", pl: Uproszczone kodowanie gamma}
        idea:
          en: The power 1/2.2 divides the logarithm by 2.2.
          pl: Potęga 1/2,2 dzieli logarytm przez 2,2.
      - name: srgb
        formula: 1.055·exp(logarithm/2.4) − 0.055
        title: {en: sRGB encoding, pl: Kodowanie sRGB}
        idea:
          en: The standard's curve has the power 1/2.4, stretched by 1.055 and lowered by 0.055.
          pl: Krzywa z normy to potęga 1/2,4, pomnożona przez 1,055 i obniżona o 0,055.
      - {use: srgb, after: srgb}

recipe:
  draw:
    color: (0.1, 0.1, 0.1)..(0.9, 0.9, 0.9) by 0.1 where colorx ≠ colory and colory ≠ colorz
  # White hides every mistake in the encoding.
  keep: min(mapped_x, mapped_y, mapped_z) ≤ 0.6
  cases:
    - share: 2
    - share: 2
      draw: {exposure: [0.5, 1.5, 2]}
    - share: 3
      draw:
        color: (0.2, 0.2, 0.2)..(5, 3, 1) by 0.2 where colorx ≥ 1.6
        exposure: [1, 1, 0.5, 2]
        reinhard: "1"
