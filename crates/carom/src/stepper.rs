//! Fixed steps under any frame rate.

use crate::error::{self, Error};
use crate::{BodyId, Pose, World};

/// A longer frame is cut to this many seconds, or a slow machine would fall further behind with every frame.
const LONGEST_FRAME: f64 = 0.25;

/// Where a body was before the last step, and after it.
#[derive(Clone, Copy, Debug)]
struct Hop {
    id: BodyId,
    poses: [Pose; 2],
}

/// Steps a world at a fixed rate, and gives poses between the last two steps to draw. They lag the world by up to
/// one step.
///
/// ```
/// use carom::{Body, Shape, Stepper, World};
///
/// let (mut world, mut stepper) = (World::new(), Stepper::new(1.0 / 60.0)?);
/// let ball = world.add(Body::dynamic(Shape::sphere(0.1)).velocity([1.0, 0.0, 0.0]))?;
/// for _frame in 0..144 {
///     stepper.add_time(1.0 / 144.0)?;
///     while stepper.is_due() {
///         // Forces and input go here, and events are read after the step.
///         stepper.step(&mut world)?;
///     }
/// }
/// assert!((stepper.pose(&world, ball)?.position.x - (1.0 - 1.0 / 60.0)).abs() < 1e-9);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stepper {
    dt: f64,
    /// Time that has passed and has not been stepped.
    owed: f64,
    /// Ascending by id.
    hops: Vec<Hop>,
}

impl Stepper {
    /// For steps of `dt` seconds.
    pub fn new(dt: f64) -> Result<Stepper, Error> {
        Ok(Stepper { dt: World::check_step(dt)?, owed: 0.0, hops: Vec::new() })
    }

    /// Adds a frame's seconds. At most 0.25 s and one step can be owed; the rest is dropped.
    pub fn add_time(&mut self, seconds: f64) -> Result<(), Error> {
        self.owed = (self.owed + error::not_negative("seconds", seconds)?).min(LONGEST_FRAME + self.dt);
        Ok(())
    }

    /// Whether a whole step is owed.
    pub fn is_due(&self) -> bool {
        // Frames as long as the step must not alternate between none and two by rounding.
        self.owed >= self.dt * (1.0 - 1e-9)
    }

    /// Takes one step.
    pub fn step(&mut self, world: &mut World) -> Result<(), Error> {
        let bodies = &world.bodies;
        let slots =
            bodies.moving.iter().chain(&bodies.edited).chain(&bodies.pushed).filter(|&&slot| bodies.exists(slot));
        self.hops.clear();
        self.hops.extend(slots.map(|&slot| Hop { id: bodies.id(slot), poses: [bodies.shape_pose(slot); 2] }));
        self.hops.sort_unstable_by_key(|hop| hop.id);
        world.step(self.dt)?;
        self.hops.iter_mut().for_each(|hop| hop.poses[1] = world.bodies.shape_pose(hop.id.slot()));
        self.owed = (self.owed - self.dt).max(0.0);
        Ok(())
    }

    /// Adds a frame's seconds and takes the steps that are due. Returns how many that was.
    pub fn advance(&mut self, world: &mut World, seconds: f64) -> Result<usize, Error> {
        self.add_time(seconds)?;
        let mut steps = 0;
        while self.is_due() {
            self.step(world)?;
            steps += 1;
        }
        Ok(steps)
    }

    /// How far the frame is from the last step but one to the last, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.owed / self.dt).min(1.0)
    }

    /// Where to draw a body in this frame. One that has been teleported, or that the last step woke, is drawn
    /// where it is.
    pub fn pose(&self, world: &World, id: BodyId) -> Result<Pose, Error> {
        let now = world.body(id)?.pose();
        let hop = self.hops.binary_search_by_key(&id, |hop| hop.id).ok().map(|index| self.hops[index].poses);
        Ok(hop.filter(|poses| poses[1] == now).map_or(now, |[from, to]| {
            Pose::new(
                from.position.lerp(to.position, self.fraction()),
                from.rotation.slerp(to.rotation, self.fraction()),
            )
        }))
    }
}
