struct Vertex {
    @location(0) position: vec2f,
    @location(1) color: vec4f,
    @location(2) joints: vec4u,
    @location(3) weights: vec4f,
    @location(4) displacement: vec2f,
    @location(5) brightness: f32,
}

struct Instance {
    @location(8) model_0: vec2f,
    @location(9) model_1: vec2f,
    @location(10) model_2: vec2f,
    @location(11) bend: i32,
    @location(12) tint: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@vertex
fn vs_main(vertex: Vertex, instance: Instance) -> Varyings {
    var skinned = vec2(0.0);
    for (var i = 0; i < 4; i++) {
        let translation = vec2(f32(i32(vertex.joints[i] / 1000) * instance.bend) / 64.0, 0.0);
        skinned += vertex.weights[i] * (vertex.position + translation);
    }
    let model = mat3x2(instance.model_0, instance.model_1, instance.model_2);
    let position = model * vec3(skinned + vertex.displacement / 8.0, 1.0);
    // Snapping to a 16th of a pixel leaves rounding errors no effect on coverage.
    let snapped = round(position * 512.0) / 512.0;
    return Varyings(vec4(snapped, 0.0, 1.0), vertex.color * instance.tint * vertex.brightness);
}

@fragment
fn fs_main(varyings: Varyings) -> @location(0) vec4f {
    return varyings.color;
}
