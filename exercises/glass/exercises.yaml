- id: example-1
  topic: reflect
  title: {en: A tilted mirror, pl: Pochylone lustro}
  givens: {D: "(2, 1, -7)", N: "(0, 3, 4)"}

- id: floor
  topic: reflect
  title: {en: A polished floor, pl: Wypolerowana podłoga}
  givens: {D: "(3, -4, 1)", N: "(0, 1, 0)"}
  takeaway:
    en: Only the part along the normal changes. With the normal on an axis, a reflection just turns one sign.
    pl: Zmienia się tylko składowa wzdłuż normalnej. Gdy normalna leży na osi, odbicie zmienia po prostu jeden znak.

- id: periscope
  topic: reflect
  title: {en: A periscope, pl: Peryskop}
  givens: {D: "(0, 0, -2)", N: "(0, 1, 1)"}
  takeaway:
    en: A mirror at 45° turns a ray through a right angle. N stands in the formula twice, so the root in its length cancels.
    pl: Lustro pod kątem 45° zmienia kierunek promienia o kąt prosty. N występuje we wzorze dwa razy, więc pierwiastek z jego długości znika.

- id: other-face
  topic: reflect
  title: {en: The normal points away, pl: Odwrócona normalna}
  givens: {D: "(2, 1, -7)", N: "(0, -3, -4)"}
  takeaway:
    en: R is the same as in glass/example-1. Turning N turns the sign of D·N too, so a mirror needs no flipped normal.
    pl: R jest taki sam jak w glass/example-1. Odwrócenie N zmienia też znak D·N, więc przy lustrze normalnej odwracać nie trzeba.

- id: example-2
  topic: refract
  title: {en: From air into glass, pl: Z powietrza do szkła}
  givens: {D: "(4, -3, 0)", N: "(0, 1, 0)", n1: 1, n2: 1.5}

- id: straight
  topic: refract
  title: {en: Straight down into water, pl: Pionowo do wody}
  givens: {D: "(0, -1, 0)", N: "(0, 1, 0)", n1: 1, n2: 1.33}
  takeaway:
    en: η scales the part of the ray that runs along the surface. This ray has none, so it does not bend.
    pl: η skaluje tę składową promienia, która biegnie wzdłuż powierzchni. Ten promień jej nie ma, więc nie zmienia kierunku.

- id: tilted
  topic: refract
  title: {en: A tilted pane, pl: Pochylona szyba}
  givens: {D: "(2, -2, -1)", N: "(0, 3, 4)", n1: 1, n2: 1.5}
  takeaway:
    en: T is a mix of D and N, so it stays in their plane. The formula needs neither an angle nor a convenient axis.
    pl: T jest kombinacją D i N, więc zostaje w ich płaszczyźnie. Wzór nie potrzebuje ani kątów, ani wygodnych osi.

- id: way-out
  topic: refract
  title: {en: Out of the glass, pl: Wyjście ze szkła}
  givens: {D: "(3, 4, 0)", N: "(0, 1, 0)", n1: 1.5, n2: 1}
  takeaway:
    en: An object's normal points outwards, so from inside it must be turned around. With η > 1 the ray bends away from it.
    pl: Normalna obiektu wskazuje na zewnątrz, więc od środka trzeba ją odwrócić. Przy η > 1 promień załamuje się od normalnej.

- id: trapped
  topic: refract
  title: {en: A flatter way out, pl: Bardziej płaskie wyjście}
  givens: {D: "(4, 3, 0)", N: "(0, 1, 0)", n1: 1.5, n2: 1}
  takeaway:
    en: >-
      At 53°, the ray is past the critical angle and stays inside, as in an optical fibre. A program that skips this
      test takes the root of a negative number.
    pl: >-
      Przy 53° promień przekracza kąt krytyczny i zostaje w środku, jak w światłowodzie. Program, który pomija ten test,
      wyciąga pierwiastek z liczby ujemnej.

- id: brink
  topic: refract
  title: {en: On the brink, pl: Na samej granicy}
  givens: {D: "(4, 3, 0)", N: "(0, 1, 0)", n1: 1.5, n2: 1.2}
  takeaway:
    en: Exactly at the critical angle, cos θ₂ is 0 and the refracted ray skims the surface.
    pl: Dokładnie przy kącie krytycznym cos θ₂ wynosi 0 i promień załamany ślizga się po powierzchni.

- id: example-3
  topic: fresnel
  title: {en: A shop window, pl: Szyba wystawowa}
  givens: {n1: 1, n2: 1.5, theta1: 60}

- id: pond
  topic: fresnel
  title: {en: Looking down into a pond, pl: Spojrzenie w głąb stawu}
  givens: {n1: 1, n2: 1.33, theta1: 0}
  results: [schlick]
  takeaway:
    en: Head on, the fifth power is 0 and only R₀ is left. Water reflects 2% there, so you see the bottom.
    pl: Na wprost piąta potęga wynosi 0 i zostaje samo R₀. Woda odbija wtedy 2% światła, więc widać dno.

- id: far-shore
  topic: fresnel
  title: {en: Looking at the far shore, pl: Spojrzenie na drugi brzeg}
  givens: {n1: 1, n2: 1.33, theta1: 85}
  results: [schlick]
  takeaway:
    en: The same water as in glass/pond now reflects most of the light. At a grazing angle, every smooth surface is a mirror.
    pl: Ta sama woda co w glass/pond odbija teraz większość światła. Pod bardzo płaskim kątem każda gładka powierzchnia jest lustrem.

- id: diamond
  topic: fresnel
  title: {en: A diamond, pl: Diament}
  givens: {n1: 1, n2: 2.42, theta1: 75}
  takeaway:
    en: A high index lifts the whole curve. Head on, diamond reflects four times as much as glass.
    pl: Duży współczynnik załamania podnosi całą krzywą. Na wprost diament odbija cztery razy więcej niż szkło.

- id: from-within
  topic: fresnel
  title: {en: From within a gem, pl: Z wnętrza klejnotu}
  givens: {n1: 2.4, n2: 1, theta1: 24}
  takeaway:
    en: θ₁ is small, yet close to the critical angle, so much of the light turns back. Only cos θ₂ tells Schlick's formula so.
    pl: θ₁ jest mały, ale bliski kąta krytycznego, więc dużo światła zawraca. Wzór Schlicka oddaje to tylko dzięki cos θ₂.

- id: diver
  topic: fresnel
  title: {en: A diver looks up, pl: Nurek patrzy w górę}
  givens: {n1: 1.33, n2: 1, theta1: 60}
  results: [schlick]
  takeaway:
    en: Beyond 49°, the surface is a perfect mirror from below. A diver sees the whole sky in a round window overhead.
    pl: Powyżej 49° powierzchnia jest od spodu idealnym lustrem. Nurek widzi całe niebo w okrągłym oknie nad głową.
