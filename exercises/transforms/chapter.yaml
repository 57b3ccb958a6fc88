title: {en: Transformed shapes, pl: Kształty przekształcone}
