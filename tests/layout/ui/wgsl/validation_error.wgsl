@vertex
fn vs_main(
    @location(0) position: vec4f,
    @location(0) color: vec4f,
) -> @builtin(position) vec4f {
    return position;
}
