// One step of the bloom pyramid, up or down.
uniform sampler2D u_texture0;
uniform vec4 u_blur;  // the taps' reach in uv, the brightness to ignore, and the gain
in vec2 v_uv;
out vec4 o_color;

vec3 tap(float x, float y) {
    return textureLod(u_texture0, v_uv + u_blur.xy * vec2(x, y), 0.0).rgb;
}

void main() {
    vec3 light = (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) * 0.25;
    float brightest = max(max(light.r, light.g), max(light.b, 0.001));
    o_color = vec4(light * (max(brightest - u_blur.z, 0.0) / brightest * u_blur.w), 0.0);
}
