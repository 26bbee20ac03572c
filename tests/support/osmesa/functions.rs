//! The signatures of the OSMesa functions.

/// Invokes the macro `$then` with the functions of `GL/osmesa.h`, without the prefix `OSMesa`.
#[macro_export]
macro_rules! osmesa_functions {
    ($then:ident $($before:tt)*) => {
        $then! {
            $($before)*
            ColorClamp(enable: u8);
            CreateContext(format: u32, share: *mut c_void) -> *mut c_void;
            CreateContextAttribs(attributes: *const i32, share: *mut c_void) -> *mut c_void;
            CreateContextExt(format: u32, depth: i32, stencil: i32, accum: i32, share: *mut c_void)
                -> *mut c_void;
            DestroyContext(context: *mut c_void);
            GetColorBuffer(context: *mut c_void, width: *mut i32, height: *mut i32,
                format: *mut i32, buffer: *mut *mut c_void) -> u8;
            GetCurrentContext() -> *mut c_void;
            GetDepthBuffer(context: *mut c_void, width: *mut i32, height: *mut i32,
                bytes: *mut i32, buffer: *mut *mut c_void) -> u8;
            GetIntegerv(pname: i32, value: *mut i32);
            GetProcAddress(name: *const c_char) -> *const c_void;
            MakeCurrent(context: *mut c_void, buffer: *mut c_void, kind: u32, width: i32,
                height: i32) -> u8;
            PixelStore(pname: i32, value: i32);
            Postprocess(context: *mut c_void, filter: *const c_char, enable: u32);
        }
    };
}
