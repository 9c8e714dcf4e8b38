// Turns and animates a batch of lasting things, each of which is scaled to its radius.
// INSTANCE_CUSTOM is: its heading across and down, its age in ticks, and the ticks that it has left.
shader_type canvas_item;
render_mode unshaded;

#include "on_floor.gdshaderinc"

uniform vec4 tint : source_color = vec4(1.0);
uniform bool gives_way = true; // It fades close to the vampire.
uniform float size = 1.25; // Half the picture's width, in radii.
uniform vec2 offset = vec2(0.0);
uniform int faces : hint_enum("Front", "Left or right", "Its heading") = 0;
uniform float lag = 0.0; // Radii behind it, for an after-image.

group_uniforms motion;
uniform float spin = 0.0; // Radians a tick.
uniform float pulse = 0.4; // Radians a tick, for the three below.
uniform vec2 flap = vec2(0.0);
uniform float hop = 0.0;
uniform float sway = 0.0;

const float EASING = 7.0; // Ticks in which it appears, and in which it goes.

varying flat vec4 paint;
varying vec4 clear;
varying vec2 from_him;

void vertex() {
	vec2 heading = INSTANCE_CUSTOM.xy;
	float age = INSTANCE_CUSTOM.z;
	float wave = sin(age * pulse + heading.y * 2.0);
	float present = clamp(min(age + 2.0, INSTANCE_CUSTOM.w + 1.0) / EASING, 0.0, 1.0);
	vec2 at = (2.0 * UV - 1.0) * size * (1.0 - flap * (0.5 + 0.5 * wave)) * (0.5 + 0.5 * present);
	at.x -= at.y * sway * wave;
	vec2 turn = faces == 2 ? heading : vec2(cos(age * spin), sin(age * spin));
	at = vec2(at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x);
	at.x *= faces == 1 && heading.x < 0.0 ? -1.0 : 1.0;
	VERTEX = at + offset - heading * lag - vec2(0.0, hop * abs(wave));
	vec2 place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	clear = clearances(place);
	clear.w = gives_way ? clear.w : 1.0; // A hazard's picture is whole at the near wall, as its disc is.
	from_him = gives_way ? place - vampire_place : vec2(999.0);
	paint = COLOR * vec4(tint.rgb, tint.a * present);
}

void fragment() {
	COLOR = texture(TEXTURE, UV) * vec4(paint.rgb, paint.a * on_floor(clear) * clear_of_him(from_him));
}
