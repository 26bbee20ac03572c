use gl_runtime::check_wgsl;

check_wgsl!("mesh.wgsl", "fs_main");

fn main() {}
