//! All that the engine is told of a body, but for its shape and its motion.

use super::parts::Assembly;
use crate::CollisionLayers;
use carom::{AerodynamicsId, Air, Body, BodyKind, BodyMut, DVec3, Error, Locks};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weight {
    Mass(f64),
    Density(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Inertia {
    Solid,
    Factor(f64),
    Moments(DVec3),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Drag {
    Constant(Air),
    Curves(AerodynamicsId),
}

#[derive(Clone, Copy)]
pub(crate) struct Makeup {
    pub kind: BodyKind,
    pub weight: Weight,
    pub inertia: Inertia,
    pub drag: Drag,
    pub layers: CollisionLayers,
    pub sensor: bool,
    pub one_way: bool,
    pub reports: bool,
    pub gravity_scale: f64,
    pub damping: [f64; 2],
    pub locks: Locks,
}

impl Makeup {
    pub fn describe(&self, assembly: &Assembly) -> Body {
        let body = Body::new(self.kind, assembly.shape.clone())
            .layers(self.layers.memberships)
            .mask(self.layers.filters)
            .sensor(self.sensor)
            .one_way(self.one_way)
            .report_touches(self.reports)
            .gravity_scale(self.gravity_scale)
            .damping(self.damping[0], self.damping[1])
            .locks(self.locks);
        let body = match assembly.materials[..] {
            [material] => body.material(material),
            ref materials => body.materials(materials.iter().copied()),
        };
        let body = match self.weight {
            Weight::Mass(mass) => body.mass(mass),
            Weight::Density(density) => body.density(density),
        };
        let body = match self.inertia {
            Inertia::Solid => body,
            Inertia::Factor(factor) => body.inertia_factor(factor),
            Inertia::Moments(moments) => body.inertia(moments),
        };
        match self.drag {
            Drag::Constant(air) => body.air(air),
            Drag::Curves(curves) => body.aerodynamics(curves),
        }
    }

    /// Whether the engine has setters for all the ways in which `new` differs.
    pub fn can_become(&self, new: &Makeup) -> bool {
        (self.weight == new.weight || matches!(new.weight, Weight::Mass(_)))
            && (self.inertia == new.inertia || matches!(new.inertia, Inertia::Moments(_)))
    }

    /// Sets what differs, which keeps the body's id, joints and touches. It stays true to the body if it fails midway.
    pub fn change(&mut self, new: &Makeup, body: &mut BodyMut) -> Result<(), Error> {
        macro_rules! set {
            ($($field:ident => $setter:expr,)*) => {
                let Makeup { $($field),* } = *new;
                $(if self.$field != $field {
                    $setter?;
                    self.$field = $field;
                })*
            };
        }
        set! {
            kind => body.set_kind(kind),
            weight => if let Weight::Mass(mass) = weight { body.set_mass(mass) } else { Ok(()) },
            inertia => if let Inertia::Moments(moments) = inertia { body.set_inertia(moments) } else { Ok(()) },
            drag => match drag {
                Drag::Constant(air) => body.set_air(air),
                Drag::Curves(curves) => body.set_aerodynamics(curves),
            },
            layers => body.set_layers(layers.memberships, layers.filters),
            sensor => body.set_sensor(sensor),
            one_way => body.set_one_way(one_way),
            reports => body.set_report_touches(reports),
            gravity_scale => body.set_gravity_scale(gravity_scale),
            damping => body.set_damping(damping[0], damping[1]),
            locks => body.set_locks(locks),
        }
        Ok(())
    }
}
