title: {en: Mirrors and glass, pl: Lustra i szkło}

lesson:
  en: |
    # The mirror
    Split a ray's direction D in two. With a unit normal N, the part along the normal is (D·N)·N, and the rest runs
    along the surface. A mirror keeps the rest and turns the first part around. Taking it away once lays the ray flat,
    and taking it away again sends it back out.
        R = D − 2·(D·N)·N

    R is as long as D, and it makes no difference which way N points. A ray tracer follows R from the hit as a new ray,
    and the colour that it finds is what the mirror shows.

    # Snell's law
    Light is n times slower in a medium than in a vacuum. This refractive index is 1 for air, 1.33 for water and about
    1.5 for glass. A slanting wave enters with one edge first, that edge slows down, and the wave turns. With both
    angles measured from the normal, and n₁ on the side that the ray comes from:
        n₁·sin(θ₁) = n₂·sin(θ₂)
        η = n₁/n₂

    Let D be a unit vector, and let N face it: if D·N > 0, as on the way out of glass, turn N around. A dot product
    gives the first cosine, and since sin² + cos² = 1, the law gives the second.
        cos θ₁ = −(D·N)
        sin²θ₂ = η²·(1 − (cos θ₁)²)
        cos θ₂ = √(1 − sin²θ₂)

    # The refracted ray
    D's part along the surface is D + cos θ₁·N, and its length is sin θ₁. Snell's law says that the new ray T has η times
    that part. Its other part is cos θ₂ long and points into the surface. Add the two, and gather the terms with N.
        T = η·(D + cos θ₁·N) − cos θ₂·N
        T = η·D + (η·cos θ₁ − cos θ₂)·N

    # Total internal reflection
    With n₁ > n₂ the ray bends away from the normal, and at the critical angle θ₂ reaches 90°. Beyond it, sin²θ₂ comes
    out above 1. There is no refracted ray, and all the light is reflected.
        θ_crit = arcsin(n₂/n₁)

    # How the light divides
    Glass reflects and refracts at once. Light is a mix of two waves that swing at right angles to each other, and
    Fresnel worked out what share of each one's amplitude comes back. Energy goes with the amplitude's square.
        rs = (n₁·cos θ₁ − n₂·cos θ₂)/(n₁·cos θ₁ + n₂·cos θ₂)
        rp = (n₂·cos θ₁ − n₁·cos θ₂)/(n₂·cos θ₁ + n₁·cos θ₂)
        exact = (rs² + rp²)/2

    Head on, both cosines are 1, which leaves R₀: 4% for glass. At a grazing angle the share rises to 1. Schlick joined
    these two ends with a cheap curve, which most renderers use. It takes the larger angle, so with n₁ > n₂ put cos θ₂
    in place of cos θ₁.
        R₀ = ((n₁ − n₂)/(n₁ + n₂))²
        schlick = R₀ + (1 − R₀)·(1 − cos θ₁)^5

    The reflected ray's colour counts with that weight, and the refracted ray's with the rest.
  pl: |
    # Lustro
    Rozłóż kierunek promienia D na dwie składowe. Przy normalnej jednostkowej N składowa wzdłuż normalnej to (D·N)·N,
    a reszta biegnie wzdłuż powierzchni. Lustro zachowuje resztę, a pierwszą składową odwraca. Odejmij ją raz,
    a promień pobiegnie wzdłuż lustra; odejmij drugi raz, a odbije się od niego.
        R = D − 2·(D·N)·N

    R ma tę samą długość co D, a zwrot N nie ma znaczenia. Ray tracer wypuszcza z punktu trafienia nowy promień wzdłuż R
    i kolor, który ten promień znajdzie, widać w lustrze.

    # Prawo Snella
    W ośrodku światło biegnie n razy wolniej niż w próżni. Ten współczynnik załamania wynosi 1 dla powietrza, 1,33 dla
    wody i około 1,5 dla szkła. Ukośna fala wchodzi najpierw jednym brzegiem, ten brzeg zwalnia i fala skręca. Oba kąty
    mierzymy od normalnej, a n₁ dotyczy strony, z której promień przychodzi:
        n₁·sin(θ₁) = n₂·sin(θ₂)
        η = n₁/n₂

    Niech D będzie wersorem, a N niech będzie zwrócona ku niemu: jeśli D·N > 0, jak przy wyjściu ze szkła, odwróć N.
    Pierwszy cosinus to iloczyn skalarny, a drugi wynika z prawa Snella i jedynki trygonometrycznej.
        cos θ₁ = −(D·N)
        sin²θ₂ = η²·(1 − (cos θ₁)²)
        cos θ₂ = √(1 − sin²θ₂)

    # Promień załamany
    Składowa D wzdłuż powierzchni to D + cos θ₁·N, a jej długość to sin θ₁. Z prawa Snella nowy promień T ma tę składową
    pomnożoną przez η. Jego druga składowa ma długość cos θ₂ i wskazuje w głąb powierzchni. Dodaj obie i zbierz wyrazy z N.
        T = η·(D + cos θ₁·N) − cos θ₂·N
        T = η·D + (η·cos θ₁ − cos θ₂)·N

    # Całkowite wewnętrzne odbicie
    Przy n₁ > n₂ promień załamuje się od normalnej i dla kąta krytycznego (granicznego) θ₂ osiąga 90°. Powyżej niego
    sin²θ₂ wychodzi większy od 1. Promienia załamanego nie ma, a całe światło się odbija.
        θ_crit = arcsin(n₂/n₁)

    # Jak dzieli się światło
    Szkło jednocześnie odbija i załamuje. Światło jest mieszaniną dwóch fal drgających prostopadle do siebie, a Fresnel
    obliczył, jaka część amplitudy każdej z nich wraca. Energia rośnie z kwadratem amplitudy.
        rs = (n₁·cos θ₁ − n₂·cos θ₂)/(n₁·cos θ₁ + n₂·cos θ₂)
        rp = (n₂·cos θ₁ − n₁·cos θ₂)/(n₂·cos θ₁ + n₁·cos θ₂)
        exact = (rs² + rp²)/2

    Przy padaniu prostopadłym oba cosinusy wynoszą 1 i zostaje R₀, dla szkła 4%. Gdy kąt padania zbliża się do 90°, odbita część rośnie do 1.
    Schlick połączył te dwie skrajności łatwą do policzenia krzywą, której używa większość rendererów. Bierze ona większy
    z kątów, więc przy n₁ > n₂ wstaw cos θ₂ w miejsce cos θ₁.
        R₀ = ((n₁ − n₂)/(n₁ + n₂))²
        schlick = R₀ + (1 − R₀)·(1 − cos θ₁)^5

    Taką wagę ma kolor promienia odbitego, a reszta przypada na promień załamany.

glossary:
  - term: {en: reflection, pl: odbicie zwierciadlane}
    also: [R, reflected ray, mirror, odbicie, promień odbity, lustro, d_dot_n]
    en: |
      The ray that leaves a mirror. It keeps its part along the surface, and its part along the unit normal is turned around.
          R = D − 2·(D·N)·N
    pl: |
      Promień odchodzący od lustra. Zachowuje składową wzdłuż powierzchni, a składowa wzdłuż normalnej jednostkowej zmienia zwrot.
          R = D − 2·(D·N)·N
  - term: {en: refractive index, pl: współczynnik załamania}
    also: [n1, n2, n₁, n₂, η, eta, ior, index of refraction]
    en: |
      How many times slower light is in a medium than in a vacuum: 1 for air, 1.33 for water, about 1.5 for glass, 2.42 for diamond. A ray goes from n₁ into n₂.
          η = n₁/n₂
    pl: |
      Ile razy wolniej niż w próżni biegnie światło w ośrodku: 1 dla powietrza, 1,33 dla wody, około 1,5 dla szkła, 2,42 dla diamentu. Promień przechodzi z n₁ do n₂.
          η = n₁/n₂
  - term: {en: angle of incidence, pl: kąt padania}
    also: [θ₁, theta1, cos1]
    en: The angle θ₁ between an arriving ray and the normal. It is 0° head on, and near 90° for a grazing ray.
    pl: Kąt θ₁ między promieniem padającym a normalną. Na wprost wynosi 0°, a dla promienia padającego bardzo płasko prawie 90°.
  - term: {en: refracted, pl: załamuje się}
    also: [T, refraction, Snell, Snell's law, θ₂, theta2, cos2, sin2_sq, sin²θ₂, "sin(θ₂)²", załamanie, prawo Snella, kąt załamania, promień załamany]
    en: |
      Bent on passing into another medium: towards the normal if the index rises, and away from it if it falls. T is the new direction.
          n₁·sin(θ₁) = n₂·sin(θ₂)
    pl: |
      Zmienia kierunek przy przejściu do innego ośrodka: ku normalnej, gdy współczynnik rośnie, a od niej, gdy maleje. T to nowy kierunek.
          n₁·sin(θ₁) = n₂·sin(θ₂)
  - term: {en: total internal reflection, pl: całkowite wewnętrzne odbicie}
    also: [tir, critical angle, θ_crit, theta_crit, kąt krytyczny, kąt graniczny]
    en: |
      What happens to a ray that tries to leave a denser medium beyond the critical angle. None of it gets out.
          θ_crit = arcsin(n₂/n₁)
    pl: |
      Zachodzi, gdy promień próbuje opuścić ośrodek gęstszy optycznie pod kątem większym od krytycznego. Na zewnątrz nie wychodzi nic.
          θ_crit = arcsin(n₂/n₁)
  - term: {en: reflectance, pl: współczynnik odbicia}
    also: [Fresnel's equations, exact, rs, rp, równania Fresnela]
    en: |
      The share of the light that a surface reflects, from 0 to 1. Fresnel's equations give it exactly.
          exact = (rs² + rp²)/2
    pl: |
      Część światła, którą powierzchnia odbija, od 0 do 1. Dokładną wartość dają równania Fresnela.
          exact = (rs² + rp²)/2
  - term: {en: Schlick's approximation, pl: aproksymacja Schlicka}
    also: [schlick, R₀, R0, F0]
    en: |
      A cheap curve for the reflectance, from R₀ head on to 1 at a grazing angle. With n₁ > n₂ it takes cos θ₂.
          schlick = R₀ + (1 − R₀)·(1 − cos θ₁)^5
    pl: |
      Łatwa do policzenia krzywa współczynnika odbicia, od R₀ na wprost do 1 pod płaskim kątem. Przy n₁ > n₂ bierze cos θ₂.
          schlick = R₀ + (1 − R₀)·(1 − cos θ₁)^5
