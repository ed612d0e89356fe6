// The world onto the screen: shake, a shock wave, bloom, vignette, flash and dimming.
uniform sampler2D u_texture0;
uniform sampler2D u_texture1;
uniform vec4 u_frame;     // the size in pixels, and the shake in uv
uniform vec4 u_wave;      // the centre in uv, the radius in heights, and the strength
uniform vec4 u_vignette;  // the colour of the corners, and how far they turn to it
uniform vec4 u_light;     // added light, and the brightness of the whole
in vec2 v_uv;
out vec4 o_color;

void main() {
    vec2 uv = v_uv + u_frame.zw;
#ifdef WAVE
    vec2 away = (uv - u_wave.xy) * vec2(u_frame.x / u_frame.y, 1.0);
    float crest = clamp((length(away) - u_wave.z) * 14.0, -1.0, 1.0);
    uv -= (uv - u_wave.xy) * (crest * (1.0 - crest * crest) * u_wave.w / (u_wave.z + 0.05));
#endif
#ifdef SMOOTH
    vec3 color = textureLod(u_texture0, uv, 0.0).rgb;
#else
    // Much cheaper on a software renderer, and the same picture at full scale.
    vec3 color = texelFetch(u_texture0, ivec2(clamp(uv, 0.0, 0.9999) * u_frame.xy), 0).rgb;
#endif
#ifdef BLOOM
    vec3 bloom = textureLod(u_texture1, uv, 0.0).rgb;
    color += bloom * (1.0 - 0.75 * color);
#endif
    vec2 centred = v_uv - 0.5;
    float corner = dot(centred, centred) * 2.0;
    color = mix(color, u_vignette.rgb, corner * corner * u_vignette.a);
    o_color = vec4(color * u_light.a + u_light.rgb, 1.0);
}
