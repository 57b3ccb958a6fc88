title: {en: Triangle meshes, pl: Siatki trójkątów}

lesson:
  en: |
    # Which way a triangle faces
    A mesh stores only corners, but shading needs a normal. Two edges lie in the triangle, so their cross product is
    perpendicular to it.
        edge1 = B − A
        edge2 = C − A
        N_raw = edge1 × edge2
        N = N_raw/|N_raw|

    The order of the corners is called the winding. Seen from the side that N points to, A, B and C run
    counterclockwise. Swap any two, and N turns around.

    # Its area and its plane
    The cross product's length is the area of the edges' parallelogram, and the triangle is half of that. Moving within
    the plane is moving at right angles to N, so every point X of the plane has the same N·X. That number, d, is how
    far the plane lies from the origin along N.
        area = |N_raw|/2
        d = N·A

    # A point as a mix of the corners
    Any point of the plane is reached from A by u of the first edge and v of the second. Gather the terms, and it is a
    mix of the three corners, with weights that add up to 1. Note that u belongs to B, and v to C.
        s = P − A
        s = u·edge1 + v·edge2
        w = 1 − u − v
        P = w·A + u·B + v·C

    To find u, cross s = u·edge1 + v·edge2 with edge2. An edge crossed with itself is zero, so v drops out, and what is
    left is u times n, the edges' cross product. A dot product with n turns both sides into numbers. The same goes for v.
        n = edge1 × edge2
        u = (s × edge2)·n/(n·n)
        v = (edge1 × s)·n/(n·n)

    P cuts the triangle in three, and each weight is the share of the area opposite its corner. It is 1 at the corner,
    0 on the opposite edge, and negative beyond it. So P is inside when no weight is negative.

    # Mixing anything else
    The weights mix whatever the corners carry. Give each corner the unit normal of the smooth surface that the mesh
    stands for, and the facets vanish. A mix of unit vectors comes out short, so normalise it again.
        N = normalize(w·NA + u·NB + v·NC)

    Texture coordinates pin each corner to a place in an image. They are called u and v too, but are not the weights.
        uv_hit = w·uvA + u·uvB + v·uvC
  pl: |
    # W którą stronę zwrócony jest trójkąt
    Siatka przechowuje tylko wierzchołki, a do cieniowania potrzebna jest normalna. Dwie krawędzie leżą w trójkącie,
    więc ich iloczyn wektorowy jest do niego prostopadły.
        edge1 = B − A
        edge2 = C − A
        N_raw = edge1 × edge2
        N = N_raw/|N_raw|

    O zwrocie decyduje kolejność wierzchołków (winding). Gdy patrzeć od strony, w którą wskazuje N, punkty A, B i C
    następują po sobie przeciwnie do ruchu wskazówek zegara. Zamień dowolne dwa, a N się odwróci.

    # Pole i płaszczyzna
    Długość iloczynu wektorowego to pole równoległoboku rozpiętego na krawędziach, a trójkąt jest jego połową. Ruch po
    płaszczyźnie jest prostopadły do N, więc każdy jej punkt X daje to samo N·X. Ta liczba, d, mówi, jak daleko od
    początku układu leży płaszczyzna, licząc wzdłuż N.
        area = |N_raw|/2
        d = N·A

    # Punkt jako średnia ważona wierzchołków
    Do każdego punktu płaszczyzny dojdziesz z A, biorąc u razy pierwszą krawędź i v razy drugą. Po uporządkowaniu
    wyrazów punkt okazuje się średnią ważoną trzech wierzchołków, z wagami o sumie 1. Zauważ, że u należy do B, a v do C.
        s = P − A
        s = u·edge1 + v·edge2
        w = 1 − u − v
        P = w·A + u·B + v·C

    Żeby znaleźć u, pomnóż s = u·edge1 + v·edge2 wektorowo przez edge2. Iloczyn krawędzi z nią samą jest zerem, więc v znika
    i zostaje u razy n, czyli iloczyn wektorowy obu krawędzi. Iloczyn skalarny z n zamienia obie strony na liczby.
    Z v jest tak samo.
        n = edge1 × edge2
        u = (s × edge2)·n/(n·n)
        v = (edge1 × s)·n/(n·n)

    P dzieli trójkąt na trzy części, a każda waga to udział pola leżącego naprzeciw jej wierzchołka. W samym wierzchołku
    wynosi 1, na przeciwległej krawędzi 0, a za nią jest ujemna. P leży więc wewnątrz, gdy żadna waga nie jest ujemna.

    # Interpolacja atrybutów
    Wagi mieszają wszystko, co zapisano w wierzchołkach. Daj każdemu z nich normalną jednostkową gładkiej powierzchni,
    którą siatka przybliża, a kanty znikną. Ważona suma wersorów wychodzi za krótka, więc znormalizuj ją ponownie.
        N = normalize(w·NA + u·NB + v·NC)

    Współrzędne tekstury przypinają każdy wierzchołek do miejsca na obrazku. Też nazywają się u i v, ale nie są wagami.
        uv_hit = w·uvA + u·uvB + v·uvC

glossary:
  - term: {en: winding, pl: kolejność wierzchołków}
    also: [face normal, winding order, normalna trójkąta, normalna ściany]
    en: |
      The order of a triangle's corners, which decides its front. Seen from there, they run counterclockwise.
          N_raw = edge1 × edge2
    pl: |
      Decyduje o tym, która strona trójkąta jest przednia. Widziane z niej wierzchołki biegną przeciwnie do ruchu wskazówek zegara.
          N_raw = edge1 × edge2
  - term: {en: interpolation, pl: interpolacja atrybutów}
    also: [interpolacja, attribute, atrybut, wagi barycentryczne]
    en: Finding a value within a triangle by mixing those at its corners, with the point's barycentric weights.
    pl: Wyznaczanie wartości wewnątrz trójkąta przez zmieszanie wartości z wierzchołków, z wagami barycentrycznymi punktu.
  - term: {en: vertex normal, pl: normalna wierzchołka}
    also: [NA, NB, NC, smooth shading, smooth normal, gładkie cieniowanie]
    en: |
      A normal stored at a corner, and shared by the triangles that meet there. Mixing them makes a mesh look smooth.
          N = normalize(w·NA + u·NB + v·NC)
    pl: |
      Normalna zapisana w wierzchołku, wspólna dla stykających się w nim trójkątów. Dzięki ich mieszaniu siatka wygląda gładko.
          N = normalize(w·NA + u·NB + v·NC)
  - term: {en: outside, pl: na zewnątrz}
    also: [poza trójkątem]
    en: Said of a point in a triangle's plane that has a negative weight. It lies beyond the edge opposite that corner.
    pl: Punkt płaszczyzny leży poza trójkątem, gdy waga któregoś wierzchołka jest ujemna. Znajduje się wtedy za przeciwległą krawędzią.
