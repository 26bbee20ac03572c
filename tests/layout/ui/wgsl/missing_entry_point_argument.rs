use gl_runtime::check_wgsl;

check_wgsl!("mesh.wgsl", Vertex);

fn main() {}
