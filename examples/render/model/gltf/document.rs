//! Parses a glTF document, and checks what the `gltf` crate assumes about it.

use anyhow::{Context, Result, ensure};
use gltf::accessor::{DataType, Dimensions};
use gltf::json::{Root, Value, deserialize};
use gltf::{Accessor, Document, Glb, Primitive, Semantic};

use crate::model::text::decode_bom;
use crate::model::types::SourceModel;

/// The required extensions without which the vertices can't be read.
const GEOMETRY_EXTENSIONS: [&str; 4] = [
    "KHR_draco_mesh_compression",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "EXT_meshopt_compression",
];

/// Returns the document, and the binary chunk if `bytes` is a GLB file that has one.
pub fn parse_document(
    bytes: &[u8],
    model: &mut SourceModel,
) -> Result<(Document, Option<Vec<u8>>)> {
    let (text, blob) = if bytes.starts_with(b"glTF") {
        let Glb { json, bin, .. } = Glb::from_slice(bytes)?;
        (json, bin.map(Vec::from))
    } else {
        (decode_bom(bytes), None)
    };
    // The first error is the one that has a line number.
    let json =
        Root::from_slice(&text).or_else(|error| parse_with_empty_scenes(&text).ok_or(error))?;
    Ok((validate_document(json, model)?, blob))
}

/// An empty scene has no `nodes`, which the crate requires.
fn parse_with_empty_scenes(text: &[u8]) -> Option<Root> {
    let mut value: Value = deserialize::from_slice(text).ok()?;
    for scene in value.get_mut("scenes")?.as_array_mut()? {
        scene.as_object_mut()?.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    deserialize::from_value(value).ok()
}

/// Validates `json`. A required extension that only affects the appearance is a warning.
fn validate_document(mut json: Root, model: &mut SourceModel) -> Result<Document> {
    ensure!(
        json.asset.version.starts_with('2'),
        "the glTF version is {}, not 2",
        json.asset.version
    );
    for name in std::mem::take(&mut json.extensions_required) {
        ensure!(
            !GEOMETRY_EXTENSIONS.contains(&&*name),
            "the extension {name} is not supported; export the file without compression"
        );
        if !gltf::json::extensions::ENABLED_EXTENSIONS.contains(&&*name) {
            model.warn(format!("ignored the required extension {name}"));
        }
    }
    // The crate panics on these two errors.
    let primitives = json.meshes.iter().flat_map(|mesh| &mesh.primitives);
    for index in primitives.flat_map(|primitive| primitive.attributes.values()) {
        ensure!(index.value() < json.accessors.len(), "accessor {index} does not exist");
    }
    for (index, image) in json.images.iter().enumerate() {
        let has_source =
            image.buffer_view.map_or(image.uri.is_some(), |_| image.mime_type.is_some());
        ensure!(has_source, "image {index} needs a URI, or a buffer view and a MIME type");
    }
    // The crate requires the bounds of positions, which some exporters omit and nothing here uses.
    for accessor in &mut json.accessors {
        [accessor.min, accessor.max] = [(); 2].map(|()| Some([0; 3].into()));
    }
    Ok(Document::from_json(json)?)
}

/// Checks the accessors that are read. The crate's readers panic if one is invalid.
pub fn check_primitive(primitive: &Primitive) -> Result<()> {
    use DataType::{F32, U8, U16, U32};
    use Dimensions::{Scalar, Vec2, Vec3, Vec4};
    for (semantic, accessor) in primitive.attributes() {
        let (types, dimensions): (&[_], &[_]) = match semantic {
            Semantic::Positions | Semantic::Normals => (&[F32], &[Vec3]),
            Semantic::TexCoords(_) => (&[F32, U8, U16], &[Vec2]),
            Semantic::Colors(0) => (&[F32, U8, U16], &[Vec3, Vec4]),
            Semantic::Joints(0) => (&[U8, U16], &[Vec4]),
            Semantic::Weights(0) => (&[F32, U8, U16], &[Vec4]),
            _ => continue,
        };
        check_accessor(Some(accessor), types, dimensions)?;
    }
    check_accessor(primitive.indices(), &[U8, U16, U32], &[Scalar])
}

pub fn check_accessor(
    accessor: Option<Accessor>,
    types: &[DataType],
    dimensions: &[Dimensions],
) -> Result<()> {
    let Some(accessor) = accessor else { return Ok(()) };
    let (index, count, size) = (accessor.index(), accessor.count(), accessor.size());
    let (data_type, dimension) = (accessor.data_type(), accessor.dimensions());
    ensure!(
        types.contains(&data_type) && dimensions.contains(&dimension),
        "accessor {index} is {dimension:?} of {data_type:?}; expected {dimensions:?} of {types:?}"
    );
    let view = accessor.view().with_context(|| format!("accessor {index} has no buffer view"))?;
    let stride = view.stride().unwrap_or(size);
    let end = count.saturating_sub(1).saturating_mul(stride).saturating_add(accessor.offset());
    ensure!(
        count > 0 && stride >= size && end.saturating_add(size) <= view.length(),
        "accessor {index} has {count} elements of {size} bytes, which don't fit its buffer view"
    );
    Ok(())
}
