//! The extensions that `glGetString(GL_EXTENSIONS)` advertises.

/// One name on each line, in alphabetical order. Each must be in `registry/extensions.txt`.
pub const EXTENSIONS: &std::ffi::CStr = c"\
    GL_ARB_clip_control \
    GL_ARB_depth_buffer_float \
    GL_ARB_depth_texture \
    GL_ARB_framebuffer_object \
    GL_ARB_multisample \
    GL_ARB_multitexture \
    GL_ARB_occlusion_query \
    GL_ARB_pixel_buffer_object \
    GL_ARB_point_parameters \
    GL_ARB_point_sprite \
    GL_ARB_seamless_cube_map \
    GL_ARB_shadow \
    GL_ARB_texture_border_clamp \
    GL_ARB_texture_compression \
    GL_ARB_texture_cube_map \
    GL_ARB_texture_env_add \
    GL_ARB_texture_env_combine \
    GL_ARB_texture_env_crossbar \
    GL_ARB_texture_env_dot3 \
    GL_ARB_texture_mirrored_repeat \
    GL_ARB_texture_non_power_of_two \
    GL_ARB_texture_rectangle \
    GL_ARB_transpose_matrix \
    GL_ARB_vertex_buffer_object \
    GL_ARB_window_pos \
    GL_EXT_bgra \
    GL_EXT_blend_color \
    GL_EXT_blend_equation_separate \
    GL_EXT_blend_func_separate \
    GL_EXT_blend_minmax \
    GL_EXT_blend_subtract \
    GL_EXT_compiled_vertex_array \
    GL_EXT_draw_range_elements \
    GL_EXT_fog_coord \
    GL_EXT_framebuffer_blit \
    GL_EXT_framebuffer_multisample \
    GL_EXT_framebuffer_object \
    GL_EXT_multi_draw_arrays \
    GL_EXT_packed_depth_stencil \
    GL_EXT_packed_pixels \
    GL_EXT_rescale_normal \
    GL_EXT_secondary_color \
    GL_EXT_separate_specular_color \
    GL_EXT_shadow_funcs \
    GL_EXT_stencil_wrap \
    GL_EXT_texture3D \
    GL_EXT_texture_edge_clamp \
    GL_EXT_texture_env_add \
    GL_EXT_texture_env_combine \
    GL_EXT_texture_lod_bias \
    GL_EXT_texture_object \
    GL_EXT_texture_sRGB \
    GL_EXT_vertex_array \
    GL_NV_blend_square \
    GL_SGIS_generate_mipmap \
    GL_SGIS_texture_edge_clamp \
    GL_SGIS_texture_lod \
";

#[cfg(test)]
mod tests {
    #[test]
    fn advertised_extensions_match_the_registry_list() {
        let advertised: Vec<_> = super::EXTENSIONS.to_str().unwrap().split_whitespace().collect();
        let expected: Vec<_> = include_str!("../../registry/extensions.txt").lines().collect();
        assert_eq!(advertised, expected);
    }
}
