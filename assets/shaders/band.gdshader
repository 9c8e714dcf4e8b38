// Fills a batch of discs and rings on the floor, with a hard rim exactly where each one ends.
// INSTANCE_CUSTOM is: the inner and outer radius, how full it is, and its opacity.
// One that is more than full has struck, and is only a flash.
shader_type canvas_item;
render_mode unshaded;

uniform vec4 body : source_color = vec4(1.0, 0.62, 0.05, 0.4);
uniform vec4 filled : source_color = vec4(1.0, 0.74, 0.1, 0.66);
uniform vec4 rim : source_color = vec4(1.0, 0.86, 0.45, 1.0);
uniform float stripes : hint_range(0.0, 1.0) = 1.0; // Only what hurts him is striped and toothed.
global uniform vec4 room_floor; // Left, top, right and bottom.

const vec4 INK = vec4(0.08, 0.04, 0.12, 0.85);
const vec4 SHADE = vec4(0.16, 0.05, 0.0, 0.62);
const vec4 FLASH = vec4(1.0, 0.96, 0.86, 0.34);
const float TOOTH = 19.0; // Pixels from one to the next, round the rim.

varying flat vec4 shape;
varying float radius;
varying float tooth;
varying vec2 place;

void vertex() {
	shape = INSTANCE_CUSTOM;
	radius = mix(shape.y + 2.0, max(0.0, shape.x - 2.0), UV.y);
	tooth = UV.x * round(shape.y * TAU / TOOTH);
	VERTEX = vec2(cos(UV.x * TAU), sin(UV.x * TAU)) * radius;
	place = VERTEX + MODEL_MATRIX[3].xy;
}

void fragment() {
	float inside = min(shape.y - radius, shape.x > 0.0 ? radius - shape.x : 99.0);
	vec4 paint = mix(body, filled, clamp(mix(shape.x, shape.y, shape.z) - radius, 0.0, 1.0));
	// Dark stripes show over a pale crowd, and bright ones over the floor. They fade with the body.
	paint = mix(paint, SHADE, stripes * min(1.0, body.a / 0.3) * step(0.55, fract((place.x + place.y) / 26.0)));
	paint = mix(paint, rim, clamp(3.0 + 20.0 * stripes * max(0.0, abs(fract(tooth) - 0.5) - 0.1) - inside, 0.0, 1.0));
	paint = mix(paint, INK, clamp(0.5 - inside, 0.0, 1.0));
	paint = shape.z > 1.5 ? vec4(FLASH.rgb, FLASH.a * clamp(inside / 18.0, 0.0, 1.0)) : paint;
	// The middle of a hazard's disc can lie beyond the near wall, so it is not cut off there.
	vec2 on_floor = step(room_floor.xy, place) * step(place, vec2(room_floor.z, shape.x == 0.0 && stripes > 0.0 ? 9999.0 : room_floor.w));
	COLOR = vec4(paint.rgb, paint.a * shape.w * on_floor.x * on_floor.y);
}
