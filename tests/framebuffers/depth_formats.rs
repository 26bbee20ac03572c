//! Depth and stencil values keep every bit that their formats have.

use gl_runtime::PixelFormat::{DepthComponent, DepthStencil, StencilIndex};

use crate::helpers::*;

fn create_depth_context(attachment: Attachment, format: InternalFormat, width: u32) -> Context {
    let mut gl = Context::new(1, 1).unwrap();
    create_framebuffer(&mut gl, [width, 1], 0, &[COLOR, (attachment, format)]);
    gl.enable(Capability::DepthTest);
    gl.depth_func(Compare::Always);
    gl
}

fn rescale(value: u32, [from_bits, to_bits]: [u32; 2]) -> u32 {
    let [from_max, to_max] = [from_bits, to_bits].map(|bits| (1_u128 << bits) - 1);
    ((2 * u128::from(value) * to_max + from_max) / (2 * from_max)) as u32
}

#[test]
fn integer_depths_convert_to_the_nearest_value() {
    let mut random = fastrand::Rng::with_seed(7);
    let depths: Vec<u32> =
        [0, u32::MAX].into_iter().chain((2..4096).map(|_| random.u32(..))).collect();
    for (format, bits) in
        [(InternalFormat::DepthComponent16, 16), (InternalFormat::DepthComponent24, 24)]
    {
        let mut gl = create_depth_context(Attachment::Depth, format, 4096);
        write_pixels(&mut gl, Image::new(4096, 1, DepthComponent, &depths));
        let expected = |to_bits| {
            depths.iter().map(move |&depth| rescale(rescale(depth, [32, bits]), [bits, to_bits]))
        };
        assert!(expected(32).eq(read_pixels::<u32>(&mut gl, DepthComponent, [4096, 1])));
        assert!(
            expected(16).eq(read_pixels::<u16>(&mut gl, DepthComponent, [4096, 1])
                .into_iter()
                .map(u32::from))
        );
    }
}

#[test]
fn float_depths_keep_their_bits_and_are_clamped() {
    let mut gl = create_depth_context(Attachment::Depth, InternalFormat::DepthComponent32F, 4);
    write_pixels(&mut gl, Image::new(4, 1, DepthComponent, &[1e-30_f32, 0.3, -1.0, 2.0]));
    assert_eq!(read_pixels::<f32>(&mut gl, DepthComponent, [4, 1]), [1e-30, 0.3, 0.0, 1.0]);
    gl.clear_depth(1e-20);
    gl.clear(Buffers::DEPTH);
    assert_eq!(read_pixels::<f32>(&mut gl, DepthComponent, [4, 1]), [1e-20; 4]);
}

#[test]
fn packed_pixels_round_trip_in_either_byte_order() {
    let packed = [0x1234_5678_u32, 0xFFFF_FF01];
    for format in [InternalFormat::Depth24Stencil8, InternalFormat::Depth32FStencil8] {
        let mut gl = create_depth_context(Attachment::DepthStencil, format, 2);
        // Depth-stencil pixels bypass the depth test, and write no color.
        gl.depth_func(Compare::Never);
        write_pixels(
            &mut gl,
            Image::new(2, 1, DepthStencil, &packed).with_type(PixelType::Depth24Stencil8),
        );
        assert_eq!(read_colors(&mut gl, [2, 1]), [CLEAR; 2]);
        assert_eq!(read_pixels::<u8>(&mut gl, StencilIndex, [2, 1]), [0x78, 0x01]);

        let (mut swapped, store) =
            ([0_u32; 2], PixelStore { swap_bytes: true, ..PixelStore::TIGHT });
        let image = ImageMut::new(2, 1, DepthStencil, &mut swapped).with_store(store);
        gl.read_pixels([0, 0], image.with_type(PixelType::Depth24Stencil8)).unwrap();
        assert_eq!(swapped, packed.map(u32::swap_bytes));

        let mut pairs = [[u32::MAX; 2]; 2];
        gl.read_pixels(
            [0, 0],
            ImageMut::new(2, 1, DepthStencil, &mut pairs).with_type(PixelType::Depth32FStencil8),
        )
        .unwrap();
        let depth = 0x12_3456 as f32 / 0xFF_FFFF as f32;
        assert_eq!(pairs, [[depth.to_bits(), 0x78], [1_f32.to_bits(), 0x01]]);
    }
}

#[test]
fn depth_stencil_copies_obey_the_write_masks() {
    let mut gl = create_depth_context(Attachment::DepthStencil, InternalFormat::Depth24Stencil8, 3);
    write_pixels(
        &mut gl,
        Image::new(1, 1, DepthStencil, &[0x1234_5678_u32]).with_type(PixelType::Depth24Stencil8),
    );
    gl.clear_depth(0.0);
    gl.scissor(1, 0, 2, 1);
    gl.enable(Capability::ScissorTest);
    gl.clear(Buffers::DEPTH | Buffers::STENCIL);
    for (x, depth_mask, stencil_mask) in [(1.0, true, 0x0F), (2.0, false, 0xFF)] {
        gl.window_pos([x, 0.0]);
        gl.depth_mask(depth_mask);
        gl.stencil_mask(stencil_mask);
        gl.copy_pixels([0, 0], [1, 1], PixelBuffer::DepthStencil).unwrap();
    }
    let mut packed = [0_u32; 3];
    gl.read_pixels(
        [0, 0],
        ImageMut::new(3, 1, DepthStencil, &mut packed).with_type(PixelType::Depth24Stencil8),
    )
    .unwrap();
    assert_eq!(packed, [0x1234_5678, 0x1234_5608, 0x78]);
}

#[test]
fn the_packed_types_go_only_with_the_depth_stencil_format() {
    let get_error = |format, data_type| {
        ImageLayout::new(1, 1, format, data_type).byte_len().unwrap_err().kind()
    };
    assert_eq!(get_error(DepthStencil, PixelType::U32), ErrorKind::InvalidEnum);
    assert_eq!(get_error(DepthComponent, PixelType::Depth24Stencil8), ErrorKind::InvalidOperation);
}
