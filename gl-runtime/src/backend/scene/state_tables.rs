//! The values that each piece of state has had while a batch of draws was recorded.

use crate::backend::fragment::{FragmentInputs, FragmentPipeline, TextureUnits};
use crate::backend::geometry::{
    ClipPlanes, GeometryState, Lights, Materials, TexCoords, Transform,
};
use crate::backend::raster::RasterState;

/// The last value is the current one.
pub(super) struct StateTable<T> {
    pub values: Vec<T>,
    /// Whether a draw refers to the last value.
    is_retained: bool,
}

impl<T> Default for StateTable<T> {
    fn default() -> Self {
        Self { values: Vec::new(), is_retained: false }
    }
}

impl<T: Clone> StateTable<T> {
    pub fn set(&mut self, value: T) {
        if !std::mem::take(&mut self.is_retained) {
            self.values.pop();
        }
        self.values.push(value);
    }

    pub fn current(&self) -> &T {
        self.values.last().expect("state is set before it is used")
    }

    /// Keeps the current value, at the index that this returns.
    pub fn retain_current(&mut self) -> u32 {
        self.is_retained = true;
        self.current_index()
    }

    fn current_index(&self) -> u32 {
        (self.values.len() as u32).wrapping_sub(1)
    }
}

macro_rules! state_tables {
    ($($name:ident: $type:ty,)*) => {
        #[derive(Default)]
        pub(super) struct StateTables {
            $(pub $name: StateTable<$type>,)*
        }

        /// The state of one draw: an index into each table.
        #[derive(Clone, Copy)]
        pub(super) struct StateIndices {
            $(pub $name: u32,)*
        }

        impl StateTables {
            pub fn retain_current(&mut self) -> StateIndices {
                StateIndices { $($name: self.$name.retain_current(),)* }
            }

            /// Valid only until state is next set.
            pub fn current_indices(&self) -> StateIndices {
                StateIndices { $($name: self.$name.current_index(),)* }
            }

            pub fn clear(&mut self) {
                $(self.$name.values.clear();)*
            }

            /// Starts empty tables with the current values of `previous`.
            pub fn inherit(&mut self, previous: &Self) {
                $(
                    self.$name.values.extend(previous.$name.values.last().cloned());
                    self.$name.is_retained = false;
                )*
            }
        }
    };
}

state_tables! {
    transform: Transform,
    clip_planes: ClipPlanes,
    lights: Option<Lights>,
    materials: Materials,
    tex_coords: TexCoords,
    raster: RasterState,
    pipeline: FragmentPipeline,
    textures: Option<TextureUnits>,
}

impl StateTables {
    pub fn get_fragment_inputs(&self, pipeline: u32, textures: Option<u32>) -> FragmentInputs {
        let textures = textures.and_then(|index| self.textures.values[index as usize].as_ref());
        self.pipeline.values[pipeline as usize].get_inputs(textures)
    }

    pub fn get_geometry_state(&self, indices: &StateIndices) -> GeometryState<'_> {
        GeometryState {
            transform: &self.transform.values[indices.transform as usize],
            clip_planes: &self.clip_planes.values[indices.clip_planes as usize],
            lights: self.lights.values[indices.lights as usize].as_ref(),
            materials: &self.materials.values[indices.materials as usize],
            tex_coords: &self.tex_coords.values[indices.tex_coords as usize],
            raster: &self.raster.values[indices.raster as usize],
        }
    }
}
