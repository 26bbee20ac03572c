//! The driver calls, against a mock of each kind of context. Its loader, like a real one, finds
//! every function whatever the context.

use gl_runtime::driver::{
    ArrayPointers, AttribPointers, Error, InterleavedArrays, PrioritizeTextures,
};
use gl_runtime::{Format, Interleaved, Role, VertexLayout, vertex::*};
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null;

// The values are the specification's, so that the mock checks those of the library.
const VERSION: u32 = 0x1F02;
const EXTENSIONS: u32 = 0x1F03;
const NUM_EXTENSIONS: u32 = 0x821D;
const CONTEXT_FLAGS: u32 = 0x821E;
const CONTEXT_PROFILE_MASK: u32 = 0x9126;

#[derive(Clone, Copy, Default)]
struct Mock {
    version: Option<&'static CStr>,
    /// Asking for a value that is `None` would be a GL error.
    flags: Option<i32>,
    profile: Option<i32>,
    extensions: &'static [&'static CStr],
}

thread_local! {
    static CURRENT: Cell<Mock> = Cell::default();
    static CALLS: RefCell<Vec<String>> = RefCell::default();
}

fn take_calls() -> Vec<String> {
    CALLS.take()
}

extern "system" fn get_string(name: u32) -> *const c_char {
    assert_eq!(name, VERSION);
    CURRENT.get().version.map_or(null(), CStr::as_ptr)
}

extern "system" fn get_string_i(name: u32, index: u32) -> *const c_char {
    assert_eq!(name, EXTENSIONS);
    CURRENT.get().extensions[index as usize].as_ptr()
}

extern "system" fn get_integer(name: u32, value: &mut i32) {
    let mock = CURRENT.get();
    *value = match name {
        NUM_EXTENSIONS => mock.extensions.len() as i32,
        CONTEXT_FLAGS => mock.flags.unwrap(),
        CONTEXT_PROFILE_MASK => mock.profile.unwrap(),
        _ => panic!("unknown query {name:#x}"),
    };
}

unsafe extern "system" fn prioritize(count: i32, names: *const u32, priorities: *const f32) {
    for index in 0..count as usize {
        // SAFETY: both arrays have `count` elements.
        let pair = unsafe { (*names.add(index), *priorities.add(index)) };
        CALLS.with_borrow_mut(|calls| calls.push(format!("{pair:?}")));
    }
}

fn get_proc_address(name: &CStr) -> *const c_void {
    macro_rules! recorders {
        ($($function:literal($($argument:ident: $type:ty),*) $text:literal)*) => {$(
            if name == $function {
                extern "system" fn record($($argument: $type),*) {
                    CALLS.with_borrow_mut(|calls| calls.push(format!($text, $($argument),*)));
                }
                return record as _;
            }
        )*};
    }
    recorders! {
        c"glInterleavedArrays"(format: u32, stride: i32, offset: usize) "interleaved {:X} {} {}"
        c"glEnableClientState"(array: u32) "+{:X}"
        c"glDisableClientState"(array: u32) "-{:X}"
        c"glTexCoordPointer"(n: i32, scalar: u32, stride: i32, offset: usize) "tex_coord {} {:X} {} {}"
        c"glColorPointer"(n: i32, scalar: u32, stride: i32, offset: usize) "color {} {:X} {} {}"
        c"glNormalPointer"(scalar: u32, stride: i32, offset: usize) "normal {:X} {} {}"
        c"glVertexPointer"(n: i32, scalar: u32, stride: i32, offset: usize) "vertex {} {:X} {} {}"
        c"glEnableVertexAttribArray"(index: u32) "+{}"
        c"glDisableVertexAttribArray"(index: u32) "-{}"
        c"glVertexAttribPointer"(index: u32, n: i32, scalar: u32, normalized: u8, stride: i32, offset: usize)
            "attrib {} {} {:X} {} {} {}"
        c"glVertexAttribIPointer"(index: u32, n: i32, scalar: u32, stride: i32, offset: usize)
            "integer {} {} {:X} {} {}"
        c"glVertexAttribDivisor"(index: u32, divisor: u32) "divisor {} {}"
    }
    match name.to_bytes() {
        b"glGetString" => get_string as _,
        b"glGetStringi" => get_string_i as _,
        b"glGetIntegerv" => get_integer as _,
        b"glPrioritizeTextures" => prioritize as _,
        _ => panic!("{name:?} is no function of OpenGL"),
    }
}

fn create_mock(text: &'static CStr) -> Mock {
    Mock { version: Some(text), ..Mock::default() }
}

/// Makes the mock current, and loads for it.
macro_rules! load {
    ($functions:ident, $mock:expr) => {{
        CURRENT.set($mock);
        // SAFETY: the mock's functions have the signatures of their names.
        unsafe { $functions::load(get_proc_address) }
    }};
}

#[test]
fn what_loads_follows_from_the_version_and_profile() {
    let modern = |text, flags, profile| Mock { flags: Some(flags), profile, ..create_mock(text) };
    let extensions = &[c"GL_ARB_compatibility_not", c"GL_ARB_compatibility"];
    // Whether it has glInterleavedArrays, gl*Pointer and glVertexAttribPointer.
    let (old, all, shaders) = ([true, true, false], [true; 3], [false, false, true]);
    for (mock, expected) in [
        (create_mock(c"1.0"), [false; 3]),
        (create_mock(c"1.1.0"), old),
        (create_mock(c"1.5 caf\xE9"), old),
        (create_mock(c"2.1 Metal - 88"), all),
        (modern(c"3.0 Mesa 22.3.6", 0, None), all),
        (modern(c"3.0 Mesa 22.3.6", 1, None), shaders),
        (Mock { extensions, ..modern(c"3.1", 0, None) }, all),
        (Mock { extensions: &extensions[..1], ..modern(c"3.1", 0, None) }, shaders),
        (modern(c"3.2.0 - Build 9", 0, Some(1)), shaders),
        (modern(c"4.6.0 NVIDIA 550.54", 2, Some(2)), all),
        (modern(c"4.6.0 NVIDIA 550.54", 0, Some(0)), all),
        (modern(c"4.6.0 NVIDIA 550.54", 1, Some(2)), shaders),
        (modern(c"10.0", 0, Some(1)), shaders),
        (create_mock(c"OpenGL ES-CM 1.1"), [false, true, false]),
        (create_mock(c"OpenGL ES-CL 1.1"), [false; 3]),
        (create_mock(c"OpenGL ES 2.0 (WebGL 1.0)"), shaders),
        (create_mock(c"WebGL 1.0 (OpenGL ES 2.0 Chromium)"), shaders),
        (create_mock(c"WebGL 2.0"), shaders),
        (create_mock(c"OpenGL ES 3.2 V@415.0"), shaders),
    ] {
        let loaded = [
            load!(InterleavedArrays, mock).is_ok(),
            load!(ArrayPointers, mock).is_ok(),
            load!(AttribPointers, mock).is_ok(),
        ];
        assert_eq!(loaded, expected, "{:?}", mock.version);
        assert_eq!(load!(PrioritizeTextures, mock).is_ok(), expected[0]);
    }
}

#[test]
fn each_error_names_its_cause() {
    let get_error = |mock| load!(InterleavedArrays, mock).unwrap_err().to_string();
    assert_eq!(get_error(Mock::default()), "no OpenGL context is current on this thread");
    assert_eq!(
        get_error(Mock { flags: Some(0), profile: Some(1), ..create_mock(c"4.1") }),
        "OpenGL 4.1 (core) has no \"glInterleavedArrays\"; bind its vertices with \
         `AttribPointers`, or ask for a desktop context with the compatibility profile",
    );
    assert_eq!(
        get_error(create_mock(c"OpenGL ES-CM 1.1")),
        "OpenGL ES 1.1 has no \"glInterleavedArrays\"; bind its vertices with `ArrayPointers`",
    );
    for text in [
        c"",
        c"4",
        c"4.",
        c".1",
        c"OpenGL SC 2.0",
        c"WebGL 4294967295.0",
        c"99999999999.0",
        c"\xFF1.1",
    ] {
        assert_eq!(load!(InterleavedArrays, create_mock(text)).unwrap_err(), Error::UnknownVersion);
    }

    CURRENT.set(create_mock(c"1.1"));
    for absent in [c"glGetString", c"glInterleavedArrays"] {
        // Null, and the values that `wglGetProcAddress` returns for it on some drivers.
        for sentinel in [0, 1, 2, 3, usize::MAX].map(std::ptr::without_provenance) {
            let loader =
                |name: &CStr| if name == absent { sentinel } else { get_proc_address(name) };
            // SAFETY: the mock's functions have the signatures of their names.
            let result = unsafe { InterleavedArrays::load(loader) };
            assert_eq!(result.unwrap_err(), Error::Missing(absent));
        }
    }
}

#[derive(Interleaved)]
#[repr(C)]
struct Tagged {
    #[interleaved(skip)]
    id: u32,
    uv: [f32; 2],
    color: [u8; 4],
    position: [f32; 3],
}

#[test]
fn interleaved_arrays_start_after_the_skipped_fields() {
    let arrays = load!(InterleavedArrays, create_mock(c"1.1")).unwrap();
    let vertices = [Tagged { id: 0, uv: [0.0; 2], color: [0; 4], position: [0.0; 3] }];
    // SAFETY: the mock reads no vertex.
    unsafe {
        arrays.bind(&vertices);
        arrays.bind_buffer::<Tagged>(100);
    }
    let client = format!("interleaved 2A29 28 {}", (&raw const vertices[0].uv).addr());
    assert_eq!(take_calls(), [&client, "interleaved 2A29 28 104"]);
}

#[test]
fn array_pointers_disable_only_arrays_that_the_context_knows() {
    for (text, others) in [
        (c"OpenGL ES-CM 1.1", ""),
        (c"1.3", "-8079, -8077, "),
        (c"1.4", "-8079, -8077, -845E, -8457, "),
    ] {
        let arrays = load!(ArrayPointers, create_mock(text)).unwrap();
        // SAFETY: the mock reads no vertex.
        unsafe { arrays.bind_buffer::<Tagged>(100) }.unwrap();
        let own = "-8075, +8078, tex_coord 2 1406 28 104, +8076, color 4 1401 28 112, \
                   +8074, vertex 3 1406 28 116";
        assert_eq!(take_calls().join(", "), format!("{others}{own}"));
    }
}

#[test]
fn es_1_rejects_three_component_colors_and_changes_nothing() {
    let arrays = load!(ArrayPointers, create_mock(c"OpenGL ES-CM 1.1")).unwrap();
    // SAFETY: the mock reads no vertex.
    let result = unsafe { arrays.bind(&[C3fV3f::default()]) };
    assert_eq!((result, take_calls()), (Err(Error::ThreeComponentColor(Format::C3F_V3F)), vec![]));
}

#[test]
fn attrib_pointers_normalize_only_color_bytes() {
    let attributes = load!(AttribPointers, create_mock(c"2.0")).unwrap();
    // SAFETY: the mock reads no vertex.
    unsafe { attributes.bind_buffer::<Tagged>(100) };
    assert_eq!(
        take_calls().join(", "),
        "-2, +3, attrib 3 2 1406 0 28 104, +1, attrib 1 4 1401 1 28 112, \
         +0, attrib 0 3 1406 0 28 116",
    );
}

#[test]
fn every_priority_arrives_in_order() {
    let prioritize = load!(PrioritizeTextures, create_mock(c"1.1")).unwrap();
    for count in [0, 1, 256, 257, 1000] {
        let pairs: Vec<_> = (0..count).map(|name| (name, name as f32 / 1000.0)).collect();
        // SAFETY: the mock is current.
        unsafe { prioritize.set(&pairs) };
        assert_eq!(take_calls(), pairs.iter().map(|pair| format!("{pair:?}")).collect::<Vec<_>>());
    }
}

#[derive(VertexLayout)]
#[repr(C)]
struct Skinned {
    position: [i16; 2],
    joints: [u8; 4],
    #[vertex(normalized)]
    normal: [i8; 4],
}

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance, first_location = 3)]
struct Instance {
    position: [f32; 2],
}

#[test]
fn attrib_pointers_set_integer_pointers_and_divisors_and_leave_other_locations() {
    let attributes = load!(AttribPointers, create_mock(c"WebGL 2.0")).unwrap();
    // SAFETY: the mock reads no vertex.
    unsafe {
        attributes.bind_buffer::<Instance>(8);
        attributes.bind_buffer::<Skinned>(100);
    }
    assert_eq!(
        take_calls().join(", "),
        "+3, attrib 3 2 1406 0 8 8, divisor 3 1, +0, integer 0 2 1402 12 100, divisor 0 0, \
         +1, integer 1 4 1401 12 104, divisor 1 0, +2, attrib 2 4 1400 1 12 108, divisor 2 0",
    );
}

#[test]
fn old_contexts_reject_integers_and_instances_before_any_call() {
    let webgl_1 = load!(AttribPointers, create_mock(c"WebGL 1.0")).unwrap();
    assert_eq!(
        webgl_1.check_support::<Skinned>().unwrap_err().to_string(),
        "OpenGL ES 2.0 has no \"glVertexAttribIPointer\"; request OpenGL 3.3, OpenGL ES 3.0 or WebGL 2",
    );
    let opengl_3 = load!(AttribPointers, Mock { flags: Some(0), ..create_mock(c"3.0") }).unwrap();
    assert_eq!(opengl_3.check_support::<Skinned>(), Ok(()));
    // SAFETY: the mock reads no vertex.
    let panic = std::panic::catch_unwind(|| unsafe { opengl_3.bind_buffer::<Instance>(0) });
    let message = panic.unwrap_err().downcast::<String>().unwrap();
    assert!(
        message.starts_with("can't bind `Instance`: OpenGL 3.0 has no \"glVertexAttribDivisor\"")
    );
    assert_eq!(take_calls(), [""; 0]);
}

#[test]
#[cfg(feature = "libraries")]
fn half_floats_need_version_3() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [half::f16; 2],
    }
    let mock = create_mock(c"2.1");
    let error = load!(AttribPointers, mock).unwrap().check_support::<Vertex>().unwrap_err();
    let message = "`position` has `f16` components, but OpenGL 2.1 has no half floats; use `f32`";
    assert_eq!(error.to_string(), message);
    let arrays = load!(ArrayPointers, mock).unwrap();
    // SAFETY: the mock reads no vertex.
    assert_eq!(unsafe { arrays.bind_buffer::<Vertex>(0) }, Err(error));
}

#[test]
fn array_pointers_bind_the_fields_that_have_a_role() {
    let arrays = load!(ArrayPointers, create_mock(c"OpenGL ES-CM 1.1")).unwrap();
    // SAFETY: the mock reads no vertex.
    unsafe { arrays.bind_buffer::<Skinned>(100) }.unwrap();
    assert_eq!(
        take_calls().join(", "),
        "-8078, -8076, +8074, vertex 2 1402 12 100, +8075, normal 1400 12 108",
    );
}

#[test]
fn array_pointers_reject_what_the_fixed_function_calls_would_misread() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Quantized {
        position: [f32; 2],
        #[vertex(normalized)]
        uv: [i16; 2],
    }
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Voxel(u32);

    let arrays = load!(ArrayPointers, create_mock(c"2.1")).unwrap();
    // SAFETY: the mock reads no vertex.
    unsafe {
        let error = arrays.bind_buffer::<Quantized>(0).unwrap_err();
        assert!(matches!(error, Error::UnsupportedType { field: "uv", role: Role::TexCoord, .. }));
        assert_eq!(arrays.bind_buffer::<Voxel>(0), Err(Error::NoPosition("Voxel")));
        assert_eq!(arrays.bind_buffer::<Instance>(0), Err(Error::NoPosition("Instance")));
    }
    assert_eq!(take_calls(), [""; 0]);
}
