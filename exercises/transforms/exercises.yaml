- id: floor
  topic: generic-plane
  title: {en: Down to z = 0, pl: W dół do z = 0}
  givens:
    S: (4, 1, 3)
    c: (−1, 2, −2)
  results: [t, P]
  takeaway:
    en: Only the z components decided t. The other two just came along for the ride.
    pl: O wartości t zdecydowały same współrzędne z. Dwie pozostałe były potrzebne dopiero do wyznaczenia punktu.

- id: level
  topic: generic-plane
  title: {en: A level flight, pl: Lot poziomy}
  givens:
    S: (1, −2, 3)
    c: (2, 1, 0)
  takeaway:
    en: Look at the direction's z before you divide by it. A program that does not gets infinity for t.
    pl: Sprawdź z kierunku, zanim przez nie podzielisz. Program, który tego nie robi, dostaje nieskończone t.

- id: climbing
  topic: generic-plane
  title: {en: A climbing ray, pl: Wznoszący się promień}
  givens:
    S: (2, 1, 3)
    c: (1, −1, 2)
  takeaway:
    en: When the origin's z and the direction's z have the same sign, the ray moves away from the plane.
    pl: Gdy z początku i z kierunku mają ten sam znak, promień oddala się od płaszczyzny.

- id: ellipsoid
  topic: transformed-sphere
  title: {en: The textbook's ellipsoid, pl: Elipsoida z podręcznika}
  givens:
    S: (10, 20, 5)
    c: (−8, −12, 4)
    scale: (1, 4, 4)
    translate: (2, 4, 9)
  results: [t0, P]
  takeaway:
    en: The ellipsoid's own equation was never needed. The unit sphere gave t, and the original ray gave the point.
    pl: Równanie elipsoidy w ogóle nie było potrzebne. Sfera jednostkowa dała t, a pierwotny promień dał punkt.

- id: stretched
  topic: transformed-sphere
  title: {en: The normal of a stretched sphere, pl: Normalna rozciągniętej sfery}
  givens:
    S: (6, 5.8, 1)
    c: (−1, −2, 0)
    scale: (5, 1, 2)
    translate: (1, 1, 1)
  results: [P, N]
  takeaway:
    en: Stretching along x flattens the surface there, so the normal leans away from x. A vector would lean towards it.
    pl: Rozciągnięcie wzdłuż x spłaszcza powierzchnię, więc normalna odchyla się od osi x. Zwykły wektor pochyliłby się ku niej.

- id: turned
  topic: transformed-sphere
  title: {en: "Scaled, turned and moved", pl: "Skalowanie, obrót i przesunięcie"}
  givens:
    S: (−3, 8, 1)
    c: (2, −2, 1)
    scale: (3, 1.5, 1)
    rotate: 90
    axis: (0, 0, 1)
    translate: (2, 2, 3)
  results: [t, P, N]
  takeaway:
    en: An uneven scale and a rotation do not commute. Undone in the other order, they describe another ellipsoid.
    pl: Nierównego skalowania i obrotu nie można zamieniać miejscami. Cofnięte w odwrotnej kolejności opisują inną elipsoidę.

- id: thin
  topic: transformed-sphere
  title: {en: A thin disc, pl: Cienki dysk}
  givens:
    S: (−5, 3, 1)
    c: (2, 0, 1)
    scale: (2, 0.5, 2)
    translate: (1, 2, 4)
  takeaway:
    en: The ray passes 1 above the centre, and the disc is only 0.5 high there. In the disc's own space that gap is 2 radii.
    pl: Promień przechodzi o 1 nad środkiem, a dysk sięga tam tylko na 0,5. W układzie dysku ten odstęp to 2 promienie sfery.

- id: ramp
  topic: transformed-plane
  title: {en: A ramp, pl: Pochylnia}
  givens:
    S: (1, 4, 6)
    c: (1, −1, −2)
    rotate: 30
    axis: (1, 0, 0)
    translate: (0, 2, 1)
  results: [t, P, N]
  takeaway:
    en: Every plane is the plane z = 0, turned and moved. Its normal is the z axis, turned the same way.
    pl: Każda płaszczyzna to obrócona i przesunięta płaszczyzna z = 0. Jej normalna to tak samo obrócona oś z.
