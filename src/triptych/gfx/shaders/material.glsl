#ifdef GL_ES
#define LINEAR
#else
#define LINEAR noperspective
#endif
LINEAR in vec2 v_local;  // from the quad's centre, in units, y down
LINEAR in vec2 v_uv;     // from v_params.xy to v_params.zw across the quad
LINEAR in vec4 v_color;  // premultiplied
flat in vec3 v_half;     // half the quad's size, and the size of a pixel
flat in vec4 v_params;
flat in vec4 v_edge;
out vec4 o_color;

// How much of this pixel lies inside a shape, given the signed distance to it.
float cover(float distance) {
    return clamp(0.5 - distance / v_half.z, 0.0, 1.0);
}

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1173, 0.1319, 0.1027));
    q += dot(q, q.yzx + 27.61);
    return fract((q.x + q.y) * q.z);
}

float noise(vec2 p) {
    vec2 cell = floor(p), f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), f.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), f.x), f.y);
}

float clouds(vec2 p) {
    float total = 0.0, weight = 0.53;
    for (int octave = 0; octave < 4; octave++) {
        total += weight * noise(p);
        p = mat2(1.7, 1.1, -1.1, 1.7) * p + 7.3;
        weight *= 0.5;
    }
    return total;
}

