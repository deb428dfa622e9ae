//! Adding and finding bodies.

use carom::{BodyId, MaterialId};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::World;
use crate::air::Airflow;
use crate::argument::{Any, Argument, argument, choice};
use crate::body::{Body, KINDS, describe};
use crate::error::{Result, invalid};
use crate::material::Wanted;
use crate::options::Options;
use crate::preset::Preset;

impl World {
    /// Everything is checked before the world is given the materials and curves that the body needs.
    pub fn add_body(&mut self, body: carom::Body, preset: Option<&Preset>, options: &Options) -> Result<BodyId> {
        let name = options.read("name", Argument::text)?;
        self.names.bodies.check_free(name.as_deref(), |id| self.engine.body(id).is_ok())?;
        let mut body = describe::with_options(body, options, carom_balls::up(&self.engine))?;
        let whole = options.read("material", |material| self.wanted_material(material))?;
        let slots = options.read("materials", |all| all.each(|material| self.wanted_material(material)))?;
        let mut curves = preset.map(|preset| preset.numbers.aerodynamics.clone());
        match options.read("air", Airflow::read)? {
            Some(Airflow::Constant(air)) => (body, curves) = (body.air(air), None),
            Some(Airflow::Curves(own)) => curves = Some(own),
            None => {}
        }
        if let Some(slots) = &slots {
            body = body.materials(slots.iter().map(|_| MaterialId::default()));
        }
        if curves.is_some()
            || whole.iter().chain(slots.iter().flatten()).any(|wanted| !matches!(wanted, Wanted::Known(_)))
        {
            carom::World::new().add(body.clone())?;
        }

        if let Some(preset) = preset {
            self.provide_preset(preset)?;
            if slots.is_none() {
                body = body.material(self.names.materials.id(&preset.ball_material())?);
            }
        }
        if let Some(wanted) = whole {
            body = body.material(self.provide_material(wanted)?);
        }
        if let Some(slots) = slots {
            let ids: Result<Vec<_>> = slots.into_iter().map(|wanted| self.provide_material(wanted)).collect();
            body = body.materials(ids?);
        }
        if let Some(curves) = curves {
            body = body.aerodynamics(self.provide_curves(curves)?);
        }
        let id = self.engine.add(body)?;
        let register = &mut std::sync::Arc::make_mut(&mut self.names).bodies;
        register.tidy(|id| self.engine.body(id).is_ok());
        register.add(id, name);
        Ok(id)
    }

    /// A body of this world, given as a `Body` or by name.
    pub fn body_id(slf: &Bound<Self>, body: &Argument) -> Result<BodyId> {
        let world = slf.try_borrow()?;
        let id = if body.is_text() {
            world.names.bodies.id(&body.text()?)?
        } else {
            let handle = body.cast::<Body>("a carom.Body or its name")?.get();
            if !handle.world.is(slf) {
                return invalid(body.name, "belongs to another world; in a copy of a world, give the body's name");
            }
            handle.id
        };
        world.engine.body(id)?;
        Ok(id)
    }
}

#[pymethods]
impl World {
    /// Adds a body, at rest at the origin and as dense as water unless the keywords say otherwise.
    ///
    /// kind: "dynamic", "static", or "kinematic" for one that keeps the velocity that it is given.
    /// name: what tables call it; by default "body1", "body2" and so on.
    /// position, rotation, velocity: of the shape's origin; the velocity is that of the centre of mass.
    /// spin: in rad/s in the world frame, or a `Spin`.
    /// material: a `Material`, or a name from `set_material` or a preset. Or `materials`, one for each slot.
    /// mass or density: in kg, or kg/m³.
    /// inertia_factor or inertia: k in J = k·m·r² for a sphere, or three moments in kg·m².
    /// air: its drag and lift, as an `Air`.
    /// gravity_scale, linear_damping, angular_damping: its share of gravity, and rates of decay per second.
    /// lock_translation, lock_rotation: the world's axes that it does not move along or turn about, as in "xz".
    /// layers, mask: the layers from 0 to 31 that it is in, and those that it meets.
    /// sensor, one_way, report_touches: whether it only senses, is solid only from its +Y, and has its touches told.
    /// user_data: a whole number of your own.
    #[pyo3(signature = (shape, *, kind = "dynamic", **options))]
    fn add(slf: &Bound<Self>, shape: &Any, kind: &str, options: Option<&Bound<PyDict>>) -> Result<Body> {
        let body = carom::Body::new(choice("kind", kind, KINDS)?, argument("shape", shape).shape()?);
        let id = slf.try_borrow_mut()?.add_body(body, None, &Options::new(options, describe::KEYS)?)?;
        Ok(Body::new(slf, id))
    }

    /// Adds the ball of a sport, such as "tennis", or of a `Preset`, and fills a vacuum with air.
    ///
    /// The keywords are those of `add`, and replace the preset's numbers.
    #[pyo3(signature = (preset, **options))]
    fn add_ball(slf: &Bound<Self>, preset: &Any, options: Option<&Bound<PyDict>>) -> Result<Body> {
        let (preset, mut world) = (Preset::read(&argument("preset", preset))?, slf.try_borrow_mut()?);
        world.check_installable(&preset)?;
        let carom_balls::Preset { radius, mass, inertia_factor, .. } = preset.numbers;
        let ball = carom::Body::dynamic(carom::Shape::sphere(radius)).mass(mass).inertia_factor(inertia_factor);
        let id = world.add_body(ball, Some(&preset), &Options::new(options, describe::KEYS)?)?;
        Ok(Body::new(slf, id))
    }

    /// The body of that name.
    fn body(slf: &Bound<Self>, name: &str) -> Result<Body> {
        let world = slf.try_borrow()?;
        let id = world.names.bodies.id(name)?;
        world.engine.body(id)?;
        Ok(Body::new(slf, id))
    }

    /// Every body, in the order of the rows of `positions` and its kin. A new body can take a removed one's place.
    #[getter]
    fn bodies(slf: &Bound<Self>) -> Result<Vec<Body>> {
        Ok(slf.try_borrow()?.engine.body_ids().map(|id| Body::new(slf, id)).collect())
    }

    /// Whether two bodies collide or sense each other, as far as their layers and joints allow.
    fn set_pair_collides(slf: &Bound<Self>, first: &Any, second: &Any, collides: bool) -> Result<()> {
        let (a, b) =
            (World::body_id(slf, &argument("first", first))?, World::body_id(slf, &argument("second", second))?);
        Ok(slf.try_borrow_mut()?.engine.set_pair_collides(a, b, collides)?)
    }
}
