//! Buffer objects, and draws from any `VertexLayout`, through the Rust API.

use crate::*;
use gl_runtime::vertex::C4ubV2f;

const TRIANGLE: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];

/// Enough copies of a full-screen triangle for a draw to share its buffer with the queue.
fn create_vertices(color: [u8; 4]) -> Vec<C4ubV2f> {
    TRIANGLE.map(|position| C4ubV2f { color, position }).repeat(40)
}

#[test]
fn a_write_does_not_change_a_queued_draw() {
    type Write = fn(&mut Context, BufferName<C4ubV2f>);
    let writes: [Write; 4] = [
        |gl, buffer| gl.buffer_sub_data(buffer, 0, &create_vertices(BLUE)).unwrap(),
        |gl, buffer| {
            gl.buffer_data(buffer, &create_vertices(BLUE), BufferUsage::StaticDraw).unwrap()
        },
        |gl, buffer| {
            gl.map_buffer(buffer.as_bytes(), |_, bytes| {
                bytes.copy_from_slice(vertex_bytes(&create_vertices(BLUE)))
            })
            .unwrap()
        },
        |gl, buffer| gl.delete_buffer(buffer),
    ];
    for (index, write) in writes.into_iter().enumerate() {
        let mut gl = create_context();
        let buffer = gl.create_buffer(&create_vertices(RED), BufferUsage::StaticDraw).unwrap();
        gl.vertex_buffer(buffer).draw_arrays(Mode::Triangles, ..).unwrap();
        write(&mut gl, buffer);
        assert_eq!(get_pixel(&mut gl, 0, 0), RED, "write {index}");
        if gl.is_buffer(buffer) {
            gl.vertex_buffer(buffer).draw_arrays(Mode::Triangles, ..).unwrap();
            assert_eq!(get_pixel(&mut gl, 0, 0), BLUE, "write {index}");
        }
    }
}

#[test]
fn a_draw_is_checked_against_the_present_length() {
    let mut gl = create_context();
    let vertices = gl.create_buffer(&create_vertices(RED), BufferUsage::StaticDraw).unwrap();
    let indices = gl.create_buffer(&[0u16, 1, 2, 3], BufferUsage::StaticDraw).unwrap();
    gl.buffer_data(vertices, &create_vertices(RED)[..3], BufferUsage::StaticDraw).unwrap();
    let (kind, message) =
        (ErrorKind::InvalidOperation, "element 3 is past the end of the Vertex array, which has 3");
    let mut arrays = gl.vertex_buffer(vertices);
    assert_fails(arrays.draw_arrays(Mode::Points, 0..4), kind, message);
    assert_fails(arrays.draw_elements(Mode::Points, &[3u8]), kind, message);
    assert_fails(arrays.draw_buffer_elements(Mode::Points, indices, ..), kind, message);
    assert_fails(arrays.begin(Mode::Points).array_element(3).map(drop), kind, message);
    let message = "4 bytes of indices at offset 6 extend past the end of the buffer, which has 8";
    assert_fails(arrays.draw_buffer_elements(Mode::Points, indices, 3..5), kind, message);
    assert_eq!(get_pixel(&mut arrays, 0, 0), TRANSPARENT);

    arrays.draw_buffer_elements(Mode::Triangles, indices, ..3).unwrap();
    assert_eq!(get_pixel(&mut arrays, 0, 0), RED);
    arrays.delete_buffer(vertices);
    assert_fails(arrays.draw_arrays(Mode::Points, 0..1), kind, "buffer 1 does not exist");
}

#[test]
fn reads_and_writes_count_elements() {
    let mut gl = create_context();
    let buffer = gl.create_buffer(&[1u32, 2, 3, 4, 5], BufferUsage::DynamicDraw).unwrap();
    gl.buffer_sub_data(buffer, 3, &[40, 50]).unwrap();
    gl.map_buffer(buffer, |gl, elements| {
        elements[1] = 20;
        assert_fails(
            gl.buffer_sub_data(buffer, 0, &[0]),
            ErrorKind::InvalidOperation,
            "buffer 1 is mapped",
        );
    })
    .unwrap();
    let mut elements = [0; 4];
    gl.get_buffer_sub_data(buffer, 1, &mut elements).unwrap();
    assert_eq!((elements, gl.get_buffer_length(buffer).unwrap()), ([20, 3, 40, 50], 5));
    let message = "elements 4..6 extend past the end of the buffer, which has 5";
    assert_fails(gl.buffer_sub_data(buffer, 4, &[0, 0]), ErrorKind::InvalidValue, message);
}

#[test]
fn a_list_copies_what_it_draws_from_buffers() {
    let mut gl = create_context();
    let positions = gl.create_buffer(&TRIANGLE, BufferUsage::StaticDraw).unwrap();
    let colors = gl.create_buffer(&[GREEN; 3], BufferUsage::StaticDraw).unwrap();
    gl.new_list(1, ListMode::Compile).unwrap();
    let arrays = gl.arrays().buffer_array(ArrayKind::Vertex, positions).unwrap();
    arrays
        .buffer_array(ArrayKind::Color, colors)
        .unwrap()
        .draw_arrays(Mode::Triangles, ..)
        .unwrap();
    gl.end_list().unwrap();
    gl.buffer_sub_data(colors, 0, &[RED; 3]).unwrap();
    gl.delete_buffer(positions);
    gl.call_list(1).unwrap();
    assert_eq!(get_pixel(&mut gl, 0, 0), GREEN);
}

#[test]
fn a_layout_binds_the_fields_that_have_a_role() {
    #[derive(Clone, Copy, VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [f32; 2],
        joints: [u16; 4],
        #[vertex(tex_coord, normalized)]
        uv: [u16; 2],
        color: [u8; 4],
    }
    let vertex = Vertex { position: [0.5, 0.0], joints: [9; 4], uv: [0, u16::MAX], color: GREEN };
    let points = capture_points(&mut create_context(), |gl| {
        gl.layout_arrays(&[vertex]).draw_arrays(Mode::Points, ..).unwrap();
    });
    assert_eq!(points, [[[12.0, 8.0, 0.5, 1.0], [0.0, 1.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0]]]);
}

#[test]
fn a_multi_draw_is_its_draws_in_order() {
    let positions = [[-0.5f32, 0.0], [0.0, 0.0], [0.5, 0.0]];
    let points = capture_points(&mut create_context(), |gl| {
        let mut arrays = gl.vertex_array(&positions).unwrap();
        arrays.multi_draw_arrays(Mode::Points, &[2..3, 0..0, 0..2]).unwrap();
        arrays.multi_draw_elements::<u8>(Mode::Points, &[&[1], &[], &[2, 0]]).unwrap();
    });
    let columns: Vec<_> = points.iter().map(|[position, ..]| position[0]).collect();
    assert_eq!(columns, [12.0, 4.0, 8.0, 8.0, 12.0, 4.0]);
}
