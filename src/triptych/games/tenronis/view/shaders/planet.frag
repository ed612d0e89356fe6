// v_params: a seed, how banded it is, and the side that its sun is on. The globe is 0.8 of the quad.
void main() {
    vec2 p = v_local / (v_half.x * 0.8);
    float r = length(p);
    vec3 normal = vec3(p, sqrt(max(0.0, 1.0 - r * r)));
    vec3 sun = normalize(vec3(v_params.z * 0.7, -0.68, 0.12));
    vec2 map = mat2(0.94, 0.34, -0.34, 0.94) * p / (normal.z + 1.0);
    map *= mix(vec2(6.0), vec2(1.6, 13.0), v_params.y);
    float land = clouds(map + v_params.x * 7.0 + 0.9 * clouds(map * 1.7));
    vec3 ground = v_color.rgb * (0.3 + 1.0 * smoothstep(0.3, 0.7, land));
    ground = mix(ground, v_edge.rgb, smoothstep(0.6, 0.8, land) * 0.6);
    float day = smoothstep(-0.2, 0.85, dot(normal, sun));
    float facing = smoothstep(-0.6, 0.9, dot(p / max(r, 0.001), sun.xy));
    float limb = pow(1.0 - normal.z, 3.0);
    vec3 globe = vec3(0.01, 0.016, 0.05) + ground * (0.04 + 0.52 * day) + v_edge.rgb * limb * (0.06 + 0.5 * facing);
    float inside = cover((r - 1.0) * v_half.x * 0.8);
    float halo = pow(clamp((1.25 - r) * 4.0, 0.0, 1.0), 5.0) * (0.05 + 0.36 * facing);
    o_color = mix(vec4(v_edge.rgb * halo, 0.0), vec4(globe, 1.0), inside);
}
