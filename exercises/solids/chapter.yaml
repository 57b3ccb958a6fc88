title: {en: "Boxes, cylinders and cones", pl: "Pudełka, walce i stożki"}

lesson:
  en: |
    # A box is three slabs
    A box whose edges follow the axes is given by two corners. On each axis it lies between two parallel walls, and the
    space between them is a slab. The box is what the three slabs share.

    On one axis, the ray is at Ox + t·Dx. Set that equal to a wall's x, and solve for t. With the division done axis by
    axis, two formulas give all six walls.
        t₁ = (box_min − O)/D
        t₂ = (box_max − O)/D

    A ray that runs backwards along an axis meets the high wall first, so sort each pair.
        t_in = min(t₁, t₂)
        t_out = max(t₁, t₂)

    # In all three at once
    The ray is in the box from its last way into a slab until its first way out of one.
        t_near = max(t_in_x, t_in_y, t_in_z)
        t_far = min(t_out_x, t_out_y, t_out_z)

    If t_near > t_far, there is no such time, and the ray misses. Otherwise the signs decide, as for a sphere. With
    t_far < 0 the box is behind the ray, and with t_near ≤ 0 the ray starts inside.

    Where a component of D is 0, the ray never crosses those two walls. If O is outside that slab, it misses. If not, it
    is in the slab from −∞ to ∞, and the other axes decide.

    # The cylinder and the cone
    The generic cylinder stands around the z axis. Its radius is 1 at z = 0 and taper at z = 1, so taper = 1 is a true
    cylinder, and taper = 0 a cone. At any height the radius is 1 + k·z, and a point of the wall is that far from the axis.
        k = taper − 1
        Px² + Py² = (1 + k·Pz)²

    Along the ray S + t·c, the radius is f + t·d. For a true cylinder, f is 1 and d is 0.
        d = k·cz
        f = 1 + k·Sz

    Put the ray into the wall's equation and multiply out. As for a sphere, that leaves a·t² + b·t + c₀ = 0.
        a = cx² + cy² − d²
        b = 2·(Sx·cx + Sy·cy − f·d)
        c₀ = Sx² + Sy² − f²

    For a ray that is steeper than a cone's wall, a is negative, and the two roots change places. For one that is just
    as steep, a is 0, and the only root is −c₀/b.

    # Where the wall ends
    The equation describes an endless wall, and for a cone a second one upside down above its apex. A root counts only
    if it is above 0 and the ray's height there lies between z_min and z_max. The ends are open, so a ray that passes
    over the rim at t₀ may still hit the inside at t₁.
        z₀ = Sz + t₀·cz

    The normal points away from the axis, and tilts towards the narrow end. The apex has none.
        N = normalize((Px, Py, −k·(1 + k·Pz)))
  pl: |
    # Pudełko to trzy plasterki
    Pudełko o krawędziach równoległych do osi wyznaczają dwa narożniki. Współrzędna x jego punktów mieści się między dwiema równoległymi
    ścianami, a przestrzeń między nimi to plasterek (slab). Tak samo jest z y i z, a pudełko to część wspólna trzech
    plasterków.

    Współrzędna x punktu na promieniu to Ox + t·Dx. Przyrównaj to do x ściany i wyznacz t. Jeśli dzielić osobno na każdej osi,
    dwa wzory dają wszystkie sześć ścian.
        t₁ = (box_min − O)/D
        t₂ = (box_max − O)/D

    Promień biegnący przeciwnie do osi najpierw spotyka ścianę przy box_max, więc uporządkuj każdą parę.
        t_in = min(t₁, t₂)
        t_out = max(t₁, t₂)

    # We wszystkich trzech naraz
    Promień jest w pudełku od ostatniego wejścia w plasterek do pierwszego wyjścia z któregoś z nich.
        t_near = max(t_in_x, t_in_y, t_in_z)
        t_far = min(t_out_x, t_out_y, t_out_z)

    Gdy t_near > t_far, takiej chwili nie ma i promień nie trafia. W przeciwnym razie decydują znaki, jak przy sferze.
    Przy t_far < 0 pudełko jest z tyłu, a przy t_near ≤ 0 promień zaczyna się wewnątrz.

    Gdy któraś współrzędna D wynosi 0, promień nigdy nie przecina tych dwóch ścian. Jeśli O leży poza plasterkiem,
    trafienia nie ma. Jeśli w nim, promień zostaje tam od −∞ do ∞ i decydują pozostałe osie.

    # Walec i stożek
    Walec bazowy stoi wokół osi z. Promień tej bryły wynosi 1 przy z = 0 oraz taper przy z = 1, więc taper = 1 daje
    zwykły walec, a taper = 0 stożek. Na dowolnej wysokości wynosi on 1 + k·z i właśnie tak daleko od osi leży punkt ściany.
        k = taper − 1
        Px² + Py² = (1 + k·Pz)²

    Na wysokości punktu S + t·c promień bryły to f + t·d. Dla zwykłego walca f wynosi 1, a d wynosi 0.
        d = k·cz
        f = 1 + k·Sz

    Wstaw S + t·c do równania ściany i wymnóż nawiasy. Jak przy sferze, zostaje a·t² + b·t + c₀ = 0.
        a = cx² + cy² − d²
        b = 2·(Sx·cx + Sy·cy − f·d)
        c₀ = Sx² + Sy² − f²

    Dla promienia bardziej stromego niż ściana stożka a jest ujemne i pierwiastki zamieniają się miejscami. Dla
    równoległego do tworzącej a wynosi 0, a jedynym pierwiastkiem jest −c₀/b.

    # Gdzie kończy się ściana
    Równanie opisuje ścianę nieskończoną, a dla stożka także drugą, odwróconą, nad jego wierzchołkiem. Pierwiastek liczy
    się tylko wtedy, gdy jest dodatni, a wysokość promienia mieści się tam między z_min a z_max. Końce są otwarte, więc
    promień, który przy t₀ przelatuje nad brzegiem, może przy t₁ trafić w ścianę od środka.
        z₀ = Sz + t₀·cz

    Normalna wskazuje od osi i odchyla się ku węższemu końcowi. W wierzchołku stożka jej nie ma.
        N = normalize((Px, Py, −k·(1 + k·Pz)))

glossary:
  - term: {en: box, pl: pudełko}
    also: [AABB, bounding box, box_min, box_max, prostopadłościan, pudełko otaczające]
    en: A block whose edges follow the axes. It is so quick to test that renderers put one around every costly shape.
    pl: Prostopadłościan o krawędziach równoległych do osi. Sprawdza się go tak szybko, że renderery otaczają nim każdy kosztowny kształt.
  - term: {en: slab, pl: plasterek}
    also: [slab test, t_near, t_far, t_in, t_out, test plasterków]
    en: |
      The space between two parallel walls of a box. The ray is in the box while it is in all three slabs.
          t_near = max(t_in_x, t_in_y, t_in_z)
    pl: |
      Przestrzeń między dwiema równoległymi ścianami pudełka. Promień jest w pudełku, dopóki jest we wszystkich trzech plasterkach.
          t_near = max(t_in_x, t_in_y, t_in_z)
  - term: {en: cylinder, pl: walec}
    also: [generic cylinder, z_min, z_max, walec bazowy]
    en: The generic one is a tube of radius 1 around the z axis, from z_min to z_max, with open ends.
    pl: Walec bazowy to rura o promieniu 1 wokół osi z, od z_min do z_max, z otwartymi końcami.
  - term: {en: cone, pl: stożek}
    also: [taper, apex, zwężenie, tworząca, stożek ścięty]
    en: |
      A generic cylinder whose radius shrinks to taper = 0 at z = 1, its apex. A taper between 0 and 1 cuts the tip off.
          k = taper − 1
    pl: |
      Walec bazowy, którego promień maleje do taper = 0 przy z = 1, czyli w wierzchołku. Wartość między 0 a 1 daje stożek ścięty.
          k = taper − 1
