//! Parses the arguments of a script's line, and calls its command.
//!
//! | Argument | Meaning |
//! |---|---|
//! | `0.5`, `BLEND`, `FOG_BIT+HINT_BIT` | a number |
//! | `name` | the last name that a `Gen*` command returned |
//! | `1 2 3`, `[ 1 2 3 ]`, `null` | an input array; the last argument needs no brackets |
//! | `noise SEED`, `noise SEED LOW HIGH` | a random input array |
//! | `?`, `?100` | an output array, of which 18 or 100 elements are observed |
//! | `offset 16` | an offset into a buffer object, instead of a `void` array |
//!
//! A `void` array has the last type that the line names; the name may stand just before it. An array
//! of pointers has four elements, which are 32 bytes apart in such an array.

use super::memory::{Memory, is_type};
use gl_layout::osmesa::Gl;
use gl_layout::osmesa::constants::*;
use std::collections::HashMap;
use std::ffi::c_void;
use std::iter::{Peekable, from_fn, repeat_with};
use std::str::SplitWhitespace;
use std::sync::LazyLock;

/// An index into the client's arrays, and the number of elements to observe.
pub type Output = (usize, usize);

/// The state that arguments refer to.
#[derive(Default)]
pub struct ClientMemory {
    pub line_number: usize,
    pub last_name: f64,
    /// Each array, with the number of the line that created it.
    arrays: Vec<(usize, Memory)>,
}

impl ClientMemory {
    pub fn read_output(&self, (index, count): Output) -> (Vec<f64>, f64) {
        self.arrays[index].1.read_values(count)
    }

    /// Addresses differ between processes, so one is observed as a line number and an offset.
    pub fn locate_address(&self, address: usize) -> Vec<f64> {
        let mut arrays = self.arrays.iter();
        let location = arrays.find_map(|(line, array)| Some([*line, array.find_offset(address)?]));
        location.map_or(vec![address as f64], |location| location.map(|n| n as f64).into())
    }

    fn add_array<T>(&mut self, array: Memory) -> *mut T {
        self.arrays.push_mut((self.line_number, array)).1.as_mut_ptr()
    }
}

pub fn parse_constant(name: &str) -> Option<u32> {
    static VALUES: LazyLock<HashMap<&str, u32>> =
        LazyLock::new(|| CONSTANTS.iter().copied().collect());
    VALUES.get(name).copied()
}

pub struct ArgumentParser<'a> {
    memory: &'a mut ClientMemory,
    words: Peekable<SplitWhitespace<'a>>,
    data_type: u32,
    pub output: Option<Output>,
}

impl<'a> ArgumentParser<'a> {
    pub fn new(memory: &'a mut ClientMemory, text: &'a str) -> Self {
        Self { memory, words: text.split_whitespace().peekable(), data_type: FLOAT, output: None }
    }

    fn parse_number(&mut self) -> Option<f64> {
        let terms = self.words.next().filter(|&word| word != "]")?.split('+');
        let parse_term = |term: &str| -> f64 {
            match parse_constant(term) {
                Some(constant) => {
                    self.data_type = if is_type(constant) { constant } else { self.data_type };
                    constant.into()
                }
                None if term == "name" => self.memory.last_name,
                None => term.parse().unwrap_or_else(|_| panic!("{term} is not a number")),
            }
        };
        Some(terms.map(parse_term).sum())
    }

    fn parse_offset(&mut self) -> Option<*mut c_void> {
        self.words.next_if_eq(&"offset")?;
        Some(std::ptr::without_provenance_mut(self.parse_number()? as usize))
    }

    fn parse_input<T>(&mut self, data_type: u32) -> *const T {
        if let Some(offset) = self.parse_offset() {
            return offset.cast();
        }
        let array = match self.words.next_if(|word| ["null", "noise", "["].contains(word)) {
            Some("null") => return std::ptr::null(),
            Some("noise") => {
                let mut rng = fastrand::Rng::with_seed(self.parse_number().unwrap() as u64);
                let range = Memory::get_range(data_type);
                let [low, high] = range.map(|default| self.parse_number().unwrap_or(default));
                Memory::new_input(data_type, repeat_with(|| low + (high - low) * rng.f64()))
            }
            _ => Memory::new_input(data_type, from_fn(|| self.parse_number())),
        };
        self.memory.add_array(array)
    }

    fn parse_output<T>(&mut self, data_type: u32) -> *mut T {
        if let Some(offset) = self.parse_offset() {
            return offset.cast();
        }
        let count = self.words.next().and_then(|word| word.strip_prefix('?')).expect("an output");
        self.output = Some((self.memory.arrays.len(), count.parse().unwrap_or(18)));
        self.memory.add_array(Memory::new_output(data_type))
    }

    fn parse_data_type(&mut self) -> u32 {
        let name = self.words.next_if(|word| parse_constant(word).is_some());
        name.and_then(parse_constant).unwrap_or(self.data_type)
    }
}

trait Argument {
    fn parse(parser: &mut ArgumentParser) -> Self;
}

trait ReturnValue {
    fn to_number(self) -> Option<f64>;
}

macro_rules! arguments {
    ($parser:ident: $($type:ty => $value:expr,)*) => {$(
        impl Argument for $type {
            #[allow(clippy::unnecessary_cast)]
            fn parse($parser: &mut ArgumentParser) -> Self {
                $value
            }
        }
    )*};
}

macro_rules! numbers {
    ($($type:ident as $wide:ident: $data_type:ident),*) => {$(
        arguments! { parser:
            $type => parser.parse_number().expect("another argument") as $wide as Self,
            *const $type => parser.parse_input($data_type),
            *mut $type => parser.parse_output($data_type),
        }

        impl ReturnValue for $type {
            fn to_number(self) -> Option<f64> {
                Some(self.into())
            }
        }
    )*};
}

numbers!(i8 as i64: BYTE, u8 as i64: UNSIGNED_BYTE, i16 as i64: SHORT, u16 as i64: UNSIGNED_SHORT,
    i32 as i64: INT, u32 as i64: UNSIGNED_INT, f32 as f64: FLOAT, f64 as f64: DOUBLE);

arguments! { parser:
    isize => f64::parse(parser) as Self,
    *const c_void => {
        let data_type = parser.parse_data_type();
        parser.parse_input(data_type)
    },
    *mut c_void => {
        let data_type = parser.parse_data_type();
        parser.parse_output(data_type)
    },
    *mut *mut c_void => parser.parse_output(DOUBLE),
    *const *const c_void => {
        let address = <*const c_void>::parse(parser).expose_provenance() as u64;
        let pointers = (0..4).map(|index| f64::from_bits(address + 32 * index));
        parser.memory.add_array(Memory::new_input(DOUBLE, pointers))
    },
}

impl ReturnValue for () {
    fn to_number(self) -> Option<f64> {
        None
    }
}

/// Strings name the implementation, so only their presence is observed.
impl ReturnValue for *const u8 {
    fn to_number(self) -> Option<f64> {
        Some(f64::from(!self.is_null()))
    }
}

impl ReturnValue for *mut c_void {
    fn to_number(self) -> Option<f64> {
        Some(self.expose_provenance() as f64)
    }
}

macro_rules! dispatch {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        impl ArgumentParser<'_> {
            /// Parses all the arguments of `command`, calls it, and returns its result.
            pub fn call_command(&mut self, gl: &Gl, command: &str) -> Option<f64> {
                match command {
                    $(stringify!($name) => {
                        $(let $argument = <$type>::parse(self);)*
                        assert_eq!(self.words.next(), None, "too many arguments for {command}");
                        // SAFETY: each pointer is null, a buffer offset, or an array that outlives
                        // the context. A script that reads past one crashes only its worker.
                        unsafe { gl.$name($($argument),*) }.to_number()
                    })*
                    _ => panic!("no command is named {command}"),
                }
            }
        }
    };
}

gl_layout::gl_commands!(dispatch);
