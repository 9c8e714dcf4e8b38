// Three braided strands that travel the length of a Line2D.
shader_type canvas_item;

uniform float head : hint_range(0.0, 1.5) = 0.7;
uniform float span = 0.42; // The share of the line that the ribbon covers.
uniform vec3 first : source_color = vec3(1.0, 0.14, 0.26);
uniform vec3 second : source_color = vec3(0.72, 0.05, 0.18);
uniform vec3 third : source_color = vec3(1.0, 0.6, 0.66);

float strand(vec2 at, float phase, float thickness) {
	float middle = 0.5 + 0.33 * sin(at.x * 26.0 + phase) * min(1.0, 8.0 * min(at.x, 1.0 - at.x));
	return clamp((thickness - abs(at.y - middle)) * 30.0, 0.0, 1.0);
}

void fragment() {
	float along = clamp(1.0 - (head - UV.x) / span, 0.0, 1.0);
	float thickness = 0.12 * sin(PI * along * along);
	vec4 paint = vec4(second, strand(UV, 2.1, thickness));
	paint = mix(paint, vec4(third, 1.0), strand(UV, 4.2, 0.6 * thickness));
	COLOR *= mix(paint, vec4(first, 1.0), strand(UV, 0.0, thickness));
}
