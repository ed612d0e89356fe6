// v_params: corner radius (cut straight if negative), the edge's width, the glow's reach.
void main() {
    float radius = abs(v_params.x), stroke = v_params.y * 0.5, glow = v_params.z;
    vec2 q = abs(v_local) - v_half.xy + radius;
    float nearest = max(q.x, q.y);
    float rounded = length(max(q, 0.0)) + min(nearest, 0.0) - radius;
    float cut = max(nearest - radius, (q.x + q.y - radius) * 0.7071);
    float distance = v_params.x < 0.0 ? cut : rounded;
    vec2 both = vec2(distance, abs(distance + stroke) - stroke);
    vec2 inside = clamp((0.5 * v_half.z + glow - both) / (v_half.z + glow), 0.0, 1.0);
    inside = glow > 0.0 ? inside * inside * inside : inside;
    o_color = v_edge * inside.y + v_color * (inside.x * (1.0 - v_edge.a * inside.y));
}
