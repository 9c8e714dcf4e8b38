// Keeps only a picture's shape, in the node's own colour. What is see-through, as mist is, has none.
shader_type canvas_item;
render_mode unshaded;

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = vec4(tint.rgb, tint.a * smoothstep(0.7, 1.0, texture(TEXTURE, UV).a));
}
