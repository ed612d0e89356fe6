in vec3 a_position;
in vec3 a_normal;
in vec4 a_color;   // alpha: how much it glows by itself
in vec3 a_centre;  // of the solid that this vertex belongs to
in vec4 a_row0;
in vec4 a_row1;
in vec4 a_row2;
in vec4 a_tint;    // a colour, and how far the model turns to it
in vec2 a_state;   // how far it has burst apart (0..1), and the strength of its lamps
uniform mat4 u_camera;
uniform vec4 u_key_direction;
uniform vec4 u_key;
uniform vec4 u_fill_direction;
uniform vec4 u_fill;
uniform vec4 u_ambient;
out vec3 v_color;

vec3 turned(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

void main() {
    float burst = a_state.x;
    vec3 luck = sin(a_centre.yzx * 37.1 + a_centre.zxy * 91.7 + a_centre * 53.3 + vec3(1.0, 2.0, 4.0));
    vec3 axis = normalize(luck + 0.001);
    vec3 flight = (a_centre * 0.7 + luck * 1.3) * burst * (2.0 - burst);
    vec3 part = turned(a_position - a_centre, axis, burst * 5.0) * (1.0 - burst * burst * burst);
    vec4 local = vec4(a_centre + flight + part, 1.0);
    vec3 facing = turned(a_normal, axis, burst * 5.0);
    vec3 normal = normalize(vec3(dot(a_row0.xyz, facing), dot(a_row1.xyz, facing), dot(a_row2.xyz, facing)));
    vec3 light = u_ambient.rgb
        + u_key.rgb * max(dot(normal, u_key_direction.xyz), 0.0)
        + u_fill.rgb * max(dot(normal, u_fill_direction.xyz), 0.0);
    v_color = mix(a_color.rgb * mix(light, vec3(a_state.y), a_color.a), a_tint.rgb, a_tint.a);
    gl_Position = u_camera * vec4(dot(a_row0, local), dot(a_row1, local), dot(a_row2, local), 1.0);
}
