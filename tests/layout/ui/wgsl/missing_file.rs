use gl_runtime::check_wgsl;

check_wgsl!("missing.wgsl", "vs_main");

fn main() {}
