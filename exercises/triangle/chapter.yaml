title: {en: Triangles, pl: Trójkąt}
