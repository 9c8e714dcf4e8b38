// A palette for protanopia and deuteranopia. Those eyes tell light from dark and blue from yellow,
// and see crimson as a dark olive. So each of the game's meanings gets one of the things they see:
// crimson (blood) turns bright blue, gold and fire (the hunters) stay yellow, and violet turns
// grey, darker for the stone and paler for the Count.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform vec3 blood : source_color = vec3(0.0, 0.46, 1.0);
uniform float dark_violet_gain = 0.8;
uniform float pale_violet_gain = 1.45;

void fragment() {
	vec3 color = texture(screen, SCREEN_UV).rgb;

	float violet = smoothstep(0.0, 0.04, color.b - color.g) * smoothstep(-0.2, -0.05, color.r - color.g);
	float pale = smoothstep(0.3, 0.6, max(color.r, max(color.g, color.b)));
	float grey = dot(color, vec3(0.299, 0.587, 0.114)) * mix(dark_violet_gain, pale_violet_gain, pale);
	vec3 calmed = mix(color, vec3(min(1.0, grey)), 0.9 * violet);

	// Green over blue means orange or brown, which must stay on the yellow side.
	float crimson = color.r - max(color.g, color.b) - 1.2 * max(0.0, color.g - color.b);
	vec3 blue = mix(blood * min(1.0, color.r * 1.15), vec3(1.0), 0.15 * min(color.g, color.b));
	COLOR = vec4(mix(calmed, blue, smoothstep(0.12, 0.38, crimson)), 1.0);
}
