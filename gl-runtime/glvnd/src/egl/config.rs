//! Configs (section 3.4 of EGL 1.5).

use std::cmp::Reverse;

use gl_runtime::frontend::lock;
use gl_runtime::limits::MAX_SIZE;
use gl_runtime_capi::read_attribute_list;
use khronos_egl::*;

use super::display::{DisplayHandle, STATE};
use super::error::{EglResult, run_boolean};
use crate::attributes::Criterion::*;
use crate::attributes::{ConfigRequest, SelectionRules};
use crate::config::{CHANNEL_BITS, Config};
use crate::surface::MAX_SWAP_INTERVAL as MAX_INTERVAL;

/// An `EGLConfig` is its `EGL_CONFIG_ID`, which counts from 1.
pub type ConfigHandle = usize;

/// X11's `TrueColor` visual class.
const TRUE_COLOR: Int = 4;

/// Table 3.4.
const SELECTION_RULES: SelectionRules = &[
    (CONFIG_ID, Exact, DONT_CARE),
    (BUFFER_SIZE, AtLeast, 0),
    (RED_SIZE, AtLeast, 0),
    (GREEN_SIZE, AtLeast, 0),
    (BLUE_SIZE, AtLeast, 0),
    (LUMINANCE_SIZE, AtLeast, 0),
    (ALPHA_SIZE, AtLeast, 0),
    (ALPHA_MASK_SIZE, AtLeast, 0),
    (BIND_TO_TEXTURE_RGB, Exact, DONT_CARE),
    (BIND_TO_TEXTURE_RGBA, Exact, DONT_CARE),
    (COLOR_BUFFER_TYPE, Exact, RGB_BUFFER),
    (CONFIG_CAVEAT, Exact, DONT_CARE),
    (CONFORMANT, Mask, 0),
    (DEPTH_SIZE, AtLeast, 0),
    (LEVEL, Exact, 0),
    (MATCH_NATIVE_PIXMAP, Ignored, NONE),
    (MAX_SWAP_INTERVAL, Exact, DONT_CARE),
    (MIN_SWAP_INTERVAL, Exact, DONT_CARE),
    (NATIVE_RENDERABLE, Exact, DONT_CARE),
    (NATIVE_VISUAL_TYPE, Exact, DONT_CARE),
    (RENDERABLE_TYPE, Mask, OPENGL_ES_BIT),
    (SAMPLE_BUFFERS, AtLeast, 0),
    (SAMPLES, AtLeast, 0),
    (STENCIL_SIZE, AtLeast, 0),
    (SURFACE_TYPE, Mask, WINDOW_BIT),
    (TRANSPARENT_TYPE, Exact, NONE),
    (TRANSPARENT_RED_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_GREEN_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_BLUE_VALUE, Ignored, DONT_CARE),
    (MAX_PBUFFER_WIDTH, Ignored, 0),
    (MAX_PBUFFER_HEIGHT, Ignored, 0),
    (MAX_PBUFFER_PIXELS, Ignored, 0),
    (NATIVE_VISUAL_ID, Ignored, 0),
];

#[derive(Clone, Copy)]
pub struct EglConfig {
    pub id: Int,
    pub config: Config,
    visual_id: u32,
}

impl EglConfig {
    /// The surface, not the config, decides whether there is a back buffer.
    fn list(display: DisplayHandle) -> EglResult<Vec<Self>> {
        let visual_id = lock(&STATE).get_resources(display)?.visual_id;
        let configs = Config::list().into_iter().filter(|config| config.is_double_buffered);
        Ok((1..).zip(configs).map(|(id, config)| Self { id, config, visual_id }).collect())
    }

    pub fn find(display: DisplayHandle, handle: ConfigHandle) -> EglResult<Self> {
        Self::list(display)?.get(handle.wrapping_sub(1)).copied().ok_or(BAD_CONFIG)
    }

    fn get_attribute(self, name: Int) -> Option<Int> {
        let (config, has_windows) = (self.config, self.visual_id != 0);
        Some(match name {
            CONFIG_ID => self.id,
            BUFFER_SIZE => config.get_color_bits(),
            RED_SIZE | GREEN_SIZE | BLUE_SIZE => CHANNEL_BITS,
            ALPHA_SIZE => config.alpha_bits,
            DEPTH_SIZE => config.depth_bits,
            STENCIL_SIZE => config.stencil_bits,
            SAMPLES => config.sample_count,
            SAMPLE_BUFFERS => (config.sample_count > 0).into(),
            COLOR_BUFFER_TYPE => RGB_BUFFER,
            CONFORMANT => OPENGL_BIT,
            // `EGL_OPENGL_ES_BIT` is the default request, and programs that leave it or pass it go
            // on to bind `EGL_OPENGL_API`. Creating an OpenGL ES context fails.
            RENDERABLE_TYPE => OPENGL_BIT | OPENGL_ES_BIT,
            SURFACE_TYPE if has_windows => PBUFFER_BIT | WINDOW_BIT | PIXMAP_BIT,
            SURFACE_TYPE => PBUFFER_BIT,
            NATIVE_RENDERABLE => has_windows.into(),
            NATIVE_VISUAL_ID => self.visual_id as Int,
            NATIVE_VISUAL_TYPE if has_windows => TRUE_COLOR,
            NATIVE_VISUAL_TYPE | CONFIG_CAVEAT | TRANSPARENT_TYPE => NONE,
            MAX_PBUFFER_WIDTH | MAX_PBUFFER_HEIGHT => MAX_SIZE as Int,
            MAX_PBUFFER_PIXELS => (MAX_SIZE * MAX_SIZE) as Int,
            MAX_SWAP_INTERVAL => MAX_INTERVAL as Int,
            MIN_SWAP_INTERVAL
            | LEVEL
            | LUMINANCE_SIZE
            | ALPHA_MASK_SIZE
            | BIND_TO_TEXTURE_RGB
            | BIND_TO_TEXTURE_RGBA
            | TRANSPARENT_RED_VALUE
            | TRANSPARENT_GREEN_VALUE
            | TRANSPARENT_BLUE_VALUE => 0,
            _ => return None,
        })
    }
}

/// # Safety
///
/// `handles` must be null or writable for `capacity` elements.
unsafe fn write_configs(
    configs: &[EglConfig],
    handles: *mut ConfigHandle,
    capacity: Int,
    count: Option<&mut Int>,
) -> EglResult {
    let count = count.ok_or(BAD_PARAMETER)?;
    *count = configs.len() as Int;
    if !handles.is_null() {
        *count = capacity.clamp(0, *count);
        for (index, config) in configs[..*count as usize].iter().enumerate() {
            // SAFETY: `index` is less than `capacity`.
            unsafe { handles.add(index).write(config.id as ConfigHandle) };
        }
    }
    Ok(())
}

pub unsafe extern "C" fn eglGetConfigs(
    display: DisplayHandle,
    handles: *mut ConfigHandle,
    capacity: Int,
    count: Option<&mut Int>,
) -> Boolean {
    // SAFETY: `handles` is null or has `capacity` elements.
    run_boolean("eglGetConfigs", || unsafe {
        write_configs(&EglConfig::list(display)?, handles, capacity, count)
    })
}

pub unsafe extern "C" fn eglChooseConfig(
    display: DisplayHandle,
    list: *const Int,
    handles: *mut ConfigHandle,
    capacity: Int,
    count: Option<&mut Int>,
) -> Boolean {
    run_boolean("eglChooseConfig", || {
        let mut configs = EglConfig::list(display)?;
        // SAFETY: `list` is null or an attribute list.
        let attributes: Vec<_> = unsafe { read_attribute_list(list, NONE) }.collect();
        let request =
            ConfigRequest::new(SELECTION_RULES, CONFIG_ID, &attributes).ok_or(BAD_ATTRIBUTE)?;
        configs.retain(|config| request.matches(|name| config.get_attribute(name).unwrap_or(0)));
        configs.sort_by_key(|egl_config| {
            let (channels, config) =
                ([RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE], egl_config.config);
            let color_bits = request
                .sum_requested_bits(&channels, |name| egl_config.get_attribute(name).unwrap_or(0));
            (
                Reverse(color_bits),
                config.get_color_bits(),
                config.sample_count,
                config.depth_bits,
                config.stencil_bits,
            )
        });
        // SAFETY: `handles` is null or has `capacity` elements.
        unsafe { write_configs(&configs, handles, capacity, count) }
    })
}

pub extern "C" fn eglGetConfigAttrib(
    display: DisplayHandle,
    handle: ConfigHandle,
    name: Int,
    value: Option<&mut Int>,
) -> Boolean {
    run_boolean("eglGetConfigAttrib", || {
        *value.ok_or(BAD_PARAMETER)? =
            EglConfig::find(display, handle)?.get_attribute(name).ok_or(BAD_ATTRIBUTE)?;
        Ok(())
    })
}
