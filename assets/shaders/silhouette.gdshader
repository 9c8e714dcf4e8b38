// Keeps a sprite's shape and a trace of its lines, in the node's own colour.
shader_type canvas_item;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 paint = texture(TEXTURE, UV);
	COLOR = vec4(tint.rgb * (0.85 + 0.5 * paint.r), tint.a * paint.a);
}
