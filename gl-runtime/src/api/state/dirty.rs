//! The flags that mark backend state as out of date.

bitflags::bitflags! {
    /// The parts of the renderer's state that are out of date.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) struct Dirty: u32 {
        const TRANSFORM = 0x01;
        const CLIP_PLANES = 0x02;
        const LIGHTING = 0x04;
        const MATERIALS = 0x08;
        const TEX_COORDS = 0x10;
        const RASTER = 0x20;
        const FRAGMENT = 0x40;
        const TEXTURE = 0x80;
        /// The set of vertex attributes that the state reads.
        const USED_ATTRIBS = 0x8000;
        const FRAMEBUFFER = 0x100;
    }
}

impl Dirty {
    /// For tables whose entries name a flag.
    pub const EMPTY: Self = Self::empty();
}
