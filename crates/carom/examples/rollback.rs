//! Two peers play one game over a slow link. Each guesses the other's input, and when a guess proves wrong it goes
//! back to a snapshot and plays on again. They draw at different frame rates, and end in the same state, bit for bit.
//!
//! ```text
//! cargo run --release --example rollback
//! ```

use carom::{Body, BodyId, DVec3, Error, Pose, Shape, Snapshot, Stepper, World};
use std::collections::VecDeque;

const DT: f64 = 1.0 / 60.0;
const TICKS: usize = 600;
/// Seconds that an input takes to reach the other peer.
const LATENCY: f64 = 0.1;

/// A force on a player's ball.
type Input = DVec3;

struct Peer {
    player: usize,
    world: World,
    stepper: Stepper,
    balls: [BodyId; 2],
    /// Each player's inputs by tick, as far as they are known here.
    inputs: [Vec<Input>; 2],
    /// The world before each tick that was played on a guess, oldest first.
    unconfirmed: Vec<Snapshot>,
    rollbacks: usize,
}

impl Peer {
    /// Both peers make the same calls, so they get the same ids.
    fn new(player: usize) -> Result<Peer, Error> {
        let mut world = World::new();
        world.add(Body::fixed(Shape::plane()))?;
        for level in (0..5).map(f64::from) {
            world.add(Body::dynamic(Shape::cuboid([0.4; 3])).mass(1.0).position([0.0, 0.2 + 0.4 * level, 0.0]))?;
        }
        let mut ball = |x| world.add(Body::dynamic(Shape::sphere(0.3)).mass(5.0).position([x, 0.3, 0.1]));
        let (balls, stepper) = ([ball(-2.0)?, ball(2.0)?], Stepper::new(DT)?);
        Ok(Peer { player, world, stepper, balls, inputs: Default::default(), unconfirmed: Vec::new(), rollbacks: 0 })
    }

    /// How many ticks it has played.
    fn ticks(&self) -> usize {
        self.inputs[self.player].len()
    }

    /// Plays the ticks that a frame of `seconds` brings due.
    fn frame(&mut self, seconds: f64) -> Result<(), Error> {
        self.stepper.add_time(seconds)?;
        while self.stepper.is_due() && self.ticks() < TICKS {
            let (tick, input) = (self.ticks(), self.read_controls()?);
            self.inputs[self.player].push(input);
            self.prepare(tick)?;
            self.stepper.step(&mut self.world)?;
        }
        Ok(())
    }

    /// A stand-in for a player, who looks up three times a second and heads for the middle.
    fn read_controls(&self) -> Result<Input, Error> {
        let drawn = self.stepper.pose(&self.world, self.balls[self.player])?;
        Ok(match self.inputs[self.player].last() {
            Some(&held) if !self.ticks().is_multiple_of(20) => held,
            _ => drawn.position.with_y(0.0).normalize_or_zero() * -15.0,
        })
    }

    /// Applies a tick's inputs. One that has not come yet is taken to be the last that has.
    fn prepare(&mut self, tick: usize) -> Result<(), Error> {
        if tick >= self.inputs[1 - self.player].len() {
            self.unconfirmed.push(self.world.snapshot());
        }
        for (inputs, ball) in self.inputs.iter().zip(self.balls) {
            self.world.body_mut(ball)?.add_force(inputs.get(tick).or(inputs.last()).copied().unwrap_or_default())?;
        }
        Ok(())
    }

    /// Takes the other player's next input.
    fn receive(&mut self, input: Input) -> Result<(), Error> {
        let theirs = &mut self.inputs[1 - self.player];
        let (tick, guess) = (theirs.len(), theirs.last().copied().unwrap_or_default());
        theirs.push(input);
        if tick >= self.ticks() {
            return Ok(());
        }
        let before = self.unconfirmed.remove(0);
        if input != guess {
            self.rollbacks += 1;
            self.world.restore(&before);
            self.unconfirmed.clear();
            for tick in tick..self.ticks() {
                self.prepare(tick)?;
                // Not through the stepper, which has counted this time already.
                self.world.step(DT)?;
            }
        }
        Ok(())
    }

    fn poses(&self) -> Result<Vec<Pose>, Error> {
        self.world.body_ids().map(|id| Ok(self.world.body(id)?.pose())).collect()
    }
}

fn main() -> Result<(), Error> {
    let mut peers = [Peer::new(0)?, Peer::new(1)?];
    let (frame_times, mut clocks) = ([1.0 / 144.0, 1.0 / 50.0], [0.0; 2]);
    // The link: the inputs on their way to each peer, and when each arrives.
    let mut links: [VecDeque<(f64, Input)>; 2] = Default::default();

    while peers.iter().flat_map(|peer| &peer.inputs).any(|inputs| inputs.len() < TICKS) {
        let player = usize::from(clocks[1] < clocks[0]);
        let peer = &mut peers[player];
        clocks[player] += frame_times[player];
        while let Some((_, input)) = links[player].pop_front_if(|(arrival, _)| *arrival <= clocks[player]) {
            peer.receive(input)?;
        }
        let sent = peer.ticks();
        peer.frame(frame_times[player])?;
        links[1 - player].extend(peer.inputs[player][sent..].iter().map(|&input| (clocks[player] + LATENCY, input)));
    }

    for peer in &peers {
        let [first, second] = [peer.world.body(peer.balls[0])?.position(), peer.world.body(peer.balls[1])?.position()];
        println!(
            "Peer {} went back {} times, and has the balls at {first:.4} and {second:.4}.",
            peer.player, peer.rollbacks
        );
    }
    assert_eq!(peers[0].poses()?, peers[1].poses()?);
    println!("After {TICKS} ticks, they agree exactly on all {} bodies.", peers[0].world.body_count());
    Ok(())
}
