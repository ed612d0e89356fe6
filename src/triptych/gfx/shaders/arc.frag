// v_params: the share of a full turn, clockwise from the top, and the ring's width.
void main() {
    float radius = length(v_local);
    float ring = cover(abs(radius - v_half.x + v_params.y * 0.5) - v_params.y * 0.5);
    float turn = 3.14159 - atan(v_local.x, v_local.y);
    float filled = v_params.x >= 1.0 ? 1.0 : cover((turn - v_params.x * 6.28318) * radius);
    o_color = mix(v_edge, v_color, filled) * ring;
}
