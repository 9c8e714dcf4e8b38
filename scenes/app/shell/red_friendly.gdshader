// Turns every hue on the canvas, so that blood and danger do not depend on seeing red.
// The arithmetic is that of the CSS filters hue-rotate, saturate and contrast.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform float hue_degrees = 145.0;
uniform float saturation = 1.2;
uniform float contrast = 1.06;

void fragment() {
	vec3 color = texture(screen, SCREEN_UV).rgb;
	float grey = dot(color, vec3(0.213, 0.715, 0.072));
	vec3 quarter_turned = vec3(
		dot(color, vec3(-0.213, -0.715, 0.928)),
		dot(color, vec3(0.143, 0.140, -0.283)),
		dot(color, vec3(-0.787, 0.715, 0.072)));
	float turn = radians(hue_degrees);
	vec3 tint = (color - grey) * cos(turn) + quarter_turned * sin(turn);
	COLOR = vec4((grey + tint * saturation - 0.5) * contrast + 0.5, 1.0);
}
