//! The entry points, in a file for each section of the specification.

mod arrays;
mod blend;
mod buffers;
mod context;
mod evaluators;
mod fog;
mod fragment_tests;
mod framebuffer;
mod framebuffer_objects;
mod lighting;
mod lists;
mod occlusion_queries;
pub mod pixel_store;
mod pixels;
mod query;
mod rasterization;
mod render_mode;
mod residency;
mod texture_environment;
mod texture_images;
mod texture_queries;
mod textures;
mod transform;
mod vertex;

/// The functions of every module.
pub const TABLES: &[&[crate::FunctionTable]] = &[
    arrays::ENTRY_POINTS,
    blend::ENTRY_POINTS,
    buffers::ENTRY_POINTS,
    context::ENTRY_POINTS,
    evaluators::ENTRY_POINTS,
    fog::ENTRY_POINTS,
    fragment_tests::ENTRY_POINTS,
    framebuffer::ENTRY_POINTS,
    framebuffer_objects::ENTRY_POINTS,
    lighting::ENTRY_POINTS,
    lists::ENTRY_POINTS,
    occlusion_queries::ENTRY_POINTS,
    pixel_store::ENTRY_POINTS,
    pixels::ENTRY_POINTS,
    query::ENTRY_POINTS,
    rasterization::ENTRY_POINTS,
    render_mode::ENTRY_POINTS,
    residency::ENTRY_POINTS,
    texture_environment::ENTRY_POINTS,
    texture_images::ENTRY_POINTS,
    texture_queries::ENTRY_POINTS,
    textures::ENTRY_POINTS,
    transform::ENTRY_POINTS,
    vertex::ENTRY_POINTS,
];
