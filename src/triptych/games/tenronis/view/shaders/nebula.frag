// v_params: a seed, and the height in units that the clouds are scaled to.
void main() {
    vec2 p = v_local / v_params.y;
    vec2 q = p * 1.9 + v_params.x * 13.7;
    float warp = clouds(q + 4.1);
    float gas = clouds(q * 1.35 + warp * 1.7);
    float lane = exp(-2.4 * pow(abs(p.y + p.x * 0.42 * cos(v_params.x * 2.4)), 2.0));
    float density = smoothstep(0.28, 0.9, gas) * (0.3 + 0.85 * lane);
    vec3 tint = mix(v_color.rgb, v_edge.rgb, smoothstep(0.35, 0.65, warp + p.x * 0.16));
    vec3 color = vec3(0.012, 0.022, 0.075) + tint * (0.13 + density) + density * density * density * 0.13;

    vec2 cell = floor(v_local / 9.0);
    float luck = hash(cell + v_params.x * 31.0);
    vec2 star = (cell + 0.25 + 0.5 * vec2(hash(cell + 3.7), hash(cell + 9.1))) * 9.0;
    color += max(0.0, 1.15 - length(v_local - star)) * smoothstep(0.93, 1.0, luck) * vec3(0.55, 0.62, 0.8);
    // A little grain keeps the dark gradients from banding.
    o_color = vec4(color + (hash(gl_FragCoord.xy) - 0.5) / 160.0, 1.0);
}
