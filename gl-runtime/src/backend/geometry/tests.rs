//! Compares each SIMD kernel of the geometry stages with a scalar reference, on every level.

use std::array::from_fn;

use bytemuck::Zeroable;
use fastrand::Rng;

use super::cull::{Culling, Facing, VisiblePrimitives};
use super::fetch::{Vectors, fetch_attribute, load};
use super::light::{LightingInputs, MaterialLanes};
use super::live::LiveSlots;
use super::project::{OUTSIDE, Projection, ViewportTransform};
use super::tex_gen::TexGenInputs;
use super::*;
use crate::backend::raster::{
    Primitive, PrimitiveType, SUBPIXELS, ScreenVertex, WindowVertexBuffer,
};
use crate::backend::simd::*;
use crate::backend::target::{DepthFormat, Rect, SAMPLE_OFFSETS};
use crate::enums::Scalar;
use crate::matrix::{Matrix, normalized};

/// Runs `test` with the same random numbers on each SIMD level.
fn run_on_each_level(round_count: usize, test: impl Fn(SimdToken, &mut Rng)) {
    for simd_token in SimdToken::available() {
        let mut rng = Rng::with_seed(1);
        (0..round_count).for_each(|_| test(simd_token, &mut rng));
    }
}

/// Components in [-2, 2], and a w of 1.
fn create_vectors(rng: &mut Rng) -> Vectors {
    from_fn(|i| {
        AlignedVector(from_fn(|_| if i == 3 { 1.0 } else { rng.f32() * 4.0 - 2.0 }.to_bits()))
    })
}

fn get_lane(vectors: &Vectors, lane: usize) -> [f32; 4] {
    from_fn(|i| vectors[i].float(lane))
}

fn get_direction(vector: impl Fn(usize) -> f64) -> [f64; 3] {
    normalized(from_fn(vector)).unwrap()
}

fn dot3(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

#[track_caller]
fn assert_near(actual: f32, expected: f64, tolerance: f64) {
    let is_near = (f64::from(actual) - expected).abs() <= tolerance * expected.abs().max(1.0);
    assert!(is_near, "{actual} is not {expected}");
}

#[test]
fn fetch_converts_like_array_get() {
    use Scalar::*;
    run_on_each_level(2000, |simd_token, rng| {
        let scalar = rng.choice([I8, U8, I16, U16, I32, U32, F16, F32, F64]).unwrap();
        let size = rng.u8(1..=4);
        let element_size = usize::from(size) * scalar.size();
        let stride = element_size + rng.usize(..9);
        let bytes: Vec<u8> = (0..40 * stride + element_size).map(|_| rng.u8(..)).collect();
        let array = Array { bytes: &bytes, stride, size, scalar, normalized: rng.bool() };
        let (mut vertices, mut output) = (Vertices::default(), Vectors::default());
        vertices.set(VertexAttrib::COLOR, Source::Array(array));
        let first = rng.bool().then(|| rng.u32(..=25));
        let indices = AlignedVector(from_fn(|lane| {
            first.map_or_else(|| rng.u32(..=40), |first| first + lane as u32)
        }));
        fetch_attribute(simd_token, &vertices, VertexAttrib::COLOR, &indices, &mut output);
        let canonicalize =
            |values: [f32; 4]| values.map(|value| (!value.is_nan()).then(|| value.to_bits()));
        for (lane, index) in indices.0.into_iter().enumerate() {
            assert_eq!(
                canonicalize(get_lane(&output, lane)),
                canonicalize(array.get(index as usize)),
                "{scalar:?}"
            );
        }
    });
}

#[test]
fn projection_matches_the_viewport_transform() {
    run_on_each_level(100, |simd_token, rng| {
        let transform = Transform {
            modelview: Matrix::rotation(rng.f32() * 360.0, [1.0, 2.0, 3.0]),
            projection: Matrix::frustum([-1.0, 1.0, -1.0, 1.0, 0.5, 2.0]).unwrap(),
            viewport: Viewport { x: -3, y: 5, width: 100, height: 77, depth_range: [0.25, 0.75] },
            clip_control: ClipControl { flips_y: rng.bool(), depth_zero_to_one: rng.bool() },
            normalize: false,
            rescale_normal: false,
        };
        let projection = Projection::new(&transform, &[None; _], DepthFormat::Float32, false);
        let (objects, mut screen) = (create_vectors(rng), [ScreenVertex::zeroed(); LANES]);
        dispatch!(simd_token, simd => _ = projection.project(simd, load(simd, &objects), &mut screen));
        for (lane, vertex) in screen.into_iter().enumerate() {
            let clip @ [x, y, z, w] = &projection.matrix * get_lane(&objects, lane);
            let is_inside =
                x.abs() <= w && y.abs() <= w && (projection.near_z * w..=w).contains(&z);
            assert_eq!(vertex.position[0] != OUTSIDE, is_inside);
            if is_inside {
                let expected = ViewportTransform::new(&transform).apply(clip.map(f64::from));
                assert!(
                    (0..2).all(|i| (vertex.position[i] as f32 - expected[i] * SUBPIXELS as f32)
                        .abs()
                        < 0.51)
                );
                assert_near(vertex.z, expected[2].into(), 1e-6);
                assert_eq!(vertex.q, 1.0 / w);
            }
        }
    });
}

#[test]
fn culling_keeps_exactly_the_tiny_front_faces_that_touch_a_sample() {
    run_on_each_level(40, |simd_token, rng| {
        let (mut screen, is_multisampled) =
            (bytemuck::zeroed_box::<WindowVertexBuffer>(), rng.bool());
        let extent = rng.choice([SUBPIXELS / 2, 2 * SUBPIXELS]).unwrap();
        let triangles: [Primitive; 256] = from_fn(|index| {
            let origin = [0; 2].map(|_| rng.i32(SUBPIXELS..3 * SUBPIXELS));
            let vertex_slots = from_fn(|i| (3 * index + i) as u16);
            for slot in vertex_slots {
                screen[usize::from(slot)].position = origin.map(|min| min + rng.i32(0..extent));
            }
            Primitive { vertex_slots, flags: 0 }
        });
        let facing = Some(Facing { front_is_clockwise: false, culled: [false, true] });
        let (primitive_type, area) = (PrimitiveType::Triangle, Some(Rect::new(0, 0, 8, 8)));
        let mut visible = VisiblePrimitives::default();
        Culling { primitive_type, facing, area, is_multisampled, keeps_all: false }.cull(
            simd_token,
            &screen,
            (&triangles, 250),
            0,
            &mut visible,
        );

        let offsets = if is_multisampled { &SAMPLE_OFFSETS[..] } else { &[[0, 0]] };
        let is_visible = |triangle: &&Primitive| {
            let [a, b, c] = triangle.vertex_slots.map(|slot| screen[usize::from(slot)].position);
            let cross = |[a, b, p]: [[i32; 2]; 3]| {
                (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
            };
            let mut samples = (0..36).flat_map(|pixel| {
                offsets.iter().map(move |offset| {
                    from_fn(|i| ([pixel % 6, pixel / 6][i] * 8 + 4 + offset[i]) * SUBPIXELS / 8)
                })
            });
            cross([a, b, c]) > 0
                && samples.any(|p| {
                    [[a, b, p], [b, c, p], [c, a, p]].map(cross).iter().all(|&edge| edge >= 0)
                })
        };
        let expected: Vec<_> =
            triangles[..250].iter().filter(is_visible).map(|it| it.vertex_slots).collect();
        let actual: Vec<_> = visible.as_slice().iter().map(|it| it.vertex_slots).collect();
        assert_eq!(actual, expected);
    });
}

#[test]
fn live_slots_are_those_of_the_primitives_in_ascending_order() {
    run_on_each_level(50, |simd_token, rng| {
        let groups: [AlignedVector; 8] = from_fn(|_| AlignedVector(from_fn(|_| rng.u32(..))));
        let mut live = LiveSlots::default();
        for count in [rng.usize(1..60), rng.usize(1..5)] {
            let primitives: Vec<_> = (0..count)
                .map(|_| Primitive { vertex_slots: from_fn(|_| rng.u16(..128)), flags: 0 })
                .collect();
            live.collect(simd_token, &primitives, None, &groups);
            let mut expected: Vec<u32> =
                primitives.iter().flat_map(|it| it.vertex_slots.map(u32::from)).collect();
            expected.sort_unstable();
            expected.dedup();
            expected.resize(expected.len().next_multiple_of(LANES), *expected.last().unwrap());
            assert_eq!(bytemuck::cast_slice::<_, u32>(live.slots()), expected);
            let vertices: Vec<_> = expected
                .iter()
                .map(|&slot| groups[slot as usize / LANES].0[slot as usize % LANES])
                .collect();
            assert_eq!(bytemuck::cast_slice::<_, u32>(live.vertices()), vertices);
        }
    });
}

#[test]
fn lighting_matches_the_equation_of_the_specification() {
    run_on_each_level(100, |simd_token, rng| {
        let [ambient, diffuse, specular, scene, emission, material_color] =
            from_fn(|_| from_fn(|_| rng.f32()));
        let light = Light {
            ambient,
            diffuse,
            specular,
            position: [0.0, 0.0, 3.0, 1.0],
            spot_direction: [0.0, 0.0, -1.0],
            spot_exponent: rng.choice([0.0, 3.0]).unwrap(),
            spot_cutoff: 30.0,
            attenuation: [0.5, 0.1, 0.02],
        };
        let lights = Lights::new(&Lighting {
            lights: from_fn(|index| (index == 2).then_some(light)),
            ambient: scene,
            local_viewer: true,
            two_sided: false,
            separate_specular: true,
            color_material: [None; 2],
        });
        let mut material = MaterialLanes::zeroed();
        material.set_all(&Material {
            emission,
            ambient: material_color,
            diffuse: material_color,
            specular: material_color,
            shininess: 5.0,
        });
        let ([eye, normal], [mut primary, mut secondary]) =
            (from_fn(|_| create_vectors(rng)), [Vectors::default(); 2]);
        let inputs = LightingInputs {
            eye: &eye,
            normal: &normal,
            color: &eye,
            material: &material,
            side: 0,
            has_specular: true,
        };
        dispatch!(simd_token, simd => lights.compute_colors(simd, &inputs, true, &mut primary, &mut secondary));
        for lane in 0..LANES {
            let [eye, normal] =
                [&eye, &normal].map(|vectors| from_fn(|i| f64::from(vectors[i].float(lane))));
            let offset = from_fn(|i| f64::from(light.position[i]) - eye[i]);
            let (distance, to_light, to_viewer) = (
                dot3(offset, offset).sqrt(),
                get_direction(|i| offset[i]),
                get_direction(|i| -eye[i]),
            );
            let spot = if to_light[2] >= libm::cos(30f64.to_radians()) {
                libm::pow(to_light[2], light.spot_exponent.into())
            } else {
                0.0
            };
            let (strength, facing) = (
                spot / (0.5 + 0.1 * distance + 0.02 * distance * distance),
                dot3(normal, to_light).max(0.0),
            );
            let highlight = libm::pow(
                dot3(normal, get_direction(|i| to_light[i] + to_viewer[i])).max(0.0),
                5.0,
            ) * f64::from(facing > 0.0);
            for i in 0..3 {
                let [ambient, diffuse, specular, scene, emission, color] =
                    [ambient, diffuse, specular, scene, emission, material_color]
                        .map(|color| f64::from(color[i]));
                assert_near(
                    primary[i].float(lane),
                    emission + color * (scene + strength * (ambient + facing * diffuse)),
                    1e-3,
                );
                assert_near(
                    secondary[i].float(lane),
                    color * strength * highlight * specular,
                    1e-3,
                );
            }
        }
    });
}

#[test]
fn tex_gen_matches_its_equations() {
    run_on_each_level(20, |simd_token, rng| {
        let ([object, eye, normal], plane) =
            (from_fn(|_| create_vectors(rng)), from_fn(|_| rng.f32()));
        let generate = [
            TexGen::SphereMap,
            TexGen::EyeLinear(plane),
            TexGen::ReflectionMap,
            TexGen::ObjectLinear(plane),
        ]
        .map(Some);
        let unit =
            TexCoordUnit { unit: 0, generate, matrix: Some(Matrix::scaling([1.0, 2.0, 1.0])) };
        let (inputs, mut coords) =
            (TexGenInputs { object: &object, eye: &eye, normal: &normal }, Vectors::default());
        dispatch!(simd_token, simd => unit.apply(simd, &inputs, &mut coords));
        for lane in 0..LANES {
            let get_distance = |vectors: &Vectors| {
                (0..4).map(|i| f64::from(plane[i] * vectors[i].float(lane))).sum::<f64>()
            };
            let (ray, normal) = (
                get_direction(|i| eye[i].float(lane).into()),
                from_fn(|i| normal[i].float(lane).into()),
            );
            let reflection: [f64; 3] = from_fn(|i| ray[i] - 2.0 * normal[i] * dot3(ray, normal));
            let sphere = get_direction(|i| reflection[i] + f64::from(i == 2))[0] / 2.0 + 0.5;
            let expected = [sphere, 2.0 * get_distance(&eye), reflection[2], get_distance(&object)];
            (0..4).for_each(|i| assert_near(coords[i].float(lane), expected[i], 1e-4));
        }
    });
}
