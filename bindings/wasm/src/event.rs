//! What the last step reports.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{BodyId, JointId, Outcome, Vec3, body_id, body_number, joint_number, write};
use crate::world::World;

/// How fast a body moves and turns.
#[derive(Serialize, Tsify)]
pub struct Motion {
    velocity: Vec3,
    spin: Vec3,
}

impl From<carom::Velocity> for Motion {
    fn from(motion: carom::Velocity) -> Motion {
        Motion { velocity: motion.linear, spin: motion.angular }
    }
}

/// One pair's part in an impact.
#[derive(Serialize, Tsify)]
struct Impact {
    /// The true instant, on the world's clock.
    time: f64,
    bodies: [BodyId; 2],
    point: Vec3,
    /// From the first body to the second.
    normal: Vec3,
    /// Along the normal, rebound included, in N·s.
    impulse: f64,
    before: [Motion; 2],
    after: [Motion; 2],
}

/// A body in a sensor.
#[derive(Serialize, Tsify)]
struct Sensed {
    sensor: BodyId,
    body: BodyId,
}

fn sensed(list: &[carom::Sensed]) -> Vec<Sensed> {
    list.iter().map(|sensed| Sensed { sensor: body_number(sensed.sensor), body: body_number(sensed.body) }).collect()
}

/// What happened in the last step, apart from impacts.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Events {
    /// One of the two must have `reportTouches`.
    touch_began: Vec<[BodyId; 2]>,
    touch_ended: Vec<[BodyId; 2]>,
    /// A body that crosses a sensor within the step is here and in `sensorLeft`.
    sensor_entered: Vec<Sensed>,
    sensor_left: Vec<Sensed>,
    woke: Vec<BodyId>,
    fell_asleep: Vec<BodyId>,
    /// Joints that were overloaded, and are gone.
    broken: Vec<JointId>,
}

/// A lasting contact, as the last step ended.
#[derive(Serialize, Tsify)]
struct Contact {
    /// If only one is dynamic, it is the second.
    bodies: [BodyId; 2],
    /// From the first body to the second.
    normal: Vec3,
    points: Vec<Vec3>,
    /// On the second body, friction included, in N.
    force: Vec3,
}

/// The energy of all dynamic bodies, in joules.
#[derive(Serialize, Tsify)]
struct Energy {
    linear: f64,
    angular: f64,
    potential: f64,
    elastic: f64,
    /// So far, to impacts, friction, damping, air and sleep.
    lost: f64,
    /// Put in so far by forces, motors and kinematic bodies.
    work: f64,
}

#[wasm_bindgen]
impl World {
    /// The impacts of the last step in order of time; with `leastImpulse`, only those of that many N·s or more.
    #[wasm_bindgen(unchecked_return_type = "Impact[]")]
    pub fn impacts(&self, #[wasm_bindgen(js_name = leastImpulse)] least_impulse: Option<f64>) -> Outcome<JsValue> {
        let impacts = self.0.impacts().iter().filter(|impact| impact.impulse >= least_impulse.unwrap_or(0.0));
        let impacts = impacts.map(|&carom::Impact { time, bodies, point, normal, impulse, before, after, .. }| {
            let [before, after] = [before, after].map(|motions| motions.map(Motion::from));
            Impact { time, bodies: bodies.map(body_number), point, normal, impulse, before, after }
        });
        write(&impacts.collect::<Vec<_>>())
    }

    /// What else happened in the last step.
    #[wasm_bindgen(unchecked_return_type = "Events")]
    pub fn events(&self) -> Outcome<JsValue> {
        let events = self.0.events();
        let pairs = |pairs: &[[carom::BodyId; 2]]| pairs.iter().map(|pair| pair.map(body_number)).collect();
        let bodies = |ids: &[carom::BodyId]| ids.iter().copied().map(body_number).collect();
        write(&Events {
            touch_began: pairs(&events.touch_began),
            touch_ended: pairs(&events.touch_ended),
            sensor_entered: sensed(&events.sensor_entered),
            sensor_left: sensed(&events.sensor_left),
            woke: bodies(&events.woke),
            fell_asleep: bodies(&events.fell_asleep),
            broken: events.broken.iter().map(|broken| joint_number(broken.joint)).collect(),
        })
    }

    /// The bodies whose poses the last step may have changed, so that a renderer need visit no other.
    pub fn moved(&self) -> Vec<BodyId> {
        self.0.events().moved.iter().copied().map(body_number).collect()
    }

    /// The bodies that are inside sensors.
    #[wasm_bindgen(unchecked_return_type = "Sensed[]")]
    pub fn sensed(&self) -> Outcome<JsValue> {
        write(&sensed(self.0.sensed()))
    }

    /// The lasting contacts of a body, or else of all.
    #[wasm_bindgen(unchecked_return_type = "Contact[]")]
    pub fn contacts(&self, body: Option<BodyId>) -> Outcome<JsValue> {
        let contact = |contact: carom::ContactInfo| Contact {
            bodies: contact.bodies.map(body_number),
            normal: contact.normal,
            points: contact.points().iter().map(|point| point.position).collect(),
            force: contact.force(),
        };
        write(&match body {
            Some(body) => self.0.contacts_of(body_id(body))?.map(contact).collect::<Vec<_>>(),
            None => self.0.contacts().map(contact).collect(),
        })
    }

    /// The ledger, if the world was made with `energyLedger`.
    #[wasm_bindgen(unchecked_return_type = "Energy | undefined")]
    pub fn energy(&self) -> Outcome<JsValue> {
        write(&self.0.energy().map(|energy| {
            let carom::Energy { linear, angular, potential, elastic, work, .. } = energy;
            Energy { linear, angular, potential, elastic, lost: energy.lost(), work }
        }))
    }
}
