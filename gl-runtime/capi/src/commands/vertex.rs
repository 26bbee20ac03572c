//! Vertices, current values and raster positions, in every size and type.

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::limits::MAX_TEXTURE_UNITS;
use gl_runtime::{Component, Context, Mode};

use crate::convert::read;
use crate::error::{ApiError, ApiResult};
use crate::exact::ExactConversion;

/// A heading has the function to call, how components convert for it, the name of the texture unit
/// parameter if there is one, and the names of the components. Each row
/// has the entry point that takes them one by one, the one that takes a pointer, and their type.
macro_rules! families {
    (@rows $others:tt $({
        $kind:ident ($call:path) [$($target:ident)?] $convert:ident [$($argument:ident)*] $name:ident $vector:ident $type:ty
    })*) => {
        families! { @all $others $(
            $kind fn $name(gl $(, $target: u32)? $(, $argument: $type)*) {
                $call(gl, $(parse_texture_unit($target)?,)? [$($argument.$convert()),*])
            }
            $kind fn $vector(gl $(, $target: u32)?, vector: *const $type) {
                // SAFETY: the array has one component for each parameter of the scalar variant.
                let [$($argument),*] = unsafe { read(vector) };
                $call(gl, $(parse_texture_unit($target)?,)? [$($argument.$convert()),*])
            }
        )* }
    };
    (@all { $($others:tt)* } $($functions:tt)*) => {
        entry_points! { $($others)* $($functions)* }
    };
    ($others:tt $($kind:ident $call:path => $convert:ident $target:tt $arguments:tt {
        $($name:ident $vector:ident $type:ty,)*
    })*) => {
        families! { @rows $others $($({ $kind ($call) $target $convert $arguments $name $vector $type })*)* }
    };
}

families! {
    {
        per_primitive fn glBegin(gl, mode: u32) { gl.begin_unguarded(parse_enum!(mode, Mode)?) }
        per_primitive fn glEnd(gl) { gl.end() }
        compiled_in_begin_end fn glEdgeFlag(gl, flag: u8) { gl.edge_flag(flag != 0) }
        compiled_in_begin_end fn glEdgeFlagv(gl, flag: *const u8) {
            // SAFETY: `flag` points to one boolean.
            unsafe { gl.edge_flag(*flag != 0) };
        }
        compiled fn glRects(gl, x1: i16, y1: i16, x2: i16, y2: i16) { rect(gl, [x1, y1], [x2, y2]) }
        compiled fn glRectsv(gl, a: *const i16, b: *const i16) {
            // SAFETY: `a` and `b` each have 2 coordinates.
            unsafe { rect(gl, read(a), read(b)) };
        }
        compiled fn glRecti(gl, x1: i32, y1: i32, x2: i32, y2: i32) { rect(gl, [x1, y1], [x2, y2]) }
        compiled fn glRectiv(gl, a: *const i32, b: *const i32) {
            // SAFETY: `a` and `b` each have 2 coordinates.
            unsafe { rect(gl, read(a), read(b)) };
        }
        compiled fn glRectf(gl, x1: f32, y1: f32, x2: f32, y2: f32) { rect(gl, [x1, y1], [x2, y2]) }
        compiled fn glRectfv(gl, a: *const f32, b: *const f32) {
            // SAFETY: `a` and `b` each have 2 coordinates.
            unsafe { rect(gl, read(a), read(b)) };
        }
        compiled fn glRectd(gl, x1: f64, y1: f64, x2: f64, y2: f64) { rect(gl, [x1, y1], [x2, y2]) }
        compiled fn glRectdv(gl, a: *const f64, b: *const f64) {
            // SAFETY: `a` and `b` each have 2 coordinates.
            unsafe { rect(gl, read(a), read(b)) };
        }
    }
    per_vertex Context::vertex => to_float [] [x y] {
        glVertex2s glVertex2sv i16, glVertex2i glVertex2iv i32, glVertex2f glVertex2fv f32,
        glVertex2d glVertex2dv f64,
    }
    per_vertex Context::vertex => to_float [] [x y z] {
        glVertex3s glVertex3sv i16, glVertex3i glVertex3iv i32, glVertex3f glVertex3fv f32,
        glVertex3d glVertex3dv f64,
    }
    per_vertex Context::vertex => to_float [] [x y z w] {
        glVertex4s glVertex4sv i16, glVertex4i glVertex4iv i32, glVertex4f glVertex4fv f32,
        glVertex4d glVertex4dv f64,
    }
    per_vertex Context::color => to_normalized [] [r g b] {
        glColor3b glColor3bv i8, glColor3ub glColor3ubv u8, glColor3s glColor3sv i16,
        glColor3us glColor3usv u16, glColor3i glColor3iv i32, glColor3ui glColor3uiv u32,
        glColor3f glColor3fv f32, glColor3d glColor3dv f64,
    }
    per_vertex Context::color => to_normalized [] [r g b a] {
        glColor4b glColor4bv i8, glColor4ub glColor4ubv u8, glColor4s glColor4sv i16,
        glColor4us glColor4usv u16, glColor4i glColor4iv i32, glColor4ui glColor4uiv u32,
        glColor4f glColor4fv f32, glColor4d glColor4dv f64,
    }
    per_vertex Context::normal => to_normalized [] [x y z] {
        glNormal3b glNormal3bv i8, glNormal3s glNormal3sv i16, glNormal3i glNormal3iv i32,
        glNormal3f glNormal3fv f32, glNormal3d glNormal3dv f64,
    }
    per_vertex Context::tex_coord => to_float [] [s] {
        glTexCoord1s glTexCoord1sv i16, glTexCoord1i glTexCoord1iv i32,
        glTexCoord1f glTexCoord1fv f32, glTexCoord1d glTexCoord1dv f64,
    }
    per_vertex Context::tex_coord => to_float [] [s t] {
        glTexCoord2s glTexCoord2sv i16, glTexCoord2i glTexCoord2iv i32,
        glTexCoord2f glTexCoord2fv f32, glTexCoord2d glTexCoord2dv f64,
    }
    per_vertex Context::tex_coord => to_float [] [s t r] {
        glTexCoord3s glTexCoord3sv i16, glTexCoord3i glTexCoord3iv i32,
        glTexCoord3f glTexCoord3fv f32, glTexCoord3d glTexCoord3dv f64,
    }
    per_vertex Context::tex_coord => to_float [] [s t r q] {
        glTexCoord4s glTexCoord4sv i16, glTexCoord4i glTexCoord4iv i32,
        glTexCoord4f glTexCoord4fv f32, glTexCoord4d glTexCoord4dv f64,
    }
    per_vertex multi_tex_coord => to_float [target] [s] {
        glMultiTexCoord1s glMultiTexCoord1sv i16, glMultiTexCoord1i glMultiTexCoord1iv i32,
        glMultiTexCoord1f glMultiTexCoord1fv f32, glMultiTexCoord1d glMultiTexCoord1dv f64,
    }
    per_vertex multi_tex_coord => to_float [target] [s t] {
        glMultiTexCoord2s glMultiTexCoord2sv i16, glMultiTexCoord2i glMultiTexCoord2iv i32,
        glMultiTexCoord2f glMultiTexCoord2fv f32, glMultiTexCoord2d glMultiTexCoord2dv f64,
    }
    per_vertex multi_tex_coord => to_float [target] [s t r] {
        glMultiTexCoord3s glMultiTexCoord3sv i16, glMultiTexCoord3i glMultiTexCoord3iv i32,
        glMultiTexCoord3f glMultiTexCoord3fv f32, glMultiTexCoord3d glMultiTexCoord3dv f64,
    }
    per_vertex multi_tex_coord => to_float [target] [s t r q] {
        glMultiTexCoord4s glMultiTexCoord4sv i16, glMultiTexCoord4i glMultiTexCoord4iv i32,
        glMultiTexCoord4f glMultiTexCoord4fv f32, glMultiTexCoord4d glMultiTexCoord4dv f64,
    }
    per_vertex Context::secondary_color => to_normalized [] [r g b] {
        glSecondaryColor3b glSecondaryColor3bv i8, glSecondaryColor3ub glSecondaryColor3ubv u8,
        glSecondaryColor3s glSecondaryColor3sv i16, glSecondaryColor3us glSecondaryColor3usv u16,
        glSecondaryColor3i glSecondaryColor3iv i32, glSecondaryColor3ui glSecondaryColor3uiv u32,
        glSecondaryColor3f glSecondaryColor3fv f32, glSecondaryColor3d glSecondaryColor3dv f64,
    }
    per_vertex fog_coord => to_float [] [coordinate] {
        glFogCoordf glFogCoordfv f32, glFogCoordd glFogCoorddv f64,
    }
    compiled_in_begin_end index => value [] [c] {
        glIndexub glIndexubv u8, glIndexs glIndexsv i16, glIndexi glIndexiv i32,
        glIndexf glIndexfv f32, glIndexd glIndexdv f64,
    }
    compiled_in_begin_end eval_coord1 => value [] [u] {
        glEvalCoord1f glEvalCoord1fv f32, glEvalCoord1d glEvalCoord1dv f64,
    }
    compiled_in_begin_end eval_coord2 => value [] [u v] {
        glEvalCoord2f glEvalCoord2fv f32, glEvalCoord2d glEvalCoord2dv f64,
    }
    compiled Context::raster_pos => value [] [x y] {
        glRasterPos2s glRasterPos2sv i16, glRasterPos2i glRasterPos2iv i32,
        glRasterPos2f glRasterPos2fv f32, glRasterPos2d glRasterPos2dv f64,
    }
    compiled Context::raster_pos => value [] [x y z] {
        glRasterPos3s glRasterPos3sv i16, glRasterPos3i glRasterPos3iv i32,
        glRasterPos3f glRasterPos3fv f32, glRasterPos3d glRasterPos3dv f64,
    }
    compiled Context::raster_pos => value [] [x y z w] {
        glRasterPos4s glRasterPos4sv i16, glRasterPos4i glRasterPos4iv i32,
        glRasterPos4f glRasterPos4fv f32, glRasterPos4d glRasterPos4dv f64,
    }
    compiled Context::window_pos => value [] [x y] {
        glWindowPos2s glWindowPos2sv i16, glWindowPos2i glWindowPos2iv i32,
        glWindowPos2f glWindowPos2fv f32, glWindowPos2d glWindowPos2dv f64,
    }
    compiled Context::window_pos => value [] [x y z] {
        glWindowPos3s glWindowPos3sv i16, glWindowPos3i glWindowPos3iv i32,
        glWindowPos3f glWindowPos3fv f32, glWindowPos3d glWindowPos3dv f64,
    }
}

#[inline(always)]
fn parse_texture_unit(target: u32) -> ApiResult<usize> {
    let unit = target.wrapping_sub(gl::TEXTURE0) as usize;
    if unit < MAX_TEXTURE_UNITS { Ok(unit) } else { Err(ApiError::invalid_enum("target", target)) }
}

#[inline(always)]
fn multi_tex_coord<const N: usize>(gl: &mut Context, unit: usize, coordinates: [f32; N]) {
    gl.multi_tex_coord(unit, coordinates).expect("`unit` has been checked");
}

#[inline(always)]
fn fog_coord(gl: &mut Context, [coordinate]: [f32; 1]) {
    gl.fog_coord(coordinate);
}

fn index(gl: &mut Context, [index]: [f32; 1]) {
    gl.index(index);
}

fn eval_coord1(gl: &mut Context, [u]: [f32; 1]) {
    gl.eval_coord1(u);
}

fn eval_coord2(gl: &mut Context, [u, v]: [f32; 2]) {
    gl.eval_coord2(u, v);
}

fn rect<T: Component>(gl: &mut Context, [x1, y1]: [T; 2], [x2, y2]: [T; 2]) {
    gl.rect(x1.value(), y1.value(), x2.value(), y2.value());
}
