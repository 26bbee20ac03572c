//! Gives the shared library its identity.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        let arguments = [
            "-soname,libOSMesa.so.8",
            // Or a libGL that was loaded first would stand in for our own functions.
            "-Bsymbolic-functions",
            // Worker threads may still be running its code when the program calls `dlclose`.
            "-z,nodelete",
        ];
        for argument in arguments {
            println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
        }
    }
}
