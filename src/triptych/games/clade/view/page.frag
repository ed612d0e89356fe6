// A notebook's page, or with v_params.x = 1 a dab of watercolour to lay on it. v_params.y is a seed.
void main() {
    vec2 unit = v_local / v_half.xy;
    float broad = noise(v_local * mix(0.014, 0.06, v_params.x) + v_params.y);
    float fine = noise(v_local * 0.17 + v_params.y);
    float tooth = hash(floor(v_local / v_half.z));

    // Pigment gathers at the edge of a wash as it dries.
    float inside = 0.7 + 0.22 * broad + 0.07 * fine - length(unit);
    float rim = 1.0 - smoothstep(0.0, 0.14, inside);
    vec4 wash = v_color * smoothstep(0.0, 0.04, inside) * (0.5 + 0.3 * broad + 0.3 * rim + 0.1 * tooth);

    vec2 margin = v_half.xy - abs(v_local);
    float worn = 1.0 - smoothstep(0.0, 46.0, min(margin.x, margin.y) + 22.0 * broad);
    vec2 grid = abs(fract(v_local / 19.0) - 0.5) * 19.0;
    vec3 paper = v_color.rgb * (0.95 + 0.035 * tooth + 0.025 * fine);
    paper *= 1.0 - vec3(0.075, 0.055, 0.025) * cover(min(grid.x, grid.y) - 0.45);
    paper *= 1.0 - vec3(0.1, 0.16, 0.25) * (worn + 0.45 * broad * broad + 0.2 * dot(unit, unit));
    paper *= 0.7 + 0.3 * smoothstep(-8.0, 22.0, v_local.x + v_half.x);  // the fold of the binding
    o_color = mix(vec4(paper, v_color.a), wash, v_params.x);
}
