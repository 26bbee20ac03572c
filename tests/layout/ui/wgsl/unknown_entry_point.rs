use gl_runtime::check_wgsl;

check_wgsl!("mesh.wgsl", "vs_mian");

fn main() {}
