//! The methods of `Context`, in a file for each section of the specification.
//!
//! rustdoc lists the methods in the order of these declarations.

// Output.
pub mod surface;
pub mod unproject;

// Starting a frame.
pub mod clear;
pub mod enable;

// Chapter 2: vertices.
pub mod arrays;
pub mod buffers;
pub mod draw;
pub mod lighting;
pub mod primitive;
pub mod raster_position;
pub mod transform;
pub mod used_attribs;
pub mod vertex;

// Chapter 3: rasterization and pixel rectangles.
pub mod bitmaps;
pub mod fog;
pub mod pixel_rectangles;
pub mod pixel_transfer;
pub mod rasterization;

// Section 3.8: texturing.
pub mod residency;
pub mod tex_env;
pub mod tex_gen;
pub mod texture_editor;
pub mod texture_images;
pub mod texture_unit;
pub mod textures;

// Chapter 4: fragments and framebuffers.
pub mod accumulation;
pub mod blend;
pub mod blit;
pub mod fragment_tests;
pub mod framebuffers;
pub mod occlusion_queries;
pub mod renderbuffers;

// Chapters 5 and 6: special functions and state queries.
pub mod attribute_stack;
pub mod drawable;
pub mod evaluators;
pub mod get;
pub mod hint;
pub mod lists;
pub mod render_mode;
pub mod submit;
