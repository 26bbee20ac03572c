//! Parses randomly mutated files. `RENDER_FUZZ_SECONDS=600` runs for that long, with random seeds.

use std::panic::catch_unwind;
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use fastrand::Rng;

use super::*;

const LIBRARY: &str = "newmtl a\nKd 1 0 0\nKs 1\nNs 9\nd -halo 0.5\nmap_Kd -s 2 2 -bm 1 my skin.png\nnewmtl b\nTr 1\n";
const ELEMENTS: &str = "mtllib a.mtl b.mtl\nvn 0 0 1\nv 2 .5 1 9 0 0\nusemtl a\no x\nf 1/1/1 2/2/1 -1/3 3 4\nusemtl b\nl 1 \\\n2\np 3\n";
const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "9",
    "5121",
    "5125",
    "4294967295",
    "18446744073709551615",
    "-9223372036854775808",
    "1e38",
    "-1.7e308",
    "1e-320",
];
const TOKENS: [&[u8]; 14] = [
    b"\n",
    b"\r",
    b" ",
    b"\\",
    b"/",
    b"#",
    b",",
    b"\"",
    b"\0",
    b"\xFF\xFE",
    b"\xC2\xA0",
    b"nan",
    b".mtl ",
    b"-o",
];

fn mutate_bytes(bytes: &mut Vec<u8>, random: &mut Rng) {
    let start = random.usize(..=bytes.len());
    let end = bytes.len().min(start + random.usize(..40));
    match random.u8(..10) {
        0 => drop(bytes.drain(start..end)),
        1 => bytes.insert(start, random.u8(..)),
        2 => bytes[start..end.min(start + 4)].fill_with(|| random.u8(..)),
        3 => bytes.extend_from_within(start..end),
        4 => drop(bytes.splice(start..start, random.choice(TOKENS).unwrap().to_vec())),
        _ => {
            let is_numeric = |byte: &&u8| byte.is_ascii_digit();
            let start = start + bytes[start..].iter().take_while(|byte| !is_numeric(byte)).count();
            let end = start + bytes[start..].iter().take_while(is_numeric).count();
            bytes.splice(start..end, random.choice(NUMBERS).unwrap().bytes());
        }
    }
}

#[test]
fn a_mutated_file_gives_an_error_or_a_model_within_the_unit_cube() {
    let seconds = std::env::var("RENDER_FUZZ_SECONDS").ok().map(|text| text.parse().unwrap());
    let deadline = Instant::now() + Duration::from_secs(seconds.unwrap_or(0));
    let mut random = if seconds.is_some() { Rng::new() } else { Rng::with_seed(1) };
    let directory = gltf::create_directory();
    let obj = format!("{SQUARE}{FACE}{ELEMENTS}").into_bytes();
    let seeds = [
        ("a.obj", obj.clone()),
        ("a.mtl", LIBRARY.into()),
        ("a.stl", stl::format_text_stl("a").into()),
        ("a.stl", stl::encode_binary_stl("solid", 2, &[0, 0])),
        ("a.gltf", gltf::DOCUMENT.replace(r#""nodes": [0]"#, r#""nodes": [1, 2]"#).into()),
    ];
    let (mut input_count, mut model_count) = (0, 0);
    while input_count < 2000 || Instant::now() < deadline {
        let (name, mut bytes) = random.choice(&seeds).unwrap().clone();
        (0..random.u8(1..5)).for_each(|_| mutate_bytes(&mut bytes, &mut random));
        let result = catch_unwind(|| {
            let model = if name == "a.mtl" {
                directory.write_file(name, &bytes);
                Model::parse(&obj, directory.get_path("a.obj").as_ref())
            } else {
                Model::parse(&bytes, directory.get_path(name).as_ref())
            };
            for vertex in model
                .iter()
                .flat_map(|model| &model.submeshes)
                .flat_map(|submesh| &submesh.vertices)
            {
                assert!(vertex.position.iter().chain(&vertex.normal).all(|x| x.abs() <= 1.001));
            }
            model.is_ok()
        });
        model_count +=
            u32::from(result.unwrap_or_else(|_| panic!("{name}: {:?}", bytes.as_bstr())));
        input_count += 1;
    }
    println!("{input_count} inputs, {model_count} models");
    assert!(model_count > input_count / 4, "only {model_count} inputs were models");
}
