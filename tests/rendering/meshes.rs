//! A display list that is called repeatedly is indexed and culled by bounds. Its pixels must stay
//! those of the same commands in immediate mode.

use crate::helpers::*;
use crate::vertex_attributes::enable_texture;
use fastrand::Rng;

/// More calls than it takes for a list to be clustered.
const CALL_COUNT: usize = 12;

/// A bumpy surface of strips, quadrilaterals and triangles with shared and unshared normals.
fn draw_surface(gl: &mut Context) {
    const STEPS: usize = 30;
    for row in 0..STEPS {
        let (mode, offsets): (_, &[_]) = match row % 3 {
            0 => (Mode::TriangleStrip, &[[0, 1], [0, 0]]),
            1 => (Mode::Quads, &[[0, 0], [1, 0], [1, 1], [0, 1]]),
            _ => (Mode::Triangles, &[[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]),
        };
        let mut primitive = gl.begin(mode);
        for (column, [dx, dy]) in
            (0..STEPS).flat_map(|column| offsets.iter().map(move |&offset| (column, offset)))
        {
            let [x, y] = [column + dx, row + dy].map(|step| step as f32 / STEPS as f32 * 2.0 - 1.0);
            let tilt = if row % 2 == 0 { x } else { column as f32 / 9.0 };
            primitive.normal([tilt, y, 1.0]).tex_coord([x, y]).vertex([
                x,
                y,
                (x * 7.0).sin() * y * 0.4,
            ]);
        }
    }
}

fn set_random_state(gl: &mut Context, rng: &mut Rng) {
    use Capability::*;
    gl.load_identity();
    gl.translate(rng.f32() * 4.0 - 2.0, rng.f32() * 4.0 - 2.0, -rng.f32().powi(2) * 20.0);
    gl.rotate(rng.f32() * 360.0, rng.f32(), rng.f32(), rng.f32());
    gl.clip_plane(0, [rng.f32() - 0.5, rng.f32() - 0.5, 0.0, 0.1]).unwrap();
    for capability in [Lighting, Texture2D, CullFace, ClipPlane0, Multisample, Fog] {
        if rng.bool() { gl.enable(capability) } else { gl.disable(capability) }
    }
    gl.light_model(LightModel::TwoSide(rng.bool()));
    gl.shade_model(if rng.bool() { ShadeModel::Flat } else { ShadeModel::Smooth });
    gl.polygon_mode(
        Face::Back,
        if rng.u8(..8) == 0 { PolygonMode::Line } else { PolygonMode::Fill },
    );
    gl.clip_control(
        ClipOrigin::LowerLeft,
        if rng.bool() { ClipDepthMode::ZeroToOne } else { ClipDepthMode::NegativeOneToOne },
    );
    gl.color([rng.f32(), rng.f32(), rng.f32()]);
}

#[test]
fn a_clustered_list_draws_the_pixels_of_immediate_mode() {
    let (mut rng, mut visible_count) = (Rng::with_seed(1), 0);
    for sample_count in [1, 4] {
        let mut gl =
            Context::with_options(48, 48, &Options { sample_count, ..Options::default() }).unwrap();
        enable_texture(&mut gl, 0, 2, &[RED, GREEN, BLUE, WHITE]);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::Light0);
        gl.fog(FogParameter::Density(0.1)).unwrap();
        gl.matrix_mode(MatrixMode::Projection);
        gl.perspective(60.0, 1.0, 0.3, 15.0).unwrap();
        gl.matrix_mode(MatrixMode::Modelview);
        gl.new_list(1, ListMode::Compile).unwrap();
        draw_surface(&mut gl);
        gl.end_list().unwrap();
        (0..CALL_COUNT).for_each(|_| gl.call_list(1).unwrap());

        for round in 0..150 {
            set_random_state(&mut gl, &mut rng);
            let draws: [fn(&mut Context); 2] = [draw_surface, |gl| gl.call_list(1).unwrap()];
            let [expected, actual] = draws.map(|draw| {
                gl.clear(Buffers::COLOR | Buffers::DEPTH);
                draw(&mut gl);
                (gl.get_colors(), gl.read_window::<u32>(PixelFormat::DepthComponent))
            });
            assert!(actual == expected, "{sample_count} samples, round {round}");
            visible_count += usize::from(actual.0.iter().any(|&color| color != CLEAR));
        }
    }
    assert!((100..290).contains(&visible_count), "{visible_count} of 300 images show the surface");
}
