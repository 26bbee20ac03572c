//! Draws with wgpu, without a window.

use std::error::Error;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A device and its queue.
pub struct Gpu {
    /// The device, for tests that need more than the methods here.
    pub device: wgpu::Device,
    queue: wgpu::Queue,
}

impl Gpu {
    /// Opens the system's best adapter or, if `is_software`, one such as lavapipe.
    pub fn new(is_software: bool) -> Result<Self, Box<dyn Error>> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let options = wgpu::RequestAdapterOptions {
            force_fallback_adapter: is_software,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        Ok(Self { device, queue })
    }

    /// Opens a device with the default limits that validates every call, but draws nothing.
    pub fn new_validating() -> Self {
        let (device, queue) = wgpu::Device::noop(&Default::default());
        Self { device, queue }
    }

    /// The adapter's name.
    pub fn name(&self) -> String {
        self.device.adapter_info().name
    }

    /// Draws the vertices as triangles, with a shader that has one entry point for each stage.
    /// Returns a square of RGBA rows from the top down; `size` is a multiple of 64.
    pub fn draw(
        &self,
        wgsl: &str,
        layout: wgpu::VertexBufferLayout<'_>,
        vertices: &[u8],
        size: u32,
    ) -> Vec<u8> {
        self.draw_buffers(wgsl, &[(layout, vertices)], size)
    }

    /// Like [`Self::draw`], for every element of several per-vertex and per-instance buffers.
    pub fn draw_buffers(
        &self,
        wgsl: &str,
        buffers: &[(wgpu::VertexBufferLayout<'_>, &[u8])],
        size: u32,
    ) -> Vec<u8> {
        let Self { device, queue } = self;
        let count_elements = |step_mode| {
            let buffer = buffers.iter().find(|(layout, _)| layout.step_mode == step_mode);
            buffer.map_or(1, |(layout, bytes)| bytes.len() as u32 / layout.array_stride as u32)
        };
        let layouts: Vec<_> = buffers.iter().map(|(layout, _)| Some(layout.clone())).collect();
        let pipeline = self.create_pipeline(wgsl, &layouts);
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size, height: size, depth_or_array_layers: 1 },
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
        pass.set_pipeline(&pipeline);
        for (slot, (_, contents)) in (0..).zip(buffers) {
            let usage = wgpu::BufferUsages::VERTEX;
            let buffer =
                device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
            pass.set_vertex_buffer(slot, buffer.slice(..));
        }
        let instance_count = count_elements(wgpu::VertexStepMode::Instance);
        pass.draw(0..count_elements(wgpu::VertexStepMode::Vertex), 0..instance_count);
        drop(pass);
        queue.submit([encoder.finish()]);
        self.read_texture(&target)
    }

    /// Creates the pipeline of a shader that has one entry point for each stage.
    pub fn create_pipeline(
        &self,
        wgsl: &str,
        buffers: &[Option<wgpu::VertexBufferLayout<'_>>],
    ) -> wgpu::RenderPipeline {
        let source = wgpu::ShaderSource::Wgsl(wgsl.into());
        let module =
            &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers,
            },
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(FORMAT.into())],
            }),
            multiview_mask: None,
            cache: None,
        })
    }

    fn read_texture(&self, texture: &wgpu::Texture) -> Vec<u8> {
        let Self { device, queue } = self;
        let row_size = 4 * texture.width();
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (row_size * texture.height()).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_size), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let mut encoder = device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).expect("the device is not lost");
        buffer.get_mapped_range(..).expect("the buffer is mapped").to_vec()
    }
}
