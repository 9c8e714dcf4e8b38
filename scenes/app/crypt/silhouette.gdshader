// Something that the player has not met. A painting has no outline, so its subject shows in relief.
shader_type canvas_item;

uniform float relief : hint_range(0.0, 1.0) = 0.0;

const vec3 SHADOW = vec3(0.12, 0.075, 0.21);
const vec3 STONE = vec3(0.29, 0.22, 0.45);

void fragment() {
	float bright = smoothstep(0.6, 0.72, max(COLOR.r, max(COLOR.g, COLOR.b)));
	COLOR.rgb = mix(SHADOW, STONE, mix(1.0, bright, relief));
}
