use gl_runtime::check_wgsl;

check_wgsl!("syntax_error.wgsl", "vs_main");

fn main() {}
