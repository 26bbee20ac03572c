use gl_runtime::check_wgsl;

struct Vertex;

check_wgsl!("mesh.wgsl", "vs_main", Vertex);

fn main() {}
