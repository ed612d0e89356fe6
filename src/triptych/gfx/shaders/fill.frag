void main() {
    o_color = v_color;
}
