title: {en: Matrices, pl: Macierze}

lesson:
  en: |
    # Columns are the new axes
    A scale, a rotation or a shear is known once you know what it does to the three axes. Write those three results as
    the columns of a matrix A. A vector is a mix of the axes, and its image is the same mix of the columns. Worked out,
    each component of the result is the dot product of one row with the vector.
        W_world = A·W

    # A fourth component
    Such a matrix leaves the origin where it is, so it cannot translate. Add a fourth column that holds the translation
    T, and a last row of (0, 0, 0, 1). That is M. Now give a point the fourth component 1, and it picks up T. Give a
    vector 0, and it does not, as befits the difference of two points. These are homogeneous coordinates. The result's
    fourth component is 1 or 0 again, and xyz drops it.
        P_world = xyz(M·(P, 1))
        W_world = xyz(M·(W, 0))

    So a matrix turns and scales first, and translates last.
        P_world = A·P + T

    # One after another
    The product of two matrices does both of their jobs, the right one first. A wheel on a car has M_parent·M_local:
    into the car's space, and then with the car into the world. The other order is another transform.

    Books that write vectors as rows, as Direct3D does, have every matrix transposed and every product reversed.

    # Normals
    Stretch a slope sideways, and it gets flatter, so its normal must get steeper. A would stretch the normal sideways
    too. What defines a normal is that N·W = 0 for every vector W along the surface. Undoing A gives W back, so
    N·(A⁻¹·W_world) is 0 too. A matrix that crosses to the other side of a dot product is transposed, and that leaves
    a vector at right angles to every W_world.
        N_raw = (A⁻¹)ᵀ·N
        N_world = N_raw/|N_raw|

    To invert A by hand, call its columns X, Y and Z. The inverse has the rows Y × Z, Z × X and X × Y, each divided by
    the determinant X·(Y × Z).

    A rotation is its own inverse transpose, which is why the mistake hides until something is scaled unevenly.
  pl: |
    # Kolumny to nowe osie
    Skalowanie, obrót czy pochylenie znasz w całości, gdy wiesz, co robi z trzema osiami. Zapisz te trzy wyniki jako
    kolumny macierzy A. Wektor składa się z odcinków wzdłuż osi, więc jego obraz składa się tak samo z kolumn.
    W rachunku każda współrzędna wyniku to iloczyn skalarny jednego wiersza z wektorem.
        W_world = A·W

    # Czwarta współrzędna
    Taka macierz zostawia początek układu na miejscu, więc nie potrafi przesuwać. Dopisz czwartą kolumnę z przesunięciem
    T oraz ostatni wiersz (0; 0; 0; 1). Tak powstaje M. Punkt z czwartą współrzędną 1 zabiera teraz ze sobą T. Wektor
    dostaje 0 i się nie przesuwa, jak przystało na różnicę dwóch punktów. To współrzędne jednorodne. Czwarta współrzędna
    wyniku znów wynosi 1 albo 0, a xyz ją odrzuca.
        P_world = xyz(M·(P, 1))
        W_world = xyz(M·(W, 0))

    Macierz najpierw więc obraca i skaluje, a dopiero na końcu przesuwa.
        P_world = A·P + T

    # Składanie przekształceń
    Iloczyn dwóch macierzy wykonuje oba przekształcenia, zaczynając od prawego. Koło samochodu ma macierz
    M_parent·M_local: najpierw do układu samochodu, a potem razem z nim do świata. Odwrotna kolejność daje inny wynik.

    Tam, gdzie wektory zapisuje się jako wiersze, na przykład w Direct3D, każda macierz jest transponowana, a każdy
    iloczyn ma odwróconą kolejność.

    # Normalne
    Rozciągnij zbocze w bok, a stanie się łagodniejsze, więc jego normalna musi stanąć bardziej pionowo. Tymczasem A
    rozciągnęłaby w bok także normalną. Normalną określa to, że N·W = 0 dla każdego wektora W wzdłuż powierzchni.
    Cofnięcie A przywraca W, więc N·(A⁻¹·W_world) też wynosi 0. Macierz przeniesiona na drugą stronę iloczynu
    skalarnego się transponuje i tak powstaje wektor prostopadły do każdego W_world.
        N_raw = (A⁻¹)ᵀ·N
        N_world = N_raw/|N_raw|

    Żeby odwrócić A ręcznie, nazwij jej kolumny X, Y i Z. Wierszami macierzy odwrotnej są Y × Z, Z × X oraz X × Y,
    podzielone przez wyznacznik X·(Y × Z).

    Macierz obrotu po odwróceniu i transpozycji się nie zmienia, więc błąd wychodzi na jaw dopiero przy nierównym skalowaniu.

glossary:
  - term: {en: matrix, pl: macierz}
    also: [M, model matrix, macierz przekształcenia]
    en: A table of numbers that transforms. Its columns say where the three axes go, and in a 4×4 one the last says where the origin goes.
    pl: Tablica liczb opisująca przekształcenie. Jej kolumny mówią, dokąd trafiają trzy osie, a w macierzy 4×4 ostatnia mówi, dokąd trafia początek układu.
  - term: {en: homogeneous coordinates, pl: współrzędne jednorodne}
    also: [homogeneous, jednorodne, xyz]
    en: |
      Three coordinates and a fourth, which is 1 for a point and 0 for a vector. With it, a matrix can translate.
          P_world = xyz(M·(P, 1))
    pl: |
      Trzy współrzędne i czwarta, równa 1 dla punktu, a 0 dla wektora. Dzięki niej macierz potrafi przesuwać.
          P_world = xyz(M·(P, 1))
  - term: {en: transpose, pl: transpozycja}
    also: [transposed, macierz transponowana, odwrotna transponowana]
    en: |
      A matrix with its rows written as columns. The transpose of the inverse carries normals.
          N_raw = (A⁻¹)ᵀ·N
    pl: |
      Zamiana wierszy macierzy na kolumny. Macierz odwrotna transponowana przenosi normalne.
          N_raw = (A⁻¹)ᵀ·N
  - term: {en: inverse matrix, pl: macierz odwrotna}
    also: [A⁻¹, A_inv, inverse, odwrotność macierzy]
    en: The matrix that undoes another. One whose determinant is 0 flattens space, and has none.
    pl: Macierz, która cofa działanie innej. Macierz o wyznaczniku 0 spłaszcza przestrzeń i nie jest odwracalna.
  - term: {en: shear, pl: pochylenie}
    also: [skew, ścinanie]
    en: A transform that slides each layer sideways by its height, as when a stack of cards is pushed over.
    pl: Przekształcenie, które przesuwa każdą warstwę w bok proporcjonalnie do jej wysokości, jak przy pchnięciu talii kart.
