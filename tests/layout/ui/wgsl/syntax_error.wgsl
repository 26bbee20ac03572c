@vertex
fn vs_main() -> @builtin(position) vec4f {
    return vec4(0, 0, 0 1);
}
