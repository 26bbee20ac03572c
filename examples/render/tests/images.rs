//! The command line, the camera and the output image.

use image::GenericImageView;

use super::*;

#[test]
fn the_built_in_scene_has_the_requested_size_and_follows_the_camera() {
    let directory = TestDirectory::new();
    let image = directory.render_image(&["--size", "90x50"]).unwrap();
    assert_eq!(image.dimensions(), (90, 50));
    assert_ne!(image, directory.render_image(&["--size", "90x50", "--turn", "40"]).unwrap());
}

#[test]
fn a_model_is_framed_at_any_position_and_scale() {
    let directory = TestDirectory::new();
    let render = |text| directory.render_image(&[&directory.write_file("a.obj", text)]).unwrap();
    let image = render("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    assert_eq!(image, render("v 8192 0 -64\nv 9216 0 -64\nv 8192 1024 -64\nf -3 -2 -1"));
    let is_model = |x, y| get_dominant_channel(&image, x, y) == 0;
    assert!(is_model(20, 36) && !is_model(44, 12));
    assert!((0..64).all(|x| !is_model(x, 0) && !is_model(x, 47)));
}

#[test]
fn a_concave_polygon_keeps_its_notch() {
    let directory = TestDirectory::new();
    let path = directory.write_file("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4");
    let image = directory.render_image(&[&path]).unwrap();
    assert_eq!([24, 41].map(|y| get_dominant_channel(&image, 32, y) == 0), [true, false]);
}

#[test]
fn a_bad_argument_gets_its_rule() {
    for (arguments, rule) in [
        (["--size", "16385x1"], "from 1 to 16384"),
        (["--size", "0x5"], "from 1 to 16384"),
        (["--turn", "nan"], "not a number of degrees"),
        (["-o", "model.obj"], "must end in .png"),
        (["a.obj", "b.obj"], "unexpected argument \"b.obj\""),
    ] {
        let message = TestDirectory::new().render_image(&arguments).unwrap_err();
        assert!(message.contains(rule), "{message}");
    }
}

#[test]
fn an_empty_file_and_an_unknown_format_are_rejected() {
    TestDirectory::new().assert_rejects("a.stl", "", "is empty");
    TestDirectory::new().assert_rejects("a.ply", "ply", "must end in .obj, .stl, .gltf or .glb");
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let directory = TestDirectory::new();
    for (name, text) in [("a.obj", format!("{SQUARE}{FACE}")), ("a.stl", stl::format_text_stl("a"))]
    {
        let expected = directory.load_model(name, &text);
        let with_bom = format!("\u{FEFF}{text}");
        for contents in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into(),
            text.replace(' ', " \t").into(),
            text.replace(' ', "\u{A0}").into(),
            text.trim_end().into(),
            text.to_uppercase().into(),
            with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            with_bom.into(),
        ] {
            assert_eq!(directory.load_model(name, contents), expected);
        }
        assert_eq!(directory.load_model(&name.to_uppercase(), &text), expected);
    }
}

#[test]
fn a_transparent_image_has_antialiased_edges_with_no_dark_fringe() {
    let directory = TestDirectory::new();
    // The texture's alpha passes the alpha test, and must not make the surface translucent.
    image::RgbaImage::from_pixel(1, 1, [255, 255, 255, 160].into())
        .save(directory.get_path("a.png"))
        .unwrap();
    directory.write_file("a.mtl", "newmtl a\nKe 1 1 1\nmap_Kd a.png");
    let path =
        directory.write_file("a.obj", format!("mtllib a.mtl\nusemtl a\n{SQUARE}f 1/1 2/2 3/3"));
    let image = directory.render_image(&[&path, "--transparent", "--turn", "10"]).unwrap();
    let mut pixels: Vec<_> = image.pixels().map(|(_, _, pixel)| pixel.0).collect();
    pixels.sort();
    pixels.dedup();
    assert_eq!(pixels[0], [0; 4]);
    assert_eq!(pixels[1..], [64, 128, 191, 255].map(|alpha| [255, 255, 255, alpha]));
}

#[test]
fn a_translucent_material_keeps_its_alpha_and_is_opaque_over_an_opaque_one() {
    let directory = TestDirectory::new();
    directory.write_file("a.mtl", "newmtl glass\nKe 1 1 1\nd 0.25");
    let backing = "v 0 0 -.01\nv 1 0 -.01\nv 1 1 -.01\nf 5 6 7";
    let path = directory
        .write_file("a.obj", format!("mtllib a.mtl\n{SQUARE}{backing}\nusemtl glass\n{FACE}"));
    let image = directory.render_image(&[&path, "--transparent"]).unwrap();
    assert_eq!((image.get_pixel(22, 14).0, image.get_pixel(42, 34)[3]), ([255, 255, 255, 64], 255));
    assert_eq!(directory.render_image(&[&path]).unwrap().color(), image::ColorType::Rgb8);
}
