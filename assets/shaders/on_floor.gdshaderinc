// Fades what is drawn out as it leaves the floor, so that no attack climbs the walls.
global uniform vec4 room_floor; // Left, top, right and bottom.

// Pixels beyond each side in which it fades. Things stand up, so they need more at the back wall.
const vec4 FRINGE = vec4(30.0, 64.0, 30.0, 24.0);

// For a varying: each of the four is 1 at its side of the floor, and 0 beyond the fringe.
vec4 clearances(vec2 place) {
	return vec4(place - room_floor.xy, room_floor.zw - place) / FRINGE + 1.0;
}

float on_floor(vec4 clear) {
	vec2 least = min(clear.xy, clear.zw);
	return clamp(1.6 * min(least.x, least.y), 0.0, 1.0);
}

global uniform vec2 vampire_place;

// What his relics do is faint close to him, so that he and whoever is on him can be seen.
float clear_of_him(vec2 from_him) {
	return clamp(dot(from_him, from_him) / 7000.0 - 0.15, 0.16, 1.0);
}
