//! A shape with a material for each of its triangles or parts.

use std::collections::BTreeSet;

use carom::{Body, BodyKind, MaterialId, Shape};

pub(super) struct Coated {
    pub shape: Shape,
    /// As many as [`Shape::part_count`].
    pub materials: Vec<MaterialId>,
}

impl Coated {
    pub fn whole(shape: Shape, material: MaterialId) -> Self {
        Self { materials: vec![material; shape.part_count()], shape }
    }

    /// Gives each distinct material a slot. A shape of one material needs none, and so goes on sharing its data.
    pub fn into_body(self, kind: BodyKind) -> Result<Body, String> {
        let distinct = Vec::from_iter(BTreeSet::from_iter(self.materials.iter().copied()));
        if let [only] = distinct[..] {
            return Ok(Body::new(kind, self.shape).material(only));
        }
        let slots = self.materials.iter().map(|material| u16::try_from(distinct.partition_point(|id| id < material)));
        let slots: Vec<_> = slots.collect::<Result<_, _>>().map_err(|_| "a shape can have at most 65536 materials")?;
        let shape = self.shape.with_material_slots(slots).map_err(|error| error.to_string())?;
        Ok(Body::new(kind, shape).materials(distinct))
    }
}
