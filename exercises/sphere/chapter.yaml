title: {en: Rays and spheres, pl: Promień i sfera}
