// Keeps a sprite's shape and its ink lines, in the node's own colour.
shader_type canvas_item;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 paint = texture(TEXTURE, UV);
	COLOR = vec4(tint.rgb * (0.25 + 1.3 * max(paint.r, paint.b)), tint.a * paint.a);
}
