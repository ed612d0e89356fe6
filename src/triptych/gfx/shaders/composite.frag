// The world onto the screen: shake, a shock wave, bloom, vignette, flash and dimming.
// Without WORLD it is only a veil of the last three, blended over what is there.
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform vec4 u_frame;     // the aspect, nothing, and the shake in uv
uniform vec4 u_wave;      // the centre in uv, the radius in heights, and the strength
uniform vec4 u_vignette;  // the colour of the corners, and how far they turn to it
uniform vec4 u_light;     // added light, and the brightness of the whole
in vec2 v_uv;
out vec4 o_color;

void main() {
    vec2 centred = v_uv - 0.5;
    float corner = dot(centred, centred) * 2.0;
    corner *= corner * u_vignette.a;
    o_color = vec4(u_vignette.rgb * (corner * u_light.a) + u_light.rgb, 1.0 - (1.0 - corner) * u_light.a);
#ifdef WORLD
    vec2 uv = v_uv + u_frame.zw;
    vec2 away = uv - u_wave.xy;
    float crest = clamp((length(away * vec2(u_frame.x, 1.0)) - u_wave.z) * 14.0, -1.0, 1.0);
    uv -= away * (crest * (1.0 - crest * crest) * u_wave.w / (u_wave.z + 0.05));
    vec3 color = textureLod(u_texture0, uv, 0.0).rgb;
#ifdef BLOOM
    color += textureLod(u_texture1, uv, 0.0).rgb * (1.0 - 0.75 * color);
#endif
    o_color = vec4(o_color.rgb + color * (1.0 - o_color.a), 1.0);
#endif
}
