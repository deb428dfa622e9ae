//! Shapes.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::convert::{Outcome, Pose, read_or_default, vector};

/// The geometry of a body. Any number of bodies, in any worlds, may share one.
#[wasm_bindgen]
pub struct Shape(pub(crate) carom::Shape);

#[wasm_bindgen]
extern "C" {
    /// A [`Shape`] inside an array, where only a copy can be taken out.
    type Held;
    #[wasm_bindgen(method, catch, js_name = clone)]
    fn copy(this: &Held) -> Result<Shape, JsValue>;
}

#[wasm_bindgen]
impl Shape {
    /// A ball about the origin.
    pub fn sphere(radius: f64) -> Outcome<Shape> {
        checked(carom::Shape::sphere(radius))
    }

    /// A box about the origin, by its full edge lengths.
    #[wasm_bindgen(js_name = box)]
    pub fn cuboid(#[wasm_bindgen(unchecked_param_type = "Vec3")] size: &[f64]) -> Outcome<Shape> {
        checked(carom::Shape::cuboid(vector("size", size)?))
    }

    /// Everything below the XZ plane, for a static body.
    pub fn plane() -> Shape {
        Shape(carom::Shape::plane())
    }

    /// A capsule along Y. `length` leaves out the caps.
    pub fn capsule(radius: f64, length: f64) -> Outcome<Shape> {
        checked(carom::Shape::capsule(radius, length))
    }

    /// A truly round cylinder along Y.
    pub fn cylinder(radius: f64, length: f64) -> Outcome<Shape> {
        checked(carom::Shape::cylinder(radius, length))
    }

    /// The convex hull of points, given as x, y, z, x, y, z and so on.
    pub fn hull(#[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] points: &[f64]) -> Outcome<Shape> {
        Ok(Shape(carom::Shape::hull(threes("points", points)?.iter().copied())?))
    }

    /// Two-sided triangles, for a body that is not dynamic: three numbers for each vertex, and three indices for each
    /// triangle, as in three.js.
    pub fn mesh(
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] vertices: &[f64],
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] indices: &[f64],
    ) -> Outcome<Shape> {
        if let Some(place) = indices.iter().position(|&index| index != f64::from(index as u32)) {
            return Err(JsError::new(&format!("`indices[{place}]` must be a whole number, but is {}", indices[place])));
        }
        let triangles = threes("indices", indices)?.iter().map(|corners| corners.map(|index| index as u32));
        Ok(Shape(carom::Shape::mesh(threes("vertices", vertices)?.iter().copied(), triangles)?))
    }

    /// Terrain centred on the origin. `heights` come in rows of `columns` along X, which follow each other along Z.
    #[wasm_bindgen(js_name = heightField)]
    pub fn height_field(
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] heights: &[f64],
        columns: usize,
        #[wasm_bindgen(js_name = spacingX)] spacing_x: f64,
        #[wasm_bindgen(js_name = spacingZ)] spacing_z: f64,
    ) -> Outcome<Shape> {
        Ok(Shape(carom::Shape::height_field(heights.iter().copied(), columns, [spacing_x, spacing_z])?))
    }

    /// Solids that move as one, each at its own pose.
    pub fn compound(
        #[wasm_bindgen(unchecked_param_type = "readonly (readonly [Shape, Pose?])[]")] parts: Vec<Array>,
    ) -> Outcome<Shape> {
        let part = |(place, part): (usize, Array)| {
            let shape = part.get(0).unchecked_into::<Held>().copy();
            let shape = shape.map_err(|_| JsError::new(&format!("`parts[{place}]` must begin with a Shape")))?;
            Ok((read_or_default::<Pose>(&format!("parts[{place}][1]"), part.get(1))?.into(), shape.0))
        };
        Ok(Shape(carom::Shape::compound(parts.into_iter().enumerate().map(part).collect::<Outcome<Vec<_>>>()?)?))
    }

    /// This mesh, height field or compound, with each triangle's or part's index into the body's `materials`.
    #[wasm_bindgen(js_name = withMaterialSlots)]
    pub fn with_material_slots(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] slots: Vec<u16>,
    ) -> Outcome<Shape> {
        Ok(Shape(self.0.clone().with_material_slots(slots)?))
    }

    /// A copy, which shares its data.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Shape {
        Shape(self.0.clone())
    }
}

fn checked(shape: carom::Shape) -> Outcome<Shape> {
    shape.validate()?;
    Ok(Shape(shape))
}

fn threes<'a>(name: &str, numbers: &'a [f64]) -> Outcome<&'a [[f64; 3]]> {
    match numbers.as_chunks() {
        (threes, []) => Ok(threes),
        _ => Err(JsError::new(&format!("`{name}` must have a multiple of three numbers, but has {}", numbers.len()))),
    }
}
