//! Visuals and framebuffer configurations (sections 3.3.3 and 3.4.2 of GLX 1.4).

use std::cmp::Reverse;
use std::ffi::c_int;
use std::ptr::null_mut;

use gl_runtime::frontend::lock;
use gl_runtime::limits::{ACCUM_BITS, MAX_SIZE};
use gl_runtime_capi::read_attribute_list;

use super::constants::*;
use super::error::{Request, run_request};
use super::state::{FbConfig, STATE};
use crate::attributes::Criterion::*;
use crate::attributes::{ConfigRequest, DONT_CARE, SelectionRules};
use crate::config::{CHANNEL_BITS, Config};
use crate::x11::Connection;
use crate::x11::xlib::{Display, XVisualInfo, get_visual_info};

/// Table 3.4.
const SELECTION_RULES: SelectionRules = &[
    (FBCONFIG_ID, Exact, DONT_CARE),
    (BUFFER_SIZE, AtLeast, 0),
    (LEVEL, Exact, 0),
    (DOUBLEBUFFER, Exact, DONT_CARE),
    (STEREO, Exact, 0),
    (AUX_BUFFERS, AtLeast, 0),
    (RED_SIZE, AtLeast, 0),
    (GREEN_SIZE, AtLeast, 0),
    (BLUE_SIZE, AtLeast, 0),
    (ALPHA_SIZE, AtLeast, 0),
    (DEPTH_SIZE, AtLeast, 0),
    (STENCIL_SIZE, AtLeast, 0),
    (ACCUM_RED_SIZE, AtLeast, 0),
    (ACCUM_GREEN_SIZE, AtLeast, 0),
    (ACCUM_BLUE_SIZE, AtLeast, 0),
    (ACCUM_ALPHA_SIZE, AtLeast, 0),
    (SAMPLE_BUFFERS, AtLeast, 0),
    (SAMPLES, AtLeast, 0),
    (RENDER_TYPE, Mask, RGBA_BIT),
    (DRAWABLE_TYPE, Mask, WINDOW_BIT),
    (X_RENDERABLE, Exact, DONT_CARE),
    (X_VISUAL_TYPE, Exact, DONT_CARE),
    (CONFIG_CAVEAT, Exact, DONT_CARE),
    (TRANSPARENT_TYPE, Exact, NONE),
    (TRANSPARENT_INDEX_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_RED_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_GREEN_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_BLUE_VALUE, Ignored, DONT_CARE),
    (TRANSPARENT_ALPHA_VALUE, Ignored, DONT_CARE),
    (MAX_PBUFFER_WIDTH, Ignored, 0),
    (MAX_PBUFFER_HEIGHT, Ignored, 0),
    (MAX_PBUFFER_PIXELS, Ignored, 0),
    (VISUAL_ID, Ignored, 0),
    (SCREEN, Ignored, 0),
    // Not an attribute of `glXChooseFBConfig`, but programs pass it.
    (RGBA, Ignored, 0),
];

impl FbConfig {
    fn get_attribute(&self, name: i32) -> Option<i32> {
        let config = self.config;
        Some(match name {
            FBCONFIG_ID => self.id,
            VISUAL_ID => self.visual.id as i32,
            SCREEN => self.screen,
            BUFFER_SIZE => config.get_color_bits(),
            RED_SIZE | GREEN_SIZE | BLUE_SIZE => CHANNEL_BITS,
            ALPHA_SIZE => config.alpha_bits,
            DEPTH_SIZE => config.depth_bits,
            STENCIL_SIZE => config.stencil_bits,
            ACCUM_RED_SIZE..=ACCUM_ALPHA_SIZE => ACCUM_BITS as i32,
            DOUBLEBUFFER => config.is_double_buffered.into(),
            SAMPLES => config.sample_count,
            SAMPLE_BUFFERS => (config.sample_count > 0).into(),
            USE_GL | RGBA | X_RENDERABLE => 1,
            LEVEL | STEREO | AUX_BUFFERS | TRANSPARENT_INDEX_VALUE..=TRANSPARENT_ALPHA_VALUE => 0,
            RENDER_TYPE => RGBA_BIT,
            DRAWABLE_TYPE => WINDOW_BIT | PIXMAP_BIT | PBUFFER_BIT,
            X_VISUAL_TYPE => TRUE_COLOR,
            CONFIG_CAVEAT | TRANSPARENT_TYPE => NONE,
            MAX_PBUFFER_WIDTH | MAX_PBUFFER_HEIGHT => MAX_SIZE as i32,
            MAX_PBUFFER_PIXELS => (MAX_SIZE * MAX_SIZE) as i32,
            _ => return None,
        })
    }
}

/// Returns the configs of a screen. `glXChooseVisual` identifies a config only by its visual, so
/// each gets its own while visuals last. A last config has a 32-bit visual, for translucent windows.
fn list_configs(connection: &Connection, screen: c_int) -> Vec<&'static FbConfig> {
    let visuals = connection.list_visuals(screen as usize);
    let opaque_visuals = visuals.iter().filter(|visual| visual.depth == visuals[0].depth);
    let translucent_visual =
        visuals.iter().find(|visual| visual.depth == 32 && visuals[0].depth != 32);
    let pairs = Config::list().into_iter().zip(opaque_visuals.cycle());
    let pairs = pairs.chain(translucent_visual.map(|visual| (Config::DEFAULT, visual)));

    let allocated = &mut lock(&STATE).configs;
    let mut intern = |config: FbConfig| {
        allocated.iter().copied().find(|known| **known == config).unwrap_or_else(|| {
            allocated.push(Box::leak(Box::new(config)));
            allocated[allocated.len() - 1]
        })
    };
    (1..)
        .zip(pairs)
        .map(|(id, (config, &visual))| intern(FbConfig { id, screen, visual, config }))
        .collect()
}

/// Returns the config of a visual, or `None` if the visual cannot be presented to.
pub fn find_visual_config(
    connection: &Connection,
    screen: c_int,
    visual_id: u32,
) -> Option<&'static FbConfig> {
    let configs = list_configs(connection, screen);
    configs.iter().copied().find(|config| config.visual.id == visual_id).or_else(|| {
        let is_supported =
            connection.list_visuals(screen as usize).iter().any(|visual| visual.id == visual_id);
        configs.first().copied().filter(|_| is_supported)
    })
}

/// Returns the matching configs, best first, or none if an attribute is unknown.
fn choose_configs(
    mut configs: Vec<&'static FbConfig>,
    attributes: &[(i32, i32)],
) -> Vec<&'static FbConfig> {
    // As in Mesa, an attribute of an unsupported extension is harmless if it asks for nothing.
    let is_known = |name| SELECTION_RULES.iter().any(|rule| rule.0 == name);
    let mut attributes = attributes.to_vec();
    attributes.retain(|&(name, value)| is_known(name) || !matches!(value, 0 | DONT_CARE));
    let Some(request) = ConfigRequest::new(SELECTION_RULES, FBCONFIG_ID, &attributes) else {
        return Vec::new();
    };
    configs.retain(|config| request.matches(|name| config.get_attribute(name).unwrap_or(0)));
    configs.sort_by_key(|fb_config| {
        let config = fb_config.config;
        let channels = [RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE];
        let color_bits = request
            .sum_requested_bits(&channels, |name| fb_config.get_attribute(name).unwrap_or(0));
        // No depth buffer is best if none was requested, and otherwise the deepest.
        let depth_order = (config.depth_bits != 0, Reverse(config.depth_bits));
        (
            Reverse(color_bits),
            config.get_color_bits(),
            config.is_double_buffered,
            config.sample_count,
            depth_order,
            config.stencil_bits,
        )
    });
    configs
}

/// Returns an array for `XFree`, or null if it would be empty.
fn allocate_array(
    configs: &[&'static FbConfig],
    count: Option<&mut c_int>,
) -> *mut &'static FbConfig {
    let array: *mut &FbConfig = if configs.is_empty() {
        null_mut()
    } else {
        // SAFETY: `malloc` has no preconditions.
        unsafe { libc::malloc(size_of_val(configs)) }.cast()
    };
    if !array.is_null() {
        // SAFETY: the new allocation has the size of `configs`.
        unsafe { array.copy_from_nonoverlapping(configs.as_ptr(), configs.len()) };
    }
    if let Some(count) = count {
        *count = if array.is_null() { 0 } else { configs.len() as c_int };
    }
    array
}

pub unsafe extern "C" fn glXGetFBConfigs(
    display: *mut Display,
    screen: c_int,
    count: Option<&mut c_int>,
) -> *mut &'static FbConfig {
    // SAFETY: `display` is open.
    let configs = unsafe {
        run_request(display, Request::GetFBConfigs, |connection| {
            Ok(list_configs(connection, screen))
        })
    };
    allocate_array(&configs, count)
}

pub unsafe extern "C" fn glXChooseFBConfig(
    display: *mut Display,
    screen: c_int,
    list: *const c_int,
    count: Option<&mut c_int>,
) -> *mut &'static FbConfig {
    // SAFETY: `display` is open, and `list` is null or an attribute list.
    let configs = unsafe {
        let attributes: Vec<_> = read_attribute_list(list, 0).collect();
        run_request(display, Request::GetFBConfigs, |connection| {
            Ok(choose_configs(list_configs(connection, screen), &attributes))
        })
    };
    allocate_array(&configs, count)
}

pub extern "C" fn glXGetFBConfigAttrib(
    _display: *mut Display,
    config: &FbConfig,
    name: c_int,
    value: &mut c_int,
) -> c_int {
    config.get_attribute(name).map(|attribute| *value = attribute).map_or(BAD_ATTRIBUTE, |()| 0)
}

pub unsafe extern "C" fn glXGetVisualFromFBConfig(
    display: *mut Display,
    config: &FbConfig,
) -> *mut XVisualInfo {
    // SAFETY: `display` is open.
    unsafe { get_visual_info(display, config.visual.id) }
}

pub unsafe extern "C" fn glXChooseVisual(
    display: *mut Display,
    screen: c_int,
    list: *const c_int,
) -> *mut XVisualInfo {
    // Without `GLX_RGBA` the request is for color indices, and without `GLX_DOUBLEBUFFER` for one buffer.
    let (mut attributes, mut next) =
        (vec![(RENDER_TYPE, COLOR_INDEX_BIT), (DOUBLEBUFFER, 0)], list);
    let mut read_next = || {
        // SAFETY: `list` is null, or has names, the values of those that are not boolean, and a 0.
        let element = unsafe { next.as_ref() }.copied().unwrap_or(0);
        next = next.wrapping_add(1);
        element
    };
    loop {
        attributes.push(match read_next() {
            0 => break,
            USE_GL => continue,
            RGBA => (RENDER_TYPE, RGBA_BIT),
            name @ (DOUBLEBUFFER | STEREO) => (name, 1),
            name => (name, read_next()),
        });
    }
    let choose = |connection: &Connection| {
        let all = list_configs(connection, screen);
        let mut configs = all.clone();
        // A visual that several configs share identifies only the first of them.
        configs.retain(|&config| {
            all.iter().find(|first| first.visual == config.visual) == Some(&config)
        });
        choose_configs(configs, &attributes).first().copied()
    };
    // SAFETY: `display` is open.
    unsafe {
        let config =
            run_request(display, Request::GetVisualConfigs, |connection| Ok(choose(connection)));
        config.map_or(null_mut(), |config| get_visual_info(display, config.visual.id))
    }
}

pub unsafe extern "C" fn glXGetConfig(
    display: *mut Display,
    visual: &XVisualInfo,
    name: c_int,
    value: &mut c_int,
) -> c_int {
    let find =
        |connection: &_| find_visual_config(connection, visual.screen, visual.visual_id as u32);
    // SAFETY: `display` is open.
    match unsafe {
        run_request(display, Request::GetVisualConfigs, |connection| Ok(find(connection)))
    } {
        Some(config) => glXGetFBConfigAttrib(display, config, name, value),
        None if name == USE_GL => {
            *value = 0;
            0
        }
        None => BAD_VISUAL,
    }
}
