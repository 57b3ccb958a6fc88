# The chapters in order, each with its topics.
vectors: [normalize, angle, cross]
sphere: [ray-point, sphere, sphere-distance]
camera: [camera, pixel]
plane: [plane]
triangle: [triangle]
shading: [lambert, shading]
transforms: [generic-plane, transformed-sphere, transformed-plane]
image: [ball-scene, mixed-scene]
