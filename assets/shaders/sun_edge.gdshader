// Daylight over a wall. It is given all the floor that no shadow covers, and cuts that at the edge.
shader_type canvas_item;
render_mode blend_add;

uniform vec4 pale : source_color = vec4(1.0, 0.86, 0.5, 1.0);
uniform vec4 deep : source_color = vec4(1.0, 0.58, 0.14, 1.0);
uniform vec3 edge = vec3(500.0, 200.0, -0.2); // A point on it, and its pixels right for each down.

varying float depth;

void vertex() {
	VERTEX.x = min(VERTEX.x, edge.x + 420.0 * max(0.0, edge.z)); // Spares the floor that is dark.
	depth = edge.x + (VERTEX.y - edge.y) * edge.z - VERTEX.x;
}

void fragment() {
	float heat = clamp(1.0 - depth / 90.0, 0.0, 1.0);
	float strength = 0.4 + 0.18 * heat + 0.42 * clamp(7.0 - depth, 0.0, 1.0);
	COLOR = vec4(mix(deep.rgb, pale.rgb, heat), strength * clamp(depth, 0.0, 1.0));
}
