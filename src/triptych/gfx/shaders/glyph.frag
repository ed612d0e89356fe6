uniform sampler2D u_texture0;

void main() {
    o_color = v_color * textureLod(u_texture0, v_uv, 0.0).r;
}
