// Plays a batch of short-lived pictures, so that the script writes each only once, at its birth.
// INSTANCE_CUSTOM is: the tick of its birth, its cell, half its angle, and how often it repeats.
shader_type canvas_item;
render_mode unshaded;

#include "on_floor.gdshaderinc"

uniform float now = 6.0; // Game time in ticks, so that it holds still under a pause.
uniform float life = 24.0; // Ticks.
uniform vec4 tint : source_color = vec4(1.0);
uniform bool gives_way = true; // It fades close to the vampire.
// The picture's left, top, right and bottom, where 1 is the size of the attack.
uniform vec4 frame = vec4(-1.0, -1.0, 1.0, 1.0);
// Bent round the attack's angle. The frame's top and bottom are then its outer and inner radius.
uniform bool bent = false;
uniform float cells = 1.0;

group_uniforms entrance;
uniform float entrance = 6.0; // Ticks.
uniform vec2 first_scale = vec2(1.0);
uniform vec2 first_offset = vec2(0.0);
uniform float first_turn = 0.0; // In halves of the attack's angle.
uniform bool wipes = false; // It appears from its left edge to its right.

group_uniforms exit;
uniform float fades_from : hint_range(0.0, 1.0) = 0.4; // A share of its life.
uniform vec2 drift = vec2(0.0);

const float CLOCK_WRAP = 1800.0;

varying flat vec4 paint;
varying float shown;
varying vec4 clear;
varying vec2 from_him;

void vertex() {
	float age = mod(now - INSTANCE_CUSTOM.x + 1.5 * CLOCK_WRAP, CLOCK_WRAP) - 0.5 * CLOCK_WRAP;
	float to_come = pow(1.0 - clamp((age + 1.0) / entrance, 0.0, 1.0), 2.0);
	vec2 at = mix(frame.xy, frame.zw, UV);
	if (bent) {
		float angle = (2.0 * UV.x - 1.0) * INSTANCE_CUSTOM.z;
		at = vec2(cos(angle), sin(angle)) * at.y;
	}
	float turn = first_turn * INSTANCE_CUSTOM.z * (1.0 - pow(1.0 - sqrt(to_come), 3.0));
	at *= mix(vec2(1.0), first_scale, to_come);
	at = vec2(at.x * cos(turn) - at.y * sin(turn), at.x * sin(turn) + at.y * cos(turn));
	at += first_offset * to_come + drift * age / life;
	VERTEX = age < 0.0 || age > life ? vec2(0.0) : at;
	vec2 place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	clear = clearances(place);
	from_him = gives_way ? place - vampire_place : vec2(999.0);
	paint = COLOR * vec4(tint.rgb, tint.a * (1.0 - smoothstep(fades_from, 1.0, age / life)));
	shown = wipes ? 1.0 + 6.0 * (1.0 - to_come - UV.x) : 1.0;
	UV.x = (UV.x * INSTANCE_CUSTOM.w + INSTANCE_CUSTOM.y) / cells;
	UV.y = clamp(UV.y, 0.008, 0.992); // It repeats along its length only.
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * vec4(paint.rgb, paint.a * clamp(shown, 0.0, 1.0) * on_floor(clear) * clear_of_him(from_him));
}
