//! Gives the shared library its identity.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        let arguments = [
            "-soname,libGLX_glruntime.so.0",
            // Otherwise the names of our entry points would resolve to the dispatch stubs that call them.
            "-Bsymbolic-functions",
            // Worker threads may still be running its code when libglvnd calls `dlclose`.
            "-z,nodelete",
        ];
        for argument in arguments {
            println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
        }
    }
}
