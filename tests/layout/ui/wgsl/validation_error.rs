use gl_runtime::check_wgsl;

check_wgsl!("validation_error.wgsl", "vs_main");

fn main() {}
