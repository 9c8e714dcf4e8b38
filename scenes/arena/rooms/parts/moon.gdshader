// Draws only the lit part of the moon. Its edge is half an ellipse, as on the real one.
shader_type canvas_item;

// The lit share of the disc, from the left. Flip the sprite's scale for a waxing moon.
uniform float lit : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	float edge = (2.0 * lit - 1.0) * sqrt(max(0.0, 1.0 - point.y * point.y));
	COLOR.a *= 1.0 - smoothstep(edge - 0.03, edge + 0.05, point.x);
}
