//! A contact: up to four points with one normal, and the forces they carried last.

use crate::body::{Form, State};
use crate::lanes::{Quad, V3};
use crate::material::Surface;
use crate::tolerance::{TOUCH, rest_speed};
use bytemuck::{Pod, Zeroable};
use carom_geometry::{ContactPoint, Manifold};
use glam::{DVec3, Vec2, Vec3};

/// The end of a chain of contacts.
pub(crate) const NO_CONTACT: u32 = u32::MAX;

/// A point that carried a force stays lasting up to this many times the touching distance.
const LOOSE: f64 = 10.0;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Point {
    /// From the contact's centre, along the normal's two tangents.
    pub offset: Vec2,
    pub separation: f32,
    pub force: f32,
}

/// An impact that the solver resolved in a crowd.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Strike {
    pub offset: Vec2,
    pub impulse: f32,
    pub time: f32,
}

/// Laid out in [quads](Contact::quad), with the points last so that a ball's contact fills two cache lines.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(16))]
pub(crate) struct Contact {
    /// From the first body, which is the one that is not dynamic if there is one, to the second.
    pub normal: Vec3,
    pub size: f32,
    /// From each body's centre of mass to the contact's centre on its surface.
    pub arms: [Vec3; 2],
    /// The pair's next contact.
    pub next: u32,
    pub count: u16,
    /// A bit for each point that the solver holds outside a crowd. The others are left to the impact stage.
    pub held: u16,
    pub surface: Surface,
    pub rest_speed: f32,
    /// The friction force on the second body.
    pub friction: Vec3,
    /// Friction's torque about the normal through the centre.
    pub twist: f32,
    pub strike: Strike,
    pub points: [Point; 4],
}

/// One of the two bodies of a contact.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub form: &'a Form,
    pub state: &'a State,
    /// Its acceleration, contacts aside.
    pub pull: DVec3,
}

/// The rest speed of a pair along `normal`.
#[inline]
pub(crate) fn rest_speed_along(normal: DVec3, pulls: [DVec3; 2], size: f64) -> f64 {
    rest_speed(size, pulls[0].dot(normal).abs().max(pulls[1].dot(normal).abs()))
}

impl Contact {
    /// The points of `manifold` that are no further apart than `reach`, if there are any.
    #[inline]
    pub fn new(manifold: &Manifold, sides: &[Side; 2], reach: f64, surface: Surface) -> Option<Contact> {
        let (normal, near) = (manifold.normal, || manifold.points().iter().filter(|point| point.separation <= reach));
        let deepest = near().reduce(|a, b| if b.separation < a.separation { b } else { a })?;
        let size = sides[0].form.size.min(sides[1].form.size);
        let mut contact = Contact {
            next: NO_CONTACT,
            count: near().count() as u16,
            normal: normal.as_vec3(),
            size: size as f32,
            rest_speed: rest_speed_along(normal, [sides[0].pull, sides[1].pull], size) as f32,
            surface,
            ..Contact::default()
        };
        let mut centre = deepest.position;
        contact.points[0].separation = deepest.separation as f32;
        if contact.count > 1 {
            let mean = near().map(|point| point.position - centre).sum::<DVec3>() / f64::from(contact.count);
            centre += mean - normal * mean.dot(normal);
            let [first, second] = contact.tangents();
            for (point, ContactPoint { position, separation }) in contact.points.iter_mut().zip(near()) {
                let arm = (*position - centre).as_vec3();
                (point.offset, point.separation) = (Vec2::new(arm.dot(first), arm.dot(second)), *separation as f32);
            }
        }
        let on_first = centre - normal * deepest.separation;
        contact.arms = [(on_first - sides[0].state.position).as_vec3(), (centre - sides[1].state.position).as_vec3()];
        Some(contact)
    }

    /// The four numbers from byte `offset` on.
    #[inline(always)]
    pub fn quad(&self, offset: usize) -> &Quad {
        bytemuck::from_bytes(&bytemuck::bytes_of(self)[offset..offset + size_of::<Quad>()])
    }

    #[inline(always)]
    pub fn quad_mut(&mut self, offset: usize) -> &mut Quad {
        bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(self)[offset..offset + size_of::<Quad>()])
    }

    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.points[..self.count as usize]
    }

    /// A bit for each point.
    #[inline]
    pub fn all_points(&self) -> u16 {
        (1 << self.count) - 1
    }

    #[inline]
    fn tangents(&self) -> [Vec3; 2] {
        V3::<f32>::from_fn(|_| self.normal).tangents().map(|tangent| tangent.lane(0))
    }

    /// From the centre to `offset`, in the world.
    #[inline]
    pub fn spread(&self, offset: Vec2) -> Vec3 {
        if self.count == 1 {
            return Vec3::ZERO;
        }
        let [first, second] = self.tangents();
        first * offset.x + second * offset.y
    }

    /// How fast each point's gap grows.
    #[inline]
    pub fn parting_speeds(&self, [a, b]: [&State; 2]) -> [f32; 4] {
        let at = |state: &State, arm: Vec3| state.velocity + state.spin.cross(arm.as_dvec3());
        let centre = (at(b, self.arms[1]) - at(a, self.arms[0])).as_vec3().dot(self.normal);
        if self.count == 1 {
            return [centre; 4];
        }
        let (slope, [first, second]) = (self.normal.cross((b.spin - a.spin).as_vec3()), self.tangents());
        self.points.map(|point| centre + point.offset.dot(Vec2::new(slope.dot(first), slope.dot(second))))
    }

    /// Takes over the forces of the contact that this one succeeds: each goes to the nearest point that touches.
    #[inline]
    pub fn inherit(&mut self, old: &Contact) {
        let touching = (LOOSE * TOUCH) as f32 * self.size;
        let mut inherited = false;
        for point in old.points().iter().filter(|point| point.force > 0.0) {
            let mut target = Vec2::ZERO;
            if self.count > 1 {
                let (arm, [first, second]) = (old.arms[1] + old.spread(point.offset) - self.arms[1], self.tangents());
                target = Vec2::new(arm.dot(first), arm.dot(second));
            }
            let heirs = self.points[..self.count as usize].iter_mut().filter(|heir| heir.separation <= touching);
            if let Some(heir) = heirs.min_by_key(|heir| heir.offset.distance_squared(target).to_bits()) {
                heir.force += point.force;
                inherited = true;
            }
        }
        if inherited {
            self.friction += old.friction;
            self.twist += old.twist;
        }
    }

    /// Decides which points are lasting contact. `undisturbed` bodies have the velocities that the solver
    /// left them, so their loaded points are at rest whatever rounding and turning make of it.
    #[inline]
    pub fn hold(&mut self, states: [&State; 2], undisturbed: bool) {
        let (touch, rest) = (TOUCH as f32 * self.size, self.rest_speed);
        let (mut lasting, mut held) = (false, 0);
        for (index, (point, speed)) in self.points().iter().zip(self.parting_speeds(states)).enumerate() {
            let loaded = point.force > 0.0;
            let resting = (loaded && undisturbed) || ((loaded || point.separation <= touch) && speed.abs() <= rest);
            lasting |= resting;
            held |= u16::from(resting || (speed >= -rest && point.separation <= LOOSE as f32 * touch)) << index;
        }
        self.held = if lasting { held } else { 0 };
    }

    /// Turns the arms to where they will be half-way through `span`. The solver keeps them fixed, and a
    /// corner that follows the chord of its arc ends the step where it should.
    #[inline]
    pub fn lead_arms(&mut self, sides: &[Side; 2], span: f64) {
        for (arm, side) in self.arms.iter_mut().zip(sides).filter(|(_, side)| side.form.swing > 0.0) {
            let turn = (side.form.visible_spin(side.state) * (0.5 * span)).as_vec3();
            // The lead fades for a turn too large to have a chord.
            *arm += turn.cross(*arm) / (1.0 + turn.length_squared());
        }
    }
}
