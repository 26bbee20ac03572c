//! The names of one type of object, and the objects that they refer to.

use std::collections::BTreeMap;
use std::num::NonZero;

/// Declares the public name type of one type of object.
macro_rules! object_name {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub(crate) std::num::NonZero<u32>);

        impl $name {
            /// The name with this OpenGL value, or `None` for 0.
            pub fn from_gl(value: u32) -> Option<Self> {
                std::num::NonZero::new(value).map(Self)
            }

            /// Its OpenGL value, which is never 0.
            pub fn to_gl(self) -> u32 {
                self.0.get()
            }
        }
    };
}
pub(crate) use object_name;

/// A name is first reserved, and gets its object when it is first bound.
#[derive(Debug)]
pub(crate) struct NameTable<T> {
    entries: BTreeMap<NonZero<u32>, Option<T>>,
    /// Names count up, so a stale name does not refer to a new object until they wrap around.
    last_generated: u32,
}

impl<T> Default for NameTable<T> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), last_generated: 0 }
    }
}

impl<T> NameTable<T> {
    /// Reserves and returns an unused name.
    pub fn generate(&mut self) -> NonZero<u32> {
        loop {
            self.last_generated = self.last_generated.wrapping_add(1);
            if let Some(name) = NonZero::new(self.last_generated)
                && !self.entries.contains_key(&name)
            {
                self.reserve(name);
                return name;
            }
        }
    }

    /// Reserves `name` if it is unused, and returns the slot for its object.
    pub fn reserve(&mut self, name: NonZero<u32>) -> &mut Option<T> {
        self.entries.entry(name).or_default()
    }

    pub fn get(&self, name: NonZero<u32>) -> Option<&T> {
        self.entries.get(&name)?.as_ref()
    }

    /// Returns the slot for the object of `name`, or `None` if the name is not reserved.
    pub fn get_slot(&mut self, name: NonZero<u32>) -> Option<&mut Option<T>> {
        self.entries.get_mut(&name)
    }

    /// Frees `name`, and returns its object if it has one.
    pub fn remove(&mut self, name: NonZero<u32>) -> Option<T> {
        self.entries.remove(&name)?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generate_skips_zero_and_reserved_names_when_it_wraps() {
        let mut table = NameTable::<()> { last_generated: u32::MAX - 1, ..NameTable::default() };
        table.reserve(NonZero::<u32>::MIN);
        assert_eq!([table.generate().get(), table.generate().get()], [u32::MAX, 2]);
    }
}
