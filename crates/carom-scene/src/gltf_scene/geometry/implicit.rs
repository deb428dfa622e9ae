//! The shapes of `KHR_implicit_shapes`.

use carom::{DMat3, DVec3, Shape};

use super::{Budget, round};
use crate::gltf_scene::Outcome;
use crate::gltf_scene::json::Field;
use crate::gltf_scene::place::ROUNDING;

const TYPES: [&str; 5] = ["sphere", "box", "capsule", "cylinder", "plane"];

/// Along Y. The radii are those at the bottom and the top, and a capsule's height leaves out its caps.
#[derive(Clone, Copy)]
struct Column {
    height: f64,
    radii: [f64; 2],
}

#[derive(Clone, Copy)]
enum Form {
    Sphere(f64),
    Box(DVec3),
    Capsule(Column),
    Cylinder(Column),
    Plane { sizes: [Option<f64>; 2], is_double_sided: bool },
}

pub(super) struct Implicit<'a> {
    field: Field<'a>,
    /// `None` for a type that another extension defines.
    form: Option<Form>,
}

impl<'a> Implicit<'a> {
    pub fn read(field: Field<'a>) -> Outcome<Self> {
        field.allow_only(&[&["type"][..], &TYPES].concat())?;
        field.require(&["type"])?;
        let kind = field.get("type").keyword(&TYPES.map(|name| (name, name)), "no collider can use this shape")?;
        if let Some(other) =
            TYPES.iter().find(|&&other| field.get(other).exists() && kind.is_some_and(|kind| kind != other))
        {
            return Err(field.get(other).fault("does not go with the shape's `type`"));
        }
        let form = kind.map(|kind| Form::read(kind, &field.get(kind))).transpose()?;
        Ok(Self { field, form })
    }

    /// Exact where the engine has the stretched shape, and else a hull, which is noted at its `user`.
    pub fn shape(&self, stretch: DMat3, needs_volume: bool, user: &Field, budget: &mut Budget) -> Outcome<Shape> {
        let form = self.form.ok_or_else(|| self.field.fault("its type is unknown"))?;
        if let Some(shape) = form.exact(stretch) {
            return Ok(shape);
        }
        let points = match form {
            Form::Plane { sizes, is_double_sided } => {
                return plane(sizes, is_double_sided, stretch, needs_volume, &self.field);
            }
            Form::Box(size) => {
                let corner = |bits: u8| DVec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -0.5 } else { 0.5 }));
                (0..8).map(|bits| corner(bits) * size).collect()
            }
            Form::Sphere(radius) => round::ball(0.0, radius),
            Form::Capsule(column) => column.ends(round::ball),
            Form::Cylinder(column) => column.ends(round::disc),
        };
        if !matches!(form, Form::Box(_)) {
            user.note("a round shape that tapers or is scaled unevenly is simulated as a hull of 32 sides");
        }
        budget.spend(2 * points.len())?;
        Shape::hull(points.into_iter().map(|point| stretch * point)).map_err(|error| error.to_string())
    }
}

impl Form {
    fn read(kind: &str, field: &Field) -> Outcome<Self> {
        Ok(match kind {
            "sphere" => {
                field.allow_only(&["radius"])?;
                Self::Sphere(field.get("radius").positive()?.unwrap_or(0.5))
            }
            "box" => {
                field.allow_only(&["size"])?;
                Self::Box(field.get("size").numbers(Field::positive)?.map_or(DVec3::ONE, DVec3::from_array))
            }
            "capsule" => Self::Capsule(Column::read(field)?),
            "cylinder" => Self::Cylinder(Column::read(field)?),
            _ => {
                field.allow_only(&["sizeX", "sizeZ", "doubleSided"])?;
                let sizes = [field.get("sizeX").positive()?, field.get("sizeZ").positive()?];
                Self::Plane { sizes, is_double_sided: field.get("doubleSided").flag()? }
            }
        })
    }

    fn exact(self, stretch: DMat3) -> Option<Shape> {
        let scale = DVec3::new(stretch.x_axis.x, stretch.y_axis.y, stretch.z_axis.z);
        let same = |a: f64, b: f64| (a - b).abs() <= ROUNDING * a.max(b);
        let is_round = same(scale.x, scale.z);
        let is_uniform = is_round && same(scale.x, scale.y);
        match self {
            _ if stretch != DMat3::from_diagonal(scale) => None,
            Self::Box(size) => Some(Shape::cuboid(size * scale)),
            Self::Sphere(radius) if is_uniform => Some(Shape::sphere(radius * scale.x)),
            Self::Capsule(Column { height, radii: [bottom, top] }) if is_uniform && same(bottom, top) => {
                Some(Shape::capsule(top * scale.x, height * scale.y))
            }
            Self::Cylinder(Column { height, radii: [bottom, top] }) if is_round && same(bottom, top) => {
                Some(Shape::cylinder(top * scale.x, height * scale.y))
            }
            _ => None,
        }
    }
}

impl Column {
    fn read(field: &Field) -> Outcome<Self> {
        field.allow_only(&["height", "radiusBottom", "radiusTop"])?;
        let height = field.get("height").positive()?.unwrap_or(0.5);
        let radius = |key| field.get(key).not_negative().map(|radius| radius.unwrap_or(0.25));
        match [radius("radiusBottom")?, radius("radiusTop")?] {
            [0.0, 0.0] => Err(field.fault("one of its radii must be above zero")),
            radii => Ok(Self { height, radii }),
        }
    }

    fn ends(self, end: fn(f64, f64) -> Vec<DVec3>) -> Vec<DVec3> {
        [end(-0.5 * self.height, self.radii[0]), end(0.5 * self.height, self.radii[1])].concat()
    }
}

fn plane(
    sizes: [Option<f64>; 2],
    is_double_sided: bool,
    stretch: DMat3,
    needs_volume: bool,
    field: &Field,
) -> Outcome<Shape> {
    match sizes {
        [None, None] if is_double_sided => field.note("an endless plane is solid below, whatever `doubleSided` says"),
        [Some(_), Some(_)] if !is_double_sided => field.note("a plane with a size stops bodies from both sides"),
        _ => {}
    }
    let [x, z] = match sizes {
        [None, None] => return Ok(Shape::plane()),
        [Some(x), Some(z)] => [0.5 * x, 0.5 * z],
        _ => return Err(field.fault("an endless strip cannot be simulated; give both `sizeX` and `sizeZ`, or neither")),
    };
    let corners = [[-x, 0.0, -z], [-x, 0.0, z], [x, 0.0, z], [x, 0.0, -z]].map(|corner| stretch * DVec3::from(corner));
    let triangles = [[0, 1, 2], [0, 2, 3]];
    let shape = if needs_volume { Shape::decomposed(corners, triangles) } else { Shape::mesh(corners, triangles) };
    shape.map_err(|error| error.to_string())
}
