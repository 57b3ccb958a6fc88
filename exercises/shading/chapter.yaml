title: {en: Shading, pl: Cieniowanie}
