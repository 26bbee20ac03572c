//! A driver's fixed-function pipeline, through `glInterleavedArrays` and through `gl*Pointer`.

use crate::cases::{Case, Visitor, visit_all};
use crate::scene::{
    LIGHT, SHEAR, SIZE, TEXELS, assert_matches_software, create_vertices, flip_rows,
};
use crate::shaders::{BUFFER_OFFSET, fill_buffer};
use gl_layout::egl::{Offscreen, Profile};
use gl_layout::osmesa::{Gl, constants::*};
use gl_runtime::driver::{Api, ArrayPointers, Error, InterleavedArrays, PrioritizeTextures};
use gl_runtime::{Format, VertexLayout, vertex::T2fC4fN3fV3f, vertex_bytes};
use glow::HasContext;

/// A current context, with the scene's state.
struct Driver {
    gl: Gl,
    context: Offscreen,
}

impl Driver {
    fn new(profile: Profile) -> Self {
        let context = Offscreen::new(profile, SIZE).unwrap();
        // SAFETY: the context is current, and each array has the size that its call reads.
        unsafe {
            let gl = Gl::load_with(context.loader());
            println!("driver: {}", gl.get_string(VERSION));
            for mode in [PROJECTION, TEXTURE] {
                gl.MatrixMode(mode);
                gl.LoadMatrixf(SHEAR.as_ptr().cast());
            }
            gl.Lightfv(LIGHT0, POSITION, LIGHT.as_ptr());
            let texels = TEXELS.as_ptr().cast();
            gl.TexImage2D(TEXTURE_2D, 0, RGBA as _, 2, 2, 0, RGBA, UNSIGNED_BYTE, texels);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as _);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as _);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as _);
            for capability in [LIGHTING, LIGHT0, COLOR_MATERIAL, TEXTURE_2D] {
                gl.Enable(capability);
            }
            Self { gl, context }
        }
    }

    /// # Safety
    /// Three vertices are bound.
    unsafe fn draw_and_compare<V: Case>(&self, description: &str) {
        let (gl, size) = (&self.gl, SIZE as i32);
        let mut image = vec![0; 4 * (SIZE * SIZE) as usize];
        // SAFETY: the context is current, and the image has the size that is read.
        unsafe {
            gl.Clear(COLOR_BUFFER_BIT);
            gl.DrawArrays(TRIANGLES, 0, 3);
            gl.ReadPixels(0, 0, size, size, RGBA, UNSIGNED_BYTE, image.as_mut_ptr().cast());
            assert_eq!(gl.GetError(), NO_ERROR, "{description}");
        }
        assert_matches_software::<V>(description, &flip_rows(&image));
    }
}

/// Visits every case with `bind` for client memory, and then with `bind_buffer`.
macro_rules! test_binder {
    ($visitor:ident: $binder:ident $(.$check:ident())?) => {
        struct $visitor(Driver, glow::Context);
        impl Visitor for $visitor {
            fn visit<V: Case>(&mut self) {
                let (Self(driver, glow), vertices) = (self, create_vertices::<V>());
                // SAFETY: the context is current, and each binding has its three vertices.
                unsafe {
                    let binder = $binder::load(driver.context.loader()).unwrap();
                    binder.bind(&vertices)$(.$check())?;
                    driver.draw_and_compare::<V>(concat!(stringify!($binder), " in memory"));

                    fill_buffer(glow, vertex_bytes(&vertices));
                    binder.bind_buffer::<V>(BUFFER_OFFSET)$(.$check())?;
                    driver.draw_and_compare::<V>(concat!(stringify!($binder), " in a buffer"));
                    glow.bind_buffer(glow::ARRAY_BUFFER, None);
                }
            }
        }
        let driver = Driver::new(Profile::Compatibility);
        // SAFETY: the context is current.
        let glow = unsafe { glow::Context::from_loader_function_cstr(driver.context.loader()) };
        visit_all(&mut $visitor(driver, glow));
    };
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn interleaved_arrays() {
    test_binder!(InterleavedVisitor: InterleavedArrays);
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn array_pointers() {
    test_binder!(PointerVisitor: ArrayPointers.unwrap());
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn array_pointers_on_es_1() {
    struct Es1(Driver);
    impl Visitor for Es1 {
        fn visit<V: Case>(&mut self) {
            let (driver, vertices) = (&self.0, create_vertices::<V>());
            // SAFETY: the context is current, and the binding has its three vertices.
            unsafe {
                let bound = ArrayPointers::load(driver.context.loader()).unwrap().bind(&vertices);
                if matches!(V::FORMAT, Format::C3F_V3F | Format::T2F_C3F_V3F) {
                    assert_eq!(bound, Err(Error::ThreeComponentColor(V::FORMAT)));
                    driver.gl.ColorPointer(3, FLOAT, 0, vertices.as_ptr().cast());
                    assert_eq!(driver.gl.GetError(), INVALID_VALUE);
                } else {
                    bound.unwrap();
                    driver.draw_and_compare::<V>("OpenGL ES 1");
                }
            }
        }
    }
    visit_all(&mut Es1(Driver::new(Profile::Es(1))));
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn priorities_reach_the_driver() {
    let Driver { gl, context } = &Driver::new(Profile::Compatibility);
    let priorities: Vec<_> = (1..=512).map(|name| (name, name as f32 / 512.0)).collect();
    // SAFETY: the context is current, and the query writes one value.
    unsafe {
        priorities.iter().for_each(|(name, _)| gl.BindTexture(TEXTURE_2D, *name));
        PrioritizeTextures::load(context.loader()).unwrap().set(&priorities);
        for (name, priority) in priorities {
            let mut stored = 0.0;
            gl.BindTexture(TEXTURE_2D, name);
            gl.GetTexParameterfv(TEXTURE_2D, TEXTURE_PRIORITY, &raw mut stored);
            assert_eq!(stored, priority);
        }
    }
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn other_contexts_are_rejected_though_the_loader_finds_the_name() {
    for (profile, api) in [(Profile::Core, Api::Core), (Profile::Es(3), Api::Es)] {
        let offscreen = Offscreen::new(profile, SIZE).unwrap();
        assert!(!offscreen.loader()(c"glInterleavedArrays").is_null());
        // SAFETY: the context is current.
        unsafe {
            let error = InterleavedArrays::load(offscreen.loader()).unwrap_err();
            assert!(matches!(error, Error::Unsupported { context, .. } if context.api == api));
            assert_eq!(Gl::load_with(offscreen.loader()).GetError(), NO_ERROR);
        }
    }
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn array_pointers_bind_a_position_first_struct() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [f32; 3],
        joints: [u16; 4],
        #[vertex(normalized)]
        normal: [i16; 4],
        color: [f32; 4],
        uv: [f32; 2],
    }
    let vertices = create_vertices::<T2fC4fN3fV3f>().map(|twin| {
        let [x, y, z] = twin.normal.map(|value| (value * 32767.0) as i16);
        let (position, color, uv) = (twin.position, twin.color, twin.tex_coord);
        Vertex { position, joints: [!0; 4], normal: [x, y, z, -1], color, uv }
    });
    for profile in [Profile::Compatibility, Profile::Es(1)] {
        let driver = Driver::new(profile);
        // SAFETY: the context is current, and the binding has its three vertices.
        unsafe {
            ArrayPointers::load(driver.context.loader()).unwrap().bind(&vertices).unwrap();
            driver.draw_and_compare::<T2fC4fN3fV3f>("position first");
        }
    }
}
