// Daylight over a wall. It is given all the floor that no shadow covers, and cuts that at the edge.
shader_type canvas_item;
render_mode blend_add;

#include "on_floor.gdshaderinc"

uniform vec4 pale : source_color = vec4(1.0, 0.86, 0.5, 1.0);
uniform vec4 deep : source_color = vec4(1.0, 0.58, 0.14, 1.0);
uniform vec3 edge = vec3(500.0, 200.0, -0.2); // A point on it, and its pixels right for each down.

varying float depth;
varying float down;
varying vec4 clear;

void vertex() {
	VERTEX.x = min(VERTEX.x, edge.x + 480.0 * max(0.0, edge.z) + 20.0); // Spares the dark floor.
	depth = edge.x + (VERTEX.y - edge.y) * edge.z - VERTEX.x;
	down = VERTEX.y;
	clear = clearances(VERTEX);
}

void fragment() {
	// Rays run the way that the shadows do, and creep as the edge moves.
	float rays = sin(down * 0.13 + edge.x * 0.03) * sin(down * 0.047 - edge.x * 0.02);
	float heat = clamp(1.0 - depth / (150.0 + 70.0 * rays), 0.0, 1.0);
	float strength = 0.46 + 0.07 * rays + 0.2 * heat + 0.4 * clamp(7.0 - depth, 0.0, 1.0);
	COLOR = vec4(mix(deep.rgb, pale.rgb, heat), COLOR.a * strength * clamp(depth, 0.0, 1.0) * on_floor(clear));
}
