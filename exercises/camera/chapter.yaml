title: {en: The camera, pl: Kamera}
