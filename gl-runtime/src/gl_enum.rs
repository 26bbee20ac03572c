//! The form that every enum of OpenGL constants takes.

/// Declares enums whose discriminants are OpenGL's constants.
macro_rules! gl_enums {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $value:expr,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u32)]
        pub enum $name {
            $($(#[$about])* $variant = $value,)*
        }

        impl $name {
            /// The variant with this OpenGL value, which `as u32` gives back.
            #[inline]
            pub const fn from_gl(value: u32) -> Option<Self> {
                match value {
                    $(_ if value == $value => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    )*};
}
pub(crate) use gl_enums;
