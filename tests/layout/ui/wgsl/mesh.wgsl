struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
}

@vertex
fn vs_main(vertex: Vertex) -> @builtin(position) vec4f {
    return vec4(vertex.position + vertex.normal, 1);
}

@vertex
fn vs_skinned(@location(0) joints: vec4u, @location(1) weights: vec4f) -> @builtin(position) vec4f {
    return vec4f(joints) * weights;
}

@vertex
fn vs_instanced(
    @builtin(vertex_index) index: u32,
    @location(0) a_pos: vec4f,
    @location(2) model_0: vec2f,
    @location(3) model_1: vec2f,
    @location(4) instance_position: vec2f,
) -> @builtin(position) vec4f {
    return a_pos + vec4(model_0 + model_1, instance_position);
}

@vertex
fn vs_fullscreen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(f32(index));
}

@fragment
fn fs_main() -> @location(0) vec4f {
    return vec4(1);
}
