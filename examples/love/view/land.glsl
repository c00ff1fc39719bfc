// Paints the ground from a texel for each cell: its kind's colour, with an alpha of 0 for water.
uniform Image light;
uniform vec2 cells;
uniform float time;

float hash(vec2 at) {
    return fract(sin(dot(at, vec2(127.1, 311.7))) * 43758.5453);
}

float noise(vec2 at) {
    vec2 corner = floor(at);
    vec2 part = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(hash(corner), hash(corner + vec2(1, 0)), part.x),
               mix(hash(corner + vec2(0, 1)), hash(corner + vec2(1, 1)), part.x), part.y);
}

vec4 effect(vec4 tint, Image kinds, vec2 place, vec2 pixel) {
    vec2 at = place * cells;

    // The kind with most weight among the four nearest cells wins, which rounds off the grid's corners.
    vec2 wobbled = at - 0.5 + 0.35 * (vec2(noise(at * 1.3), noise(at * 1.3 + 40.0)) - 0.5);
    vec4 near[4];
    float weights[4];
    for (int index = 0; index < 4; ++index) {
        vec2 corner = vec2(mod(float(index), 2.0), float(index / 2));
        vec2 nearness = 1.0 - abs(fract(wobbled) - corner);
        near[index] = Texel(kinds, (floor(wobbled) + corner + 0.5) / cells);
        weights[index] = nearness.x * nearness.y;
    }
    vec4 ground = vec4(0.0);
    float total = 0.0;
    float wetness = 0.0;
    for (int index = 0; index < 4; ++index) {
        float votes = 0.0;
        for (int other = 0; other < 4; ++other) {
            votes += near[other] == near[index] ? weights[other] : 0.0;
        }
        float weight = weights[index] * pow(votes, 12.0);
        ground += near[index] * weight;
        total += weight;
        wetness += (1.0 - near[index].a) * weights[index];
    }
    ground /= total;

    float grain = 0.78 + 0.10 * noise(at * 0.35) + 0.05 * noise(at * 2.0) + 0.05 * noise(at * vec2(11.0, 6.0));
    float sun = 2.0 * Texel(light, place).r;
    float crags = floor(3.0 * noise(at * vec2(0.7, 1.4)) + 2.0 * noise(at * 2.3)) - 2.0;
    vec3 land = ground.rgb * grain * (sun + 0.2 * crags * max(abs(sun - 1.0) - 0.12, 0.0));

    float ripple = smoothstep(0.45, 0.65, noise(at * vec2(1.2, 4.0) - vec2(0.0, time)) * noise(at + time * 0.3));
    vec3 water = 0.9 * ground.rgb + 0.12 * ripple + 0.22 * (1.0 - smoothstep(0.5, 0.95, wetness));
    return vec4(mix(water, land, ground.a), 1.0);
}
