// The strike's arc: three claws that sweep across the wedge that the strike hurts.
shader_type canvas_item;

uniform float head : hint_range(0.0, 1.0) = 1.0; // How far round the tips have come.
uniform float tail : hint_range(0.0, 1.0) = 0.0;
uniform float weight : hint_range(0.0, 1.0) = 1.0;
uniform float reach = 150.0; // The true reach is to a body's centre, and this is to its edge.
uniform float half_angle = 1.02;
uniform vec3 core : source_color = vec3(1.0, 0.97, 0.98);
uniform vec3 body : source_color = vec3(1.0, 0.14, 0.3);
uniform vec3 wake : source_color = vec3(0.5, 0.14, 0.8);

varying vec2 point;

void vertex() {
	point = VERTEX;
}

// 1 between `outer` and `depth` inside it, with a soft pixel at each edge.
float band(float radius, float outer, float depth) {
	return clamp(min(outer - radius, radius - outer + depth), 0.0, 1.0);
}

float taper(float along) {
	float inside = clamp(along, 0.0, 1.0);
	return sin(PI * inside * sqrt(inside)) * weight;
}

void fragment() {
	float radius = length(point);
	float around = 0.5 + 0.5 * atan(point.y, point.x) / half_angle;
	float along = (around - tail) / max(head - tail, 0.001);
	float blade = taper(along);
	float second = taper((along - 0.12) * 1.25);
	float third = taper((along - 0.24) * 1.55);

	float fan = smoothstep(0.25 * reach, reach, radius) * step(radius, reach - 2.0) * blade;
	vec4 paint = vec4(wake, 0.62 * fan);
	float red = band(radius, reach, 36.0 * blade)
		+ band(radius, reach - 44.0, 15.0 * second) + band(radius, reach - 68.0, 10.0 * third);
	float white = band(radius, reach - 2.0, 17.0 * blade * weight)
		+ band(radius, reach - 45.0, 6.0 * second) + band(radius, reach - 69.0, 3.5 * third);
	paint = mix(paint, vec4(body, 1.0), red);
	COLOR *= mix(paint, vec4(core, 1.0), white);
}
