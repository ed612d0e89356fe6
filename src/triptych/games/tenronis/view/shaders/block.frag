// A bevelled block. v_params: how cracked it is, its pattern, how lit it is, and the clock.
float inside(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

float zigzag(float x) {
    return abs(fract(x) - 0.5) - 0.25;
}

void main() {
    vec2 p = v_local / v_half.xy, a = abs(p);
    float pixel = v_half.z / v_half.x, square = max(a.x, a.y);
    // Pure blue is too dark to read against the sky, so each colour is lifted by its own blue.
    vec3 base = v_color.rgb + v_color.b * vec3(0.1, 0.24, 0.0) * (1.0 - v_color.g) + 0.05;
    vec3 face = base * (0.8 - 0.13 * p.y - 0.14 * dot(p, p));
#ifdef HAZARD
    float r = length(p);
    float swirl = 0.5 + 0.5 * sin(3.0 * atan(p.y, p.x + 0.001) + 8.0 * r - 3.0 * v_params.w);
    vec3 hollow = base * (0.2 + 0.9 * swirl * r) + vec3(0.1, 0.03, 0.2) * swirl * r;
    vec3 ember = base * (0.75 + 0.45 * sin(v_params.w * 6.0)) * (1.1 - 0.6 * r);
    face = v_params.y > 0.5 ? hollow : ember;
#endif
#ifdef PATTERNS
    float n = v_params.y;
    float mark = n < 1.5 ? abs(zigzag(p.y * 1.5 + 0.5) + 0.25) - 0.2
        : n < 2.5 ? abs(length(p) - 0.5) - 0.1
        : n < 3.5 ? min(a.x, a.y) - 0.12
        : n < 4.5 ? zigzag((p.x + p.y) * 1.1) + 0.08
        : n < 5.5 ? abs(a.x - a.y) - 0.16
        : n < 6.5 ? abs(zigzag(p.x * 1.5 + 0.5) + 0.25) - 0.2
        : length(a - 0.4) - 0.19;
    float bright = dot(base, vec3(0.3, 0.6, 0.1));
    face = mix(face, bright > 0.45 ? face * 0.4 : face + 0.42, inside(mark, pixel) * step(0.5, n));
#endif
    float facet = mix(p.y < 0.0 ? 0.5 : -0.55, p.x < 0.0 ? 0.2 : -0.32, inside(a.y - a.x, pixel));
    vec3 bevel = base * (0.95 + min(facet, 0.0)) + max(facet, 0.0);
#ifdef HAZARD
    bevel = v_params.y > 0.5 ? bevel : mix(vec3(0.08), vec3(1.0, 0.78, 0.1), inside(zigzag((p.x + p.y) * 1.2), pixel));
#endif
    vec3 color = mix(bevel, face, inside(square - 0.72, pixel));

    float reach = v_params.x * 2.6;
    float first = max(abs(p.x + 0.35 + 0.4 * p.y + 0.5 * zigzag(p.y * 1.3)) - 0.06, p.y + 0.4 - reach);
    float second = max(abs(p.y - 0.3 - 0.35 * p.x + 0.5 * zigzag(p.x * 1.4)) - 0.06, 1.7 - p.x - reach);
    color *= 1.0 - step(0.01, reach) * (0.25 * v_params.x + 0.7 * inside(min(first, second), pixel));
    color += v_params.z * (0.3 * base + 0.1);
    o_color = vec4(color, 1.0) * v_color.a * inside(max(square, (a.x + a.y) * 0.53) - 0.96, pixel);
}
