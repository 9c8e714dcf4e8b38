// Fades what is drawn out as it leaves the floor, so that no attack climbs the walls.
uniform vec4 room = vec4(-9999.0, -9999.0, 9999.0, 9999.0); // Left, top, right and bottom.

// Pixels beyond each side in which it fades. Things stand up, so they need more at the back wall.
const vec4 FRINGE = vec4(30.0, 64.0, 30.0, 24.0);

// For a varying: each of the four is 1 at its side of the floor, and 0 beyond the fringe.
vec4 clearances(vec2 place) {
	return vec4(place - room.xy, room.zw - place) / FRINGE + 1.0;
}

float on_floor(vec4 clear) {
	vec2 least = min(clear.xy, clear.zw);
	return clamp(1.6 * min(least.x, least.y), 0.0, 1.0);
}
