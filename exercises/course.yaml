# The chapters in order, each with its topics.
vectors: [normalize, angle, cross]
sphere: [ray-point, sphere, sphere-distance]
camera: [camera, pixel]
plane: [plane]
triangle: [triangle]
shading: [lambert, shading]
