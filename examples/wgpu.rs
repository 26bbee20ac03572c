//! Draws instances of a triangle with wgpu, and writes `wgpu.png`. The compiler checks both structs
//! against `wgpu.wgsl`: swap two fields, and the build fails.
//!
//! `cargo run --example wgpu --features wgpu`

use gl_runtime::{VertexLayout, check_wgsl, vertex_bytes, wgpu_layout};
use std::f32::consts::TAU;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    color: [u8; 4],
}

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance, first_location = 2)]
struct Instance {
    transform: [[f32; 2]; 2],
    offset: [f32; 2],
}

check_wgsl!("wgpu.wgsl", "vs_main", Vertex, Instance);

const TRIANGLE: [Vertex; 3] = [
    Vertex { position: [0.0, -0.2], color: [255, 0, 0, 255] },
    Vertex { position: [0.5, 0.0], color: [0, 255, 0, 255] },
    Vertex { position: [0.0, 0.2], color: [0, 0, 255, 255] },
];

const INSTANCE_COUNT: usize = 6;
/// A multiple of 64, since wgpu copies rows of a multiple of 256 bytes.
const SIZE: u32 = 256;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;

    let instances: [Instance; INSTANCE_COUNT] = std::array::from_fn(|index| {
        let (sin, cos) = (TAU * index as f32 / INSTANCE_COUNT as f32).sin_cos();
        Instance { transform: [[cos, sin], [-sin, cos]], offset: [0.4 * cos, 0.4 * sin] }
    });
    let buffers = [vertex_bytes(&TRIANGLE), vertex_bytes(&instances)].map(|contents| {
        let usage = wgpu::BufferUsages::VERTEX;
        device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    });
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIZE, height: SIZE, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });

    let mut encoder = device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        })],
        ..Default::default()
    });
    pass.set_pipeline(&create_pipeline(&device));
    pass.set_vertex_buffer(0, buffers[0].slice(..));
    pass.set_vertex_buffer(1, buffers[1].slice(..));
    pass.draw(0..TRIANGLE.len() as u32, 0..INSTANCE_COUNT as u32);
    drop(pass);

    let readback = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (4 * SIZE * SIZE).into(),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIZE), ..Default::default() };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &readback, layout };
    encoder.copy_texture_to_buffer(target.as_image_copy(), destination, target.size());
    queue.submit([encoder.finish()]);
    readback.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    device.poll(wgpu::PollType::wait_indefinitely())?;

    let pixels = readback.get_mapped_range(..)?;
    image::save_buffer("wgpu.png", &pixels, SIZE, SIZE, image::ColorType::Rgba8)?;
    println!("wgpu.png: drawn by {}", adapter.get_info().name);
    Ok(())
}

fn create_pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("wgpu.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("vs_main"),
            compilation_options: Default::default(),
            buffers: &[Some(wgpu_layout!(Vertex)), Some(wgpu_layout!(Instance))],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some("fs_main"),
            compilation_options: Default::default(),
            targets: &[Some(FORMAT.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}
