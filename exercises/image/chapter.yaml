title: {en: From camera to colour, pl: Od kamery do koloru}
