# Which of a checker's two colours lies at (u, v). The topic that uses this has u, v and squares already.
steps:
  - name: column
    also: [iu, cell_u, kolumna]
    formula: floor(u·squares)
    title: {en: The checker's column, pl: Kolumna szachownicy}
    idea: &count
      en: Count the whole squares that lie before the point. Round down.
      pl: Policz całe pola leżące przed punktem. Zaokrąglij w dół.
    mistakes:
      rounded:
        formula: round(u·squares)
        en: &down That rounds to the nearest. A square lasts until the next whole number, so round down.
        pl: &down-pl To zaokrąglenie do najbliższej liczby. Pole trwa aż do następnej liczby całkowitej, więc zaokrąglij w dół.

  - name: row
    also: [iv, cell_v, wiersz]
    formula: floor(v·squares)
    title: {en: The checker's row, pl: Wiersz szachownicy}
    idea: *count
    mistakes:
      rounded: {formula: round(v·squares), en: *down, pl: *down-pl}

  - name: checker
    also: [parity, odd, szachownica, szachownicy, parzyste, nieparzyste]
    formula: mod(column + row, 2)
    title: {en: The square's colour, pl: Kolor pola}
    idea:
      en: A step in either direction changes the colour. So ask whether the sum is even, 0, or odd, 1.
      pl: Krok w dowolną stronę zmienia kolor. Sprawdź więc, czy suma jest parzysta (0), czy nieparzysta (1).
