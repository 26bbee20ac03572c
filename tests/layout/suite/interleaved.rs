//! Structs that `derive(Interleaved)` must accept.

use crate::assert_layout;
use gl_runtime::{Attribute, Interleaved, vertex::*, vertex_bytes};
use std::marker::PhantomData;

#[test]
fn the_predefined_structs() {
    assert_layout!(V2f, V2F, 8, [position]);
    assert_layout!(V3f, V3F, 12, [position]);
    assert_layout!(C4ubV2f, C4UB_V2F, 12, [color, position]);
    assert_layout!(C4ubV3f, C4UB_V3F, 16, [color, position]);
    assert_layout!(C3fV3f, C3F_V3F, 24, [color, position]);
    assert_layout!(N3fV3f, N3F_V3F, 24, [normal, position]);
    assert_layout!(C4fN3fV3f, C4F_N3F_V3F, 40, [color, normal, position]);
    assert_layout!(T2fV3f, T2F_V3F, 20, [tex_coord, position]);
    assert_layout!(T4fV4f, T4F_V4F, 32, [tex_coord, position]);
    assert_layout!(T2fC4ubV3f, T2F_C4UB_V3F, 24, [tex_coord, color, position]);
    assert_layout!(T2fC3fV3f, T2F_C3F_V3F, 32, [tex_coord, color, position]);
    assert_layout!(T2fN3fV3f, T2F_N3F_V3F, 32, [tex_coord, normal, position]);
    assert_layout!(T2fC4fN3fV3f, T2F_C4F_N3F_V3F, 48, [tex_coord, color, normal, position]);
    assert_layout!(T4fC4fN3fV4f, T4F_C4F_N3F_V4F, 60, [tex_coord, color, normal, position]);
}

#[test]
fn every_format_as_a_marked_tuple_struct_made_by_a_macro() {
    macro_rules! check {
        ($($format:ident $stride:literal $($index:tt $role:ident $type:ty),*;)*) => {$({
            #[derive(Interleaved)]
            #[interleaved(format = $format)]
            #[repr(C)]
            struct Vertex($(#[interleaved($role)] $type),*);
            assert_layout!(Vertex, $format, $stride, [$($index),*]);
        })*};
    }
    type F2 = [f32; 2];
    type F3 = [f32; 3];
    type F4 = [f32; 4];
    check! {
        V2F 8 0 position F2;
        V3F 12 0 position F3;
        C4UB_V2F 12 0 color [u8; 4], 1 position F2;
        C4UB_V3F 16 0 color [u8; 4], 1 position F3;
        C3F_V3F 24 0 color F3, 1 position F3;
        N3F_V3F 24 0 normal F3, 1 position F3;
        C4F_N3F_V3F 40 0 color F4, 1 normal F3, 2 position F3;
        T2F_V3F 20 0 tex_coord F2, 1 position F3;
        T4F_V4F 32 0 tex_coord F4, 1 position F4;
        T2F_C4UB_V3F 24 0 tex_coord F2, 1 color [u8; 4], 2 position F3;
        T2F_C3F_V3F 32 0 tex_coord F2, 1 color F3, 2 position F3;
        T2F_N3F_V3F 32 0 tex_coord F2, 1 normal F3, 2 position F3;
        T2F_C4F_N3F_V3F 48 0 tex_coord F2, 1 color F4, 2 normal F3, 3 position F3;
        T4F_C4F_N3F_V4F 60 0 tex_coord F4, 1 color F4, 2 normal F3, 3 position F4;
    }
}

#[test]
fn usual_names() {
    macro_rules! check {
        ($($t:ident $c:ident $n:ident $p:ident;)*) => {$({
            #[derive(Interleaved)]
            #[allow(non_snake_case)]
            #[repr(C)]
            struct Vertex { $t: [f32; 2], $c: [f32; 4], $n: [f32; 3], $p: [f32; 3] }
            assert_layout!(Vertex, T2F_C4F_N3F_V3F, 48, [$t, $c, $n, $p]);
        })*};
    }
    check! {
        uv colour normal pos;
        st rgb norm xyz;
        texcoord rgba nrm position;
        tex_coords col nor vertex_position;
        a_uv a_color a_normal a_pos;
        inTexCoord vColor aNormal Position;
        _uv _color _normal _position;
        r#uv r#color r#normal r#position;
    }
}

#[test]
fn a_mark_overrides_a_name() {
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        #[interleaved(normal)]
        color: [f32; 3],
        position: [f32; 3],
        #[interleaved(skip)]
        uv: [f32; 2],
    }
    assert_layout!(Vertex, N3F_V3F, 32, [color, position]);
}

#[test]
fn transparent_and_aligned_structs() {
    #[derive(Interleaved)]
    #[repr(transparent)]
    struct Point(#[interleaved(position)] [f32; 3], #[interleaved(skip)] PhantomData<String>);
    assert_layout!(Point, V3F, 12, [0]);

    #[derive(Interleaved)]
    #[repr(C)]
    #[repr(align(16))]
    struct Aligned {
        color: [u8; 4],
        position: [f32; 3],
    }
    assert_layout!(Aligned, C4UB_V3F, 16, [color, position]);
}

#[test]
fn fields_removed_by_cfg() {
    #[derive(Interleaved)]
    #[cfg_attr(test, repr(C))]
    struct Vertex {
        #[cfg(not(test))]
        name: String,
        #[cfg_attr(test, interleaved(tex_coord))]
        atlas: [f32; 2],
        #[cfg(not(test))]
        normal: [f32; 3],
        position: [f32; 3],
    }
    assert_layout!(Vertex, T2F_V3F, 20, [atlas, position]);
}

#[test]
fn lengths_that_are_expressions() {
    const fn twice(n: usize) -> usize {
        2 * n
    }
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        uv: [f32; twice(1)],
        color: [u8; size_of::<u32>()],
        position: [f32; Self::N],
        #[interleaved(skip)]
        weights: [f32; if Self::N > 2 { 4 } else { 2 }],
        #[interleaved(skip)]
        joints: [u8; match Self::N {
            3 => 4,
            _ => 8,
        }],
    }
    impl Vertex {
        const N: usize = 3;
    }
    assert_layout!(Vertex, T2F_C4UB_V3F, 44, [uv, color, position]);
}

#[test]
fn skipped_fields_on_both_sides() {
    #[derive(Clone, Copy, bytemuck::NoUninit)]
    #[repr(u8)]
    enum Kind {
        Leaf = 7,
    }
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        #[interleaved(skip)]
        selected: bool,
        #[interleaved(skip)]
        kind: Kind,
        #[interleaved(skip)]
        id: [u8; 2],
        color: [u8; 4],
        position: [f32; 2],
        #[interleaved(skip)]
        time: u64,
    }
    assert_layout!(Vertex, C4UB_V2F, 24, [color, position]);

    let (id, color, position) = ([8, 9], [1, 2, 3, 4], [0.0; 2]);
    let vertex = Vertex { selected: true, kind: Kind::Leaf, id, color, position, time: !0 };
    let expected = [[1, 7, 8, 9, 1, 2, 3, 4], [0; 8], [255; 8]];
    assert_eq!(vertex_bytes(&[vertex]), expected.as_flattened());
}

#[test]
fn user_defined_field_types() {
    #[derive(Attribute)]
    #[repr(transparent)]
    struct Rgba([u8; 4]);
    #[derive(Attribute)]
    #[repr(C)]
    struct Uv {
        u: f32,
        v: f32,
    }
    #[derive(Attribute)]
    #[repr(C)]
    struct Point<T, Space, const N: usize = 2>
    where
        T: Copy,
    {
        head: [T; N],
        z: T,
        space: PhantomData<Space>,
    }
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        uv: Uv,
        color: Rgba,
        position: Point<f32, String>,
        #[interleaved(skip)]
        previous: Point<f32, String>,
    }
    assert_layout!(Vertex, T2F_C4UB_V3F, 36, [uv, color, position]);
}

#[test]
fn combined_with_bytemuck_derives() {
    #[derive(Clone, Copy, Interleaved, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    struct Vertex {
        position: [f32; 2],
    }
    let vertices = [Vertex { position: [1.0, 2.0] }; 2];
    assert_eq!(vertex_bytes(&vertices), bytemuck::cast_slice::<_, u8>(&vertices));
}

#[test]
fn user_items_may_have_the_names_that_the_expansion_uses() {
    #[allow(non_upper_case_globals)]
    const checked: usize = 2;
    #[derive(Interleaved)]
    #[repr(C)]
    struct Fallback {
        position: [f32; checked],
    }
    impl Fallback {
        const LAYOUT: &str = "mine";
    }
    assert_layout!(Fallback, V2F, 8, [position]);
    assert_eq!(Fallback::LAYOUT, "mine");
}
