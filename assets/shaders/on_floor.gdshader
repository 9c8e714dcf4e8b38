// A picture that lies on the floor and not on the walls.
shader_type canvas_item;

#include "on_floor.gdshaderinc"

varying vec4 clear;

void vertex() {
	clear = clearances((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy);
}

void fragment() {
	COLOR.a *= on_floor(clear);
}
