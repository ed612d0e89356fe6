// The floor and two walls, seen as poster.py's camera sees them and lit by the bear at the origin.
// v_params: where the origin is in the quad, the size of a world unit, and the distance to the walls.

// 1 within `reach` of zero, fading over `soft`.
float near(float distance, float reach, float soft) {
    return clamp((reach - abs(distance)) / soft + 0.5, 0.0, 1.0);
}

void main() {
    vec2 view = (v_local - v_params.xy) / v_params.z;
    float wall = v_params.w, pixel = 1.5 * v_half.z / v_params.z;
    vec2 ground = vec2(view.y * 2.0 + view.x, view.y * 2.0 - view.x) * 0.7071;
    float behind = max(-wall - min(ground.x, ground.y), 0.0);
    vec3 at = vec3(ground.x + behind, behind * 0.8165, ground.y + behind);
    float along = max(at.x, at.z), right = step(0.0, view.x);
    bool upright = behind > 0.0;

    float board = floor(at.z * 2.0), lengthwise = at.x * 0.3 + fract(board * 0.37);
    float grain = noise(upright ? vec2(along * 7.0, at.y * 0.7) : vec2(at.x * 1.2, at.z * 14.0));
    float stain = noise(view * 1.1 + 3.0) * 0.65 + grain * 0.35;

    vec3 color = vec3(0.36, 0.31, 0.29) * (0.72 + 0.3 * hash(vec2(board, floor(lengthwise))) + 0.2 * grain);
    color *= 1.0 - 0.5 * max(near(fract(at.z * 2.0) - 0.03, 0.03, pixel * 2.0), near(fract(lengthwise) - 0.005, 0.005, pixel * 0.3));
    float radius = length(at.xz - 0.15);
    vec3 rug = mix(vec3(0.29, 0.17, 0.15), vec3(0.42, 0.36, 0.3), near(abs(radius - 1.55) - 0.17, 0.05, pixel));
    color = mix(color, rug * (0.88 + 0.05 * sin(radius * 45.0) + 0.14 * grain), near(radius, 2.0, pixel));
    float moon = near(at.x - 0.5 - (at.z + wall) * 0.55, 0.8, 0.2) * near(at.z + 1.2, 1.0, 0.3);

    if (upright) {
        color = vec3(0.36, 0.38, 0.4) * (0.9 + 0.1 * near(fract(along * 2.2) - 0.5, 0.25, pixel * 2.2));
        color = mix(color, vec3(0.27, 0.29, 0.3), near(at.y, 1.15, pixel));
        color = mix(color, vec3(0.42, 0.23, 0.13), smoothstep(0.5, 0.75, stain) * 0.75);
        color = mix(color, vec3(0.24, 0.18, 0.16), max(near(at.y, 0.22, pixel), near(at.y - 1.15, 0.04, pixel)));
        color *= 0.8 + 0.2 * right;
        moon = 0.0;
    }
    vec3 fromBear = at - vec3(0.0, 0.8, 0.0);
    vec3 light = vec3(0.48, 0.56, 0.7) + vec3(1.9, 1.15, 0.42) / (1.0 + 0.3 * dot(fromBear, fromBear));
    float crease = upright ? min(at.y, along + wall) : min(at.x, at.z) + wall;
    color *= (light + vec3(0.2, 0.45, 0.7) * moon) * (0.55 + 0.45 * smoothstep(0.0, 1.0, crease));

    vec2 pane = vec2(at.x - 0.1, at.y - 2.5);
    float bars = max(near(pane.x, 0.035, pixel), near(pane.y - 0.3, 0.035, pixel));
    float skyline = step(pane.y, fract(floor(pane.x * 4.0) * 0.61) * 0.8 - 0.5);
    vec3 night = mix(vec3(0.42, 0.54, 0.66) - 0.1 * pane.y, vec3(0.19, 0.25, 0.34), skyline);
    color = mix(color, vec3(0.13, 0.12, 0.14), right * near(pane.x, 0.95, pixel) * near(pane.y, 1.05, pixel));
    color = mix(color, night, right * near(pane.x, 0.85, pixel) * near(pane.y, 0.95, pixel) * (1.0 - bars));

    vec2 corner = v_local / v_half.xy;
    o_color = vec4(color * (1.0 - 0.22 * dot(corner, corner)), 1.0) * v_color.a;
}
