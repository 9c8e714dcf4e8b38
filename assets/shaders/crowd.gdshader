// Walks, poses and tints a whole crowd from one buffer that the script fills only now and then.
// INSTANCE_CUSTOM is: the last stride across and down, the cell of the atlas, and then
// for the living a sum of the marks below, and for the dead the tick on which they fell.
shader_type canvas_item;
render_mode unshaded;

uniform bool dead = false;
// Game time, so that they hold still under a pause: the tick, and the share of the beat gone.
uniform vec2 time = vec2(0.0, 1.0);
uniform vec4 light : source_color = vec4(1.0);
// The script takes these from the built sheet.
uniform vec2 cells = vec2(1.0); // Columns and rows.
uniform vec2 page = vec2(1.0); // Of one cell, in pixels.
uniform vec4 boxes[408]; // For each cell of 34 rows, the part of it that is painted.
uniform int walk_frames = 1;
uniform int fall_frames = 1;

const float CLOCK_WRAP = 1800.0;
const int WHITE = 8;
const int RALLIED = 16;
const int THREATENING = 32;
const int CHILLED = 64;
const int SHADED = 128; // Times 0 to 4, as a hunter comes out of a doorway.

varying flat vec4 tint;
varying flat vec3 glow;

void vertex() {
	int cell = int(INSTANCE_CUSTOM.z + 0.5);
	int columns = int(cells.x + 0.5);
	int marks = int(INSTANCE_CUSTOM.w + 0.5);
	float ticks = time.x;
	vec2 corner = vec2(UV.x, 1.0 - UV.y); // A QuadMesh is made for 3D, where y points up.
	tint = light * COLOR;
	glow = vec3(0.0);
	if (dead) {
		float age = mod(ticks - float(marks) + CLOCK_WRAP, CLOCK_WRAP);
		cell += min(fall_frames - 1, int(age / 6.0));
		tint.rgb *= mix(1.0, 0.42, min(1.0, age / 24.0));
		tint.a = 1.0 - smoothstep(42.0, 96.0, age);
		glow = vec3(0.5 * step(age, 3.0));
		VERTEX.x -= 14.0 * smoothstep(0.0, 14.0, age);
	} else {
		vec2 stride = INSTANCE_CUSTOM.xy;
		if (cell % columns == 0 && length(stride) > 1.5) {
			cell += (int(ticks / 6.0) + (marks & 7)) % walk_frames;
		}
		float shade = float(marks / SHADED) / 4.0;
		tint *= vec4(vec3(1.0 - 0.7 * shade), 1.0 - shade * shade);
		float struck = float((marks & WHITE) != 0); // His ink stays dark, so that he keeps his shape.
		glow += vec3(0.08) * struck;
		tint.rgb *= 1.0 + 0.6 * struck;
		// Multiplied, so that the ink stays dark and each role keeps its outline.
		tint.rgb *= mix(vec3(1.0), vec3(1.22, 1.06, 0.88), float((marks & RALLIED) != 0));
		tint.rgb *= mix(vec3(1.0), vec3(0.9, 1.04, 1.3), float((marks & CHILLED) != 0));
		glow += vec3(0.6, 0.32, 0.0) * float((marks & THREATENING) != 0);
		// Back from where the stride ends. A figure that faces left is mirrored, stride and all.
		VERTEX -= stride / vec2(MODEL_MATRIX[0].x, MODEL_MATRIX[1].y) * (1.0 - time.y);
	}
	// Two thirds of a cell are clear, and drawing them would be most of a frame's cost.
	vec2 trimmed = mix(boxes[cell].xy, boxes[cell].zw, corner);
	VERTEX += (trimmed - corner) * page;
	UV = (trimmed + vec2(float(cell % columns), float(cell / columns))) / cells;
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * tint + vec4(glow, 0.0);
}
