title: {en: Vectors, pl: Wektory}
