//! The bodies of a recording, and their shapes.

use std::collections::HashMap;

use carom::{BodyId, BodyKind, BodyRef, DVec3, Pose, Shape, World};
use serde::Serialize;

/// Within this many metres of the world's origin, `f32` is true to a tenth of a millimetre.
const NEAR: f64 = 1000.0;

/// A shape as the viewer draws it.
#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Form {
    Sphere { radius: f64 },
    Box { size: DVec3 },
    Plane,
    Capsule { radius: f64, length: f64 },
    Cylinder { radius: f64, length: f64 },
    Triangles { vertices: Vec<f32>, triangles: Vec<u32> },
    Compound { parts: Vec<Part> },
}

#[derive(Clone, Serialize)]
struct Part {
    form: usize,
    position: DVec3,
    rotation: [f64; 4],
}

#[derive(Clone, Serialize)]
pub(crate) struct Member {
    #[serde(skip)]
    pub id: BodyId,
    name: String,
    form: usize,
    kind: &'static str,
    sensor: bool,
    /// The centre of mass, in the shape's frame.
    pub centre: DVec3,
    /// Where a static body stands in every shot in which it has no knots.
    #[serde(serialize_with = "flat")]
    pub stand: Option<Pose>,
}

fn flat<S: serde::Serializer>(pose: &Option<Pose>, serializer: S) -> Result<S::Ok, S::Error> {
    pose.map(|pose| (pose.position, pose.rotation)).serialize(serializer)
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Cast {
    /// What the recording's points are measured from.
    pub origin: DVec3,
    gravity: DVec3,
    forms: Vec<Form>,
    pub bodies: Vec<Member>,
    #[serde(skip)]
    places: HashMap<BodyId, usize>,
    #[serde(skip)]
    names: HashMap<BodyId, String>,
    /// By address. Holding the shape keeps its address from being used again.
    #[serde(skip)]
    shared: HashMap<usize, (Shape, usize)>,
}

impl Cast {
    pub fn place(&self, id: BodyId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn name(&mut self, id: BodyId, name: String) {
        if let Some(place) = self.place(id) {
            self.bodies[place].name = name;
        } else {
            self.names.insert(id, name);
        }
    }

    pub fn point(&self, point: DVec3) -> [f32; 3] {
        (point - self.origin).as_vec3().into()
    }

    /// Adds the bodies that it has not met yet.
    pub fn admit(&mut self, world: &World) {
        let bodies = || world.body_ids().filter_map(|id| Some((id, world.body(id).ok()?)));
        let is_first = self.bodies.is_empty();
        if is_first {
            let mover = bodies().find(|(_, body)| body.kind() != BodyKind::Static).map(|(_, body)| body.position());
            self.origin = mover.filter(|position| position.length() > NEAR).map_or(DVec3::ZERO, DVec3::round);
            self.gravity = world.gravity();
        }
        for (id, body) in bodies() {
            if !self.places.contains_key(&id) {
                self.places.insert(id, self.bodies.len());
                let member = self.member(id, body, is_first);
                self.bodies.push(member);
            }
        }
    }

    fn member(&mut self, id: BodyId, body: BodyRef, is_first: bool) -> Member {
        let pose = body.pose();
        Member {
            id,
            name: self.names.remove(&id).unwrap_or_else(|| format!("body{}", self.bodies.len() + 1)),
            form: self.form(body.shape()),
            kind: match body.kind() {
                BodyKind::Dynamic => "dynamic",
                BodyKind::Kinematic => "kinematic",
                BodyKind::Static => "static",
            },
            sensor: body.is_sensor(),
            centre: pose.inverse_transform_point(body.centre_of_mass()),
            stand: (is_first && body.kind() == BodyKind::Static)
                .then(|| Pose::new(pose.position - self.origin, pose.rotation)),
        }
    }

    fn form(&mut self, shape: &Shape) -> usize {
        if let Some((_, place)) = shape.address().and_then(|address| self.shared.get(&address)) {
            return *place;
        }
        let flat = |vertices: &[DVec3]| vertices.iter().flat_map(|vertex| vertex.as_vec3().to_array()).collect();
        let form = match (shape, shape.as_mesh()) {
            (_, Some(mesh)) => {
                Form::Triangles { vertices: flat(mesh.vertices()), triangles: mesh.triangles().flatten().collect() }
            }
            (&Shape::Sphere { radius }, _) => Form::Sphere { radius },
            (&Shape::Cuboid { half_size }, _) => Form::Box { size: 2.0 * half_size },
            (&Shape::Capsule { radius, half_length }, _) => Form::Capsule { radius, length: 2.0 * half_length },
            (&Shape::Cylinder { radius, half_length }, _) => Form::Cylinder { radius, length: 2.0 * half_length },
            (Shape::Hull(hull), _) => {
                let fans =
                    hull.faces().flat_map(|face| face[1..].windows(2).flat_map(|edge| [face[0], edge[0], edge[1]]));
                Form::Triangles { vertices: flat(hull.vertices()), triangles: fans.collect() }
            }
            (Shape::Compound(compound), _) => {
                let part = |(pose, shape): &(Pose, Shape)| Part {
                    form: self.form(shape),
                    position: pose.position,
                    rotation: pose.rotation.into(),
                };
                Form::Compound { parts: compound.parts().iter().map(part).collect() }
            }
            _ => Form::Plane,
        };
        self.shared.extend(shape.address().map(|address| (address, (shape.clone(), self.forms.len()))));
        self.forms.push(form);
        self.forms.len() - 1
    }
}
