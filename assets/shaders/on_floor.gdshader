// A picture that lies on the floor and not on the walls.
shader_type canvas_item;
render_mode unshaded;

#include "on_floor.gdshaderinc"

varying flat vec4 tint;
varying vec4 clear;

void vertex() {
	tint = COLOR;
	clear = clearances((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy);
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * tint;
	COLOR.a *= on_floor(clear);
}
