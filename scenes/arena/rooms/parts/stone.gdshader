// Relights the hall, which is painted as it looks at midnight, in the pass that draws it.
// Lights or full-screen washes would each cost as much again in software rendering.
shader_type canvas_item;
render_mode unshaded;

// How much of the painted colour is kept.
uniform vec3 gain : source_color = vec3(1.0);
// Sunlight, added by the paint's brightness so that ink and shadows stay dark.
uniform vec3 daylight : source_color = vec3(0.0);

varying flat float flicker;
varying flat vec4 tint;
// In software, a varying costs less to read than a uniform does.
varying flat vec3 kept;
varying flat vec3 added;

void vertex() {
	tint = COLOR;
	kept = gain;
	added = daylight;
	flicker = 0.22 * sin(TIME * 9.1) * sin(TIME * 5.3);
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * tint;
	vec3 paint = COLOR.rgb;
	float torchlit = max(0.0, paint.r - paint.b);
	float brightness = min(0.68, dot(paint, vec3(0.25, 1.1, 0.95)));
	float sunlit = brightness * brightness * (1.0 - 1.2 * torchlit);
	COLOR.rgb = paint * (kept + torchlit * flicker) + added * sunlit;
}
