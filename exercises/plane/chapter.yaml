title: {en: Planes, pl: Płaszczyzna}
