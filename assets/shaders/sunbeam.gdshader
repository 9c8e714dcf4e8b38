// A sunbeam on the floor: hot along the edges where it starts to burn, and streaked with dust.
// Each corner's colour gives its place in the band: red across it, green along it.
shader_type canvas_item;
render_mode blend_add;

uniform vec4 pale : source_color = vec4(1.0, 0.86, 0.5, 1.0);
uniform vec4 deep : source_color = vec4(1.0, 0.5, 0.1, 1.0);
uniform float ticks = 0.0; // Game time, so that it holds still under a pause.

void fragment() {
	float across = COLOR.r;
	float along = COLOR.g;
	float streaks = sin(across * 23.0 + ticks * 0.021) * sin(across * 9.0 - ticks * 0.013);
	float edge = smoothstep(0.4, 0.5, abs(across - 0.5)) + smoothstep(0.93, 1.0, along);
	float strength = 0.52 - 0.14 * along + 0.09 * streaks + 0.4 * min(edge, 1.0);
	COLOR = vec4(mix(pale.rgb, deep.rgb, along * 0.8), strength);
}
