struct Vertex {
    @location(0) position: vec2f,
    @location(1) color: vec4f,
}

struct Instance {
    @location(2) transform_0: vec2f,
    @location(3) transform_1: vec2f,
    @location(4) offset: vec2f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn vs_main(vertex: Vertex, instance: Instance) -> Varyings {
    let transform = mat2x2(instance.transform_0, instance.transform_1);
    return Varyings(vec4(transform * vertex.position + instance.offset, 0, 1), vertex.color);
}

@fragment
fn fs_main(varyings: Varyings) -> @location(0) vec4f {
    return varyings.color;
}
