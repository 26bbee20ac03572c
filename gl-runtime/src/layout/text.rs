//! String formatting and iteration for `const fn`, which can use neither `format!` nor `for`.

/// A string built at compile time, with a capacity of `N` bytes.
pub struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
    /// Whether a fragment was dropped because it exceeded the capacity.
    pub overflowed: bool,
}

/// Appends a template to a [`Text`], replacing each `{}` with a `&str` or a `usize`.
macro_rules! append {
    ($text:expr, $template:expr $(, $value:expr)* $(,)?) => {
        $text.append($template, &[$($crate::layout::text::Value($value).into_argument()),*])
    };
}
pub(crate) use append;

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Str(&'a str),
    Number(usize),
}

/// Dispatches on the value's type through inherent methods, since trait methods can't be `const`.
pub struct Value<T>(pub T);

impl<'a> Value<&'a str> {
    pub const fn into_argument(self) -> Argument<'a> {
        Argument::Str(self.0)
    }
}

impl Value<usize> {
    pub const fn into_argument(self) -> Argument<'static> {
        Argument::Number(self.0)
    }
}

impl<const N: usize> Text<N> {
    pub const fn new() -> Self {
        Self { bytes: [0; N], len: 0, overflowed: false }
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("only complete UTF-8 strings are appended"),
        }
    }

    pub const fn append(&mut self, template: &str, mut arguments: &[Argument]) {
        let mut template = template.as_bytes();
        let mut index = 0;
        while index < template.len() {
            if let ((before, [b'{', b'}', after @ ..]), [argument, rest @ ..]) =
                (template.split_at(index), arguments)
            {
                self.push_bytes(before);
                match *argument {
                    Argument::Str(text) => self.push_bytes(text.as_bytes()),
                    Argument::Number(number) => self.push_number(number),
                }
                (template, arguments, index) = (after, rest, 0);
            } else {
                index += 1;
            }
        }
        self.push_bytes(template);
    }

    const fn push_bytes(&mut self, bytes: &[u8]) {
        match self.bytes.split_at_mut(self.len).1.split_at_mut_checked(bytes.len()) {
            Some((destination, _)) => {
                destination.copy_from_slice(bytes);
                self.len += bytes.len();
            }
            None => self.overflowed = true,
        }
    }

    const fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push_bytes(&[b'0' + (number % 10) as u8]);
    }
}

pub const fn starts_with(text: &str, prefix: &str) -> bool {
    let (mut text, mut prefix) = (text.as_bytes(), prefix.as_bytes());
    while let ([a, text_rest @ ..], [b, prefix_rest @ ..]) = (text, prefix) {
        if *a != *b {
            return false;
        }
        (text, prefix) = (text_rest, prefix_rest);
    }
    prefix.is_empty()
}

pub const fn is_equal(a: &str, b: &str) -> bool {
    a.len() == b.len() && starts_with(a, b)
}

/// Removes the `r#` of a raw identifier.
pub const fn strip_raw_prefix(name: &str) -> &str {
    if starts_with(name, "r#") { name.split_at(2).1 } else { name }
}

/// `for` over a slice, optionally with the index.
macro_rules! const_for {
    ($index:pat, $item:pat in $slice:expr => $body:block) => {
        let (mut rest, mut next): (&[_], usize) = ($slice, 0);
        while let [item, tail @ ..] = rest {
            let $index = next;
            let $item = item;
            rest = tail;
            next += 1;
            $body
        }
    };
    ($item:pat in $slice:expr => $body:block) => {
        let mut rest: &[_] = $slice;
        while let [item, tail @ ..] = rest {
            let $item = item;
            rest = tail;
            $body
        }
    };
}
pub(crate) use const_for;
