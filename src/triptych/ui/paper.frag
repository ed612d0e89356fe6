// A sheet with a deckled edge, grain, and its own shadow in a margin of v_params.x.
void main() {
    float broad = noise(v_local * 0.011 + 3.0);
    float fibre = noise(v_local * vec2(0.09, 0.42));
    float tooth = hash(floor(v_local / v_half.z));
    vec2 q = abs(v_local) - v_half.xy + v_params.x + 6.0;
    float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - 6.0;
    float worn = smoothstep(-34.0, 0.0, outside + 10.0 * broad - 5.0);
    vec3 paper = v_color.rgb * (0.965 + 0.035 * tooth + 0.022 * fibre + 0.03 * broad);
    paper *= 1.0 - vec3(0.07, 0.1, 0.15) * worn * worn;
    float shadow = 1.0 - smoothstep(-4.0, v_params.x, outside - 2.0 * v_local.y / v_half.y + 2.0);
    o_color = mix(vec4(0.0, 0.0, 0.0, 0.5 * shadow * v_color.a), vec4(paper, v_color.a), cover(outside + 1.6 * fibre));
}
