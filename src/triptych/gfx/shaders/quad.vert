// Quads are flat, and a software renderer is a tenth quicker for being told so. WebGL lacks the word.
#ifdef GL_ES
#define LINEAR
#else
#define LINEAR noperspective
#endif
in vec4 a_rect;
in vec3 a_form;
in vec4 a_params;
in vec4 a_top;
in vec4 a_bottom;
in vec4 a_edge;
uniform vec4 u_view;   // the size in units, and the group's offset
uniform vec4 u_group;  // opacity, and the size of a pixel in units
LINEAR out vec2 v_local;
LINEAR out vec2 v_uv;
LINEAR out vec4 v_color;
flat out vec3 v_half;
flat out vec4 v_params;
flat out vec4 v_edge;

// Premultiplied, so that additive light (alpha 0) and ordinary paint share one draw.
vec4 paint(vec4 abgr) {
    float alpha = abgr.x * u_group.x;
    return vec4(abgr.wzy * alpha, alpha * (1.0 - a_form.z));
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    v_local = (corner * 2.0 - 1.0) * (a_rect.zw + a_form.y);
    v_uv = mix(a_params.xy, a_params.zw, corner);
    v_color = paint(mix(a_top, a_bottom, corner.y));
    v_half = vec3(a_rect.zw, u_group.y);
    v_params = a_params;
    v_edge = paint(a_edge);
    float c = cos(a_form.x), s = sin(a_form.x);
    vec2 at = a_rect.xy + u_view.zw + mat2(c, s, -s, c) * v_local;
    gl_Position = vec4(at / u_view.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
