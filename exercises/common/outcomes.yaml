# What outcomes are called, for every topic. Case and accents do not matter.
hit:
  en: hit
  pl: trafia
  also: [hits, intersects, intersection, two intersections, two hits, two roots, trafienie, trafiony, trafił, przecina,
         przecięcie, dwa przecięcia, dwa trafienia, dwa pierwiastki, dwa punkty, intersect, meets, strikes, enters, cuts, spotyka, hitting,
         trafienia, trafiamy, trafi, przebija, przecięcia, inside, wewnątrz, w środku, within]
tangent:
  en: tangent
  pl: styczny
  kind-of: hit
  also: [touches, grazes, tangential, one intersection, one hit, one point, one root, styczna, styczne, stycznie, styczność,
         tangentny, tangentna, dotyka, muska, jedno przecięcie, jedno trafienie, jeden punkt, jednym punkcie]
inside:
  en: inside
  pl: wewnątrz
  kind-of: hit
  also: [within, w środku, ze środka, od środka, zaczyna się w, starts in, z wnętrza, we wnętrzu]
miss:
  en: miss
  pl: nie trafia
  also: [misses, missed, no hit, no hits, no intersection, no intersections, not hit, "doesn't hit", "doesn't intersect",
         not intersect, not a hit, no roots, no real roots, no solution, outside, mija, omija, pudło, chybia, nie trafił,
         nietrafia, nie przecina, brak trafienia, brak trafień, brak przecięcia, brak przecięć, brak rozwiązań,
         brak pierwiastków, nie ma trafienia, nie ma przecięcia, poza trójkątem, outside the triangle, poza, obok,
         na zewnątrz, passes by, chybiony, chybienie]
behind:
  en: behind
  pl: z tyłu
  kind-of: miss
  also: [za promieniem, not lie ahead, nie leży przed, za źródłem, za punktem, za kamerą, za początkiem, za plecami, za nami, za obserwatorem]
parallel:
  en: parallel
  pl: równoległy
  kind-of: miss
  also: [in the plane, równoległa, równoległe, równolegle, leży w płaszczyźnie]
shadow:
  en: in shadow
  pl: w cieniu
  also: [shadowed, in the shadow, in shade, not lit, unlit, blocked, occluded, obstructed, cień, zacieniony, zasłonięty,
         zasłonięte, zasłania, nieoświetlony, nie jest oświetlony, rzuca cień, blocks the light, blocks the lamp,
         ambient light only, only ambient, tylko światłem otoczenia, światło nie dociera]
lit:
  en: lit
  pl: oświetlony
  also: [illuminated, in the light, no shadow, not in shadow, not in the shadow, not shadowed, unshadowed, not blocked,
         unblocked, not occluded, unoccluded, w świetle, brak cienia, bez cienia, nie ma cienia, cienia nie ma, nie jest w cieniu,
         nie leży w cieniu, nie zasłania, nie rzuca cienia, niezacieniony, niezasłonięty, light reaches, nothing blocks the light,
         światło dociera]
refracted:
  en: refracted
  pl: załamuje się
  also: [refracts, refraction, transmitted, passes through, no tir, no total internal reflection, no total reflection,
         załamanie, załamany, się załamuje, przechodzi, brak całkowitego odbicia, brak całkowitego wewnętrznego odbicia,
         nie ma całkowitego odbicia, nie ma całkowitego wewnętrznego odbicia]
tir:
  en: total internal reflection
  pl: całkowite wewnętrzne odbicie
  also: [total reflection, totally reflected, totally internally reflected, no refraction, no refracted ray,
         not refracted, cannot refract, całkowite odbicie, całkowite wewn, całkowitemu wewnętrznemu odbiciu, całkowitego wewnętrznego odbicia,
         odbija się całkowicie, cwo, brak załamania, nie ma załamania, nie załamuje się]
