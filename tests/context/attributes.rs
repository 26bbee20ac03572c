//! Queries and the attribute stack.

use crate::*;

type Change = fn(&mut Context) -> Result<()>;

/// Calls that change only one group, and between them every piece of its state.
const CHANGES: &[(AttribMask, Change)] = &[
    (AttribMask::CURRENT, |gl| {
        gl.color(RED);
        gl.normal([1.0; 3]);
        gl.tex_coord([2.0]);
        gl.index(3.0);
        gl.edge_flag(false);
        gl.window_pos([1.0, 2.0]);
        Ok(())
    }),
    (AttribMask::POINT, |gl| gl.point_size(2.0)),
    (AttribMask::LINE, |gl| {
        gl.line_stipple(2, 3);
        gl.line_width(4.0)
    }),
    (AttribMask::POLYGON, |gl| {
        gl.cull_face(Face::Front);
        gl.front_face(Winding::Clockwise);
        gl.polygon_mode(Face::Back, PolygonMode::Line);
        gl.polygon_offset(1.0, 2.0);
        Ok(())
    }),
    (AttribMask::POLYGON_STIPPLE, |gl| {
        gl.polygon_stipple([5; 32]);
        Ok(())
    }),
    (AttribMask::PIXEL_MODE, |gl| gl.read_buffer(ColorBuffer::Left)),
    (AttribMask::LIGHTING, |gl| {
        gl.shade_model(ShadeModel::Flat);
        gl.light_model(LightModel::TwoSide(true));
        gl.color_material(Face::Back, ColorMaterial::Emission);
        gl.material(Face::Back, MaterialParameter::Shininess(3.0))?;
        gl.light(3, LightParameter::SpotExponent(2.0))
    }),
    (AttribMask::FOG, |gl| gl.fog(FogParameter::Index(2.0)).and(gl.fog(FogParameter::End(3.0)))),
    (AttribMask::DEPTH_BUFFER, |gl| {
        gl.depth_func(Compare::Equal);
        gl.depth_mask(false);
        gl.clear_depth(0.5);
        Ok(())
    }),
    (AttribMask::STENCIL_BUFFER, |gl| {
        gl.stencil_func(Compare::Less, 1, 2);
        gl.stencil_op(StencilOp::Zero, StencilOp::Invert, StencilOp::Replace);
        gl.stencil_mask(3);
        gl.clear_stencil(4);
        Ok(())
    }),
    (AttribMask::VIEWPORT, |gl| {
        gl.viewport(1, 2, 3, 4);
        gl.depth_range(0.25, 0.5);
        Ok(())
    }),
    (AttribMask::TRANSFORM, |gl| {
        gl.matrix_mode(MatrixMode::Texture);
        gl.clip_plane(2, [1.0; 4])
    }),
    (AttribMask::COLOR_BUFFER, |gl| {
        gl.alpha_func(Compare::Less, 0.5);
        gl.logic_op(LogicOp::Xor);
        gl.color_mask([false; 4]);
        gl.index_mask(1);
        gl.clear_color([0.5; 4]);
        gl.clear_index(2.0);
        gl.draw_buffer(ColorBuffer::None)?;
        gl.blend_func(BlendFactor::Zero, BlendFactor::One)
    }),
    (AttribMask::HINT, |gl| {
        gl.hint(HintTarget::Fog, Hint::Nicest);
        Ok(())
    }),
    (AttribMask::EVAL, |gl| {
        gl.map_grid1(2, [3.0, 4.0]).and(gl.map_grid2(2, [3.0; 2], 4, [5.0; 2]))
    }),
    (AttribMask::LIST, |gl| {
        gl.list_base(7);
        Ok(())
    }),
    (AttribMask::TEXTURE, |gl| gl.tex_gen(Coord::Q, TexGenParameter::ObjectPlane([1.0; 4]))),
    (AttribMask::SCISSOR, |gl| {
        gl.scissor(1, 2, 3, 4);
        Ok(())
    }),
];

fn capture_state(gl: &Context) -> impl PartialEq + use<> {
    let mut values: Vec<_> = list_queries().map(|query| gl.get(query)).collect();
    values.push(gl.get_light(3, LightProperty::SpotExponent).unwrap());
    values.push(gl.get_material(Face::Back, MaterialProperty::Shininess).unwrap());
    values.push(gl.get_tex_gen(Coord::Q, TexGenProperty::ObjectPlane));
    (values, gl.get_polygon_stipple(), gl.get_clip_plane(2))
}

#[test]
fn each_group_restores_its_own_state_and_no_other() {
    let initial = capture_state(&create_context());
    for &(group, change) in CHANGES {
        let mut changed = create_context();
        change(&mut changed).unwrap();
        assert!(capture_state(&changed) != initial, "{group:?}");
        for (mask, expected) in [(group, &initial), (!group, &capture_state(&changed))] {
            let mut gl = create_context();
            gl.push_attrib(mask).unwrap();
            change(&mut gl).unwrap();
            gl.pop_attrib().unwrap();
            assert!(capture_state(&gl) == *expected, "{group:?} under {mask:?}");
        }
    }
}

#[test]
fn each_capability_is_restored_by_enable_and_by_one_other_group() {
    let mut gl = create_context();
    for capability in list_capabilities() {
        let mut is_restored_by = |mask: &AttribMask| {
            gl.disable(capability);
            gl.push_attrib(*mask).unwrap();
            gl.enable(capability);
            gl.pop_attrib().unwrap();
            !gl.is_enabled(capability)
        };
        assert!(is_restored_by(&AttribMask::ENABLE), "{capability:?}");
        let groups = (0..32).map(|bit| AttribMask::from_gl(1 << bit));
        assert_eq!(groups.filter(is_restored_by).count(), 2, "{capability:?}");
    }
}

#[test]
fn popped_state_reaches_the_image() {
    let mut gl = create_context();
    gl.scissor(0, 0, 1, 1);
    gl.enable(Capability::ScissorTest);
    gl.color(GREEN);
    gl.push_attrib(AttribMask::ALL).unwrap();
    gl.disable(Capability::ScissorTest);
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    gl.pop_attrib().unwrap();
    draw_fullscreen_quad(&mut gl);
    assert_eq!([get_pixel(&mut gl, 0, 0), get_pixel(&mut gl, 1, 0)], [GREEN, RED]);
}

#[test]
fn the_stack_holds_its_limit_and_no_more() {
    let mut gl = create_context();
    assert_fails(gl.pop_attrib(), ErrorKind::StackUnderflow, "the attribute stack is empty");
    for _ in 0..limits::MAX_ATTRIB_STACK_DEPTH {
        gl.push_attrib(AttribMask::NONE).unwrap();
    }
    let message = "the attribute stack is full; the limit is 16";
    assert_fails(gl.push_attrib(AttribMask::ALL), ErrorKind::StackOverflow, message);
}

#[test]
fn values_convert_as_section_6_1_2_says() {
    let mut gl = create_context();
    gl.color([1.0, -1.0, 0.0, 7.0]);
    assert!(gl.get(Query::CURRENT_COLOR).integers().eq([i32::MAX, i32::MIN, 0, i32::MAX]));
    assert!(gl.get(Query::CURRENT_COLOR).booleans().eq([true, true, false, true]));
    gl.tex_coord([1.6, -1.6, 1e30, f32::NAN]);
    assert!(gl.get(Query::CURRENT_TEXTURE_COORDS).integers().eq([2, -2, i32::MAX, 0]));
    assert_eq!(gl.get(Query::STENCIL_WRITEMASK).integer(), -1);
    gl.viewport(i32::MIN, i32::MAX, u32::MAX, 0);
    assert!(gl.get(Query::VIEWPORT).integers().eq([i32::MIN, i32::MAX, 16384, 0]));
    gl.clear_color([2.0, -1.0, f32::NAN, 0.5]);
    assert_eq!(collect_floats(gl.get(Query::COLOR_CLEAR_VALUE)), [1.0, 0.0, 0.0, 0.5]);
}
