// Bobs a whole batch of bloodlets, each in its own time, with no work for the script.
shader_type canvas_item;
render_mode unshaded;

uniform float clock = 0.0; // Game time, so that they hold still under a pause.
uniform float bob = 2.6;

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
	float beat = clock * 4.4 + MODEL_MATRIX[3].x * 0.37 + MODEL_MATRIX[3].y * 0.23;
	VERTEX *= 1.0 + vec2(-0.05, 0.06) * cos(beat);
	VERTEX.y += bob * sin(beat);
	UV.y = 1.0 - UV.y; // A QuadMesh is made for 3D, where y points up.
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * tint;
}
