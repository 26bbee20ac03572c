//! The compile-time checker, run on far more structs than could be compiled.

use crate::{SPECIFICATION, find_row};
use gl_runtime::__private::{Fallback, Field, Layout, Probe};
use gl_runtime::{Format, Role};

/// Arrays of 1 to 5 of each type, with their notation in a format's name.
macro_rules! arrays {
    ($($type:ty = $suffix:literal),*) => {
        [$([
            (concat!(1, $suffix), Probe::<[$type; 1]>::FIELD),
            (concat!(2, $suffix), Probe::<[$type; 2]>::FIELD),
            (concat!(3, $suffix), Probe::<[$type; 3]>::FIELD),
            (concat!(4, $suffix), Probe::<[$type; 4]>::FIELD),
            (concat!(5, $suffix), Probe::<[$type; 5]>::FIELD),
        ]),*].concat()
    };
}

/// The offset of each field under `repr(C)`, and the struct's size and alignment.
fn compute_offsets(fields: &[Field], align: usize) -> (Vec<usize>, (usize, usize)) {
    let mut layout = std::alloc::Layout::from_size_align(0, align).unwrap();
    let mut offsets = Vec::new();
    for field in fields {
        let part = std::alloc::Layout::from_size_align(field.size, field.align).unwrap();
        let offset;
        (layout, offset) = layout.extend(part).unwrap();
        offsets.push(offset);
    }
    (offsets, (layout.pad_to_align().size(), layout.align()))
}

fn assert_matches_the_specification(layout: &Layout, offsets: &[usize]) {
    let mut actual = [None; 4];
    for (field, offset) in layout.fields.iter().zip(offsets) {
        if let Some(role) = field.role {
            actual[role as usize] = Some(offset - layout.offset);
        }
    }
    assert_eq!(actual, find_row(layout.format).2, "{layout:#?}");
}

#[test]
fn the_format_table_matches_the_specification() {
    let table = Format::ALL.map(|format| {
        let offsets =
            Role::ALL.map(|role| format.attribute(role).map(|attribute| attribute.offset));
        (format.name(), format as u32, offsets, format.size())
    });
    assert_eq!(table, SPECIFICATION);
}

#[test]
fn exactly_14_combinations_are_accepted() {
    let types = arrays!(
        i8 = "B",
        u8 = "UB",
        i16 = "S",
        u16 = "US",
        i32 = "I",
        u32 = "UI",
        f32 = "F",
        f64 = "D"
    );
    let choices = types.len() + 1;
    let (mut accepted, mut parts, mut fields) = (Vec::new(), Vec::new(), Vec::new());
    for combination in 0..choices.pow(4) {
        parts.clear();
        fields.clear();
        let (mut size, mut align) = (0_usize, 1);
        for (role, letter) in ["T", "C", "N", "V"].into_iter().enumerate() {
            let choice = combination / choices.pow(role as u32) % choices;
            if let Some((notation, field)) = types.get(choice) {
                parts.push((letter, *notation));
                fields.push(field.with_role("", "", role));
                size = size.next_multiple_of(field.align) + field.size;
                align = align.max(field.align);
            }
        }
        let layout =
            Layout::check_interleaved("", "", (size.next_multiple_of(align), align), &fields);
        if layout.error.is_none() {
            let name: Vec<_> =
                parts.iter().map(|(letter, rest)| format!("{letter}{rest}")).collect();
            assert_eq!(name.join("_"), find_row(layout.format).0);
            assert_eq!(layout.size, find_row(layout.format).3);
            assert_matches_the_specification(&layout, &compute_offsets(&fields, 1).0);
            accepted.push(layout.format as u32);
        }
    }
    accepted.sort();
    assert_eq!(accepted, SPECIFICATION.map(|row| row.1));
}

/// Attributes in order, mostly of common types, with skipped fields and unusual alignments among them.
fn generate_fields(random: &mut fastrand::Rng) -> Vec<Field> {
    let common = [
        [Probe::<[f32; 2]>::FIELD, Probe::<[f32; 4]>::FIELD],
        [Probe::<[u8; 4]>::FIELD, Probe::<[f32; 4]>::FIELD],
        [Probe::<[f32; 3]>::FIELD; 2],
        [Probe::<[f32; 3]>::FIELD, Probe::<[f32; 4]>::FIELD],
    ];
    let mut any: Vec<_> =
        arrays!(u8 = "", i16 = "", f32 = "", u64 = "").into_iter().map(|pair| pair.1).collect();
    any.extend([Probe::<[u8; 0]>::FIELD, Probe::<[u64; 0]>::FIELD, Probe::<&u8>::FIELD]);
    any.extend([Probe::<String>::FIELD, Probe::<bool>::FIELD, Probe::<(u8, f32)>::FIELD]);

    let skipped = |random: &mut fastrand::Rng| {
        let count = random.choice([0, 0, 0, 0, 0, 0, 0, 0, 1, 2]).unwrap();
        Vec::from_iter(
            (0..count).map(|_| random.choice(&any).unwrap().named("own", "Own").skipped(false)),
        )
    };
    let mut fields = skipped(random);
    for (role, common) in Role::ALL.into_iter().zip(&common) {
        if role == Role::Position || random.bool() {
            let pool = if random.u8(..8) == 0 { &any[..] } else { common };
            let mut field = *random.choice(pool).unwrap();
            if random.u8(..8) == 0 {
                field.align = 8 << random.u8(..2);
                field.size = field.size.next_multiple_of(field.align);
            }
            fields.push(field.with_role(role.name(), "Type", role as usize));
            fields.extend(skipped(random));
        }
    }
    fields
}

#[test]
fn a_random_struct_is_valid_or_gets_a_suggestion() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let fields = generate_fields(&mut random);
        let (offsets, size_and_align) =
            compute_offsets(&fields, if random.u8(..8) == 0 { 32 } else { 1 });
        let pinned = match random.u8(..10) {
            0 => random.choice(Format::ALL).unwrap().name(),
            1 => "t2f_v3",
            _ => "",
        };
        let layout = Layout::check_interleaved("Vertex", pinned, size_and_align, &fields);
        if let Some(error) = layout.error {
            let (span_index, message) = layout.describe_error(error).unwrap();
            let message = message.as_str();
            assert!(span_index < 2 + fields.len(), "{layout:#?}");
            assert!(message.contains("\nhelp: ") && !message.contains("{}"), "{message}");
            assert!(!message.contains("[u8; 0]"), "{message}");
        } else {
            assert_matches_the_specification(&layout, &offsets);
            assert_eq!(fields.iter().map(|field| field.size).sum::<usize>(), size_and_align.0);
            assert!(pinned.is_empty() || pinned == layout.format.name());
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "only {accepted} were valid");
}

#[test]
fn a_random_vertex_layout_is_valid_or_gets_a_suggestion() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut accepted_count = 0;
    for _ in 0..50_000 {
        let mut fields = generate_fields(&mut random);
        random.shuffle(&mut fields);
        for field in &mut fields {
            *field = match random.u8(..24) {
                0 => field.normalized(),
                1 => field.integer(),
                2 => field.marked(),
                3 => field.at_location(random.u32(..18)),
                4 => field.at_location(u32::MAX),
                5 => Probe::<[[f32; 4]; 4]>::FIELD.named("model", "Matrix"),
                6..12 => Field { is_skipped: false, ..*field },
                _ => *field,
            };
        }
        let (offsets, size_and_align) = compute_offsets(&fields, 1);
        let layout =
            Layout::check_inputs("Vertex", false, random.u32(..12), size_and_align, &fields);
        if let Some(error) = layout.error {
            let (span_index, message) = layout.describe_error(error).unwrap();
            let message = message.as_str();
            assert!(span_index < 2 + fields.len(), "{layout:#?}");
            assert!(message.contains("\nhelp: ") && !message.contains("{}"), "{message}");
            assert!(!message.contains("; 0]"), "{message}");
        } else {
            for (index, _) in fields.iter().enumerate().filter(|(_, field)| !field.is_skipped) {
                assert_eq!(layout.get_input(index, 0).offset, offsets[index]);
            }
            assert_eq!(fields.iter().map(|field| field.size).sum::<usize>(), size_and_align.0);
            accepted_count += 1;
        }
    }
    assert!(accepted_count > 1000, "only {accepted_count} were valid");
}
