/*
 * Carom, a 3D rigid-body physics engine. MIT or Apache-2.0.
 * Generated from bindings/c/src by `CAROM_WRITE_HEADER=1 cargo test --package carom-c --test header`.
 *
 * Units are SI, the axes are right-handed, and Y is up. `CaromAxes` converts a host's.
 *
 * - Begin each description with its `*_default` function. Nothing that it points to is needed after the call.
 * - A call that can fail returns a `CaromStatus`, and its result in `out`. A refused call leaves the world as it was.
 * - A call that "lists" writes as many items as fit, and sets `count` to how many there are. If that is more, the
 *   status is `CAROM_BUFFER_TOO_SMALL`.
 * - A null pointer, a stale id and a value out of range are errors. Destroying null does nothing.
 * - Any number of threads may pass a handle as `const` at once. One that passes it otherwise must be alone.
 *
 * These cannot be checked, and are yours to keep:
 *
 * - A pointer that is not null points to what its type and count say, and a handle is not used after it is destroyed.
 * - What a call writes overlaps none of its other arguments.
 * - A callback neither throws nor jumps out, and does not use the world that called it.
 */

#ifndef CAROM_H
#define CAROM_H

#include <stddef.h>
#include <stdint.h>

/**
 * How many of a step's hits a character keeps.
 */
#define CAROM_CHARACTER_HITS 8

/**
 * What became of a call. After any but `CAROM_OK`, `carom_error_message` says more.
 */
enum CaromStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    /**
     * It was done.
     */
    CAROM_OK = 0,
    /**
     * A pointer was null.
     */
    CAROM_NULL_POINTER = 1,
    /**
     * A number, an enumeration or a material id was out of range.
     */
    CAROM_INVALID_VALUE = 2,
    /**
     * A shape was impossible.
     */
    CAROM_INVALID_SHAPE = 3,
    /**
     * The body or joint is not in this world, or no longer.
     */
    CAROM_STALE_ID = 4,
    /**
     * A buffer was too short for the answer.
     */
    CAROM_BUFFER_TOO_SMALL = 5,
    /**
     * The bytes are not a snapshot that this release reads.
     */
    CAROM_INVALID_SNAPSHOT = 6,
    /**
     * No launch of that speed or arc reaches the target.
     */
    CAROM_OUT_OF_REACH = 7,
    /**
     * Every such launch hits something first.
     */
    CAROM_BLOCKED = 8,
    /**
     * A bug in Carom. A world that the call was changing can only be destroyed.
     */
    CAROM_PANIC = 9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CaromStatus CaromStatus;
#else
typedef int32_t CaromStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What an event tells of.
 */
enum CaromEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    /**
     * Two bodies began to touch. One of them must have `report_touches`.
     */
    CAROM_EVENT_TOUCH_BEGAN,
    /**
     * They touched in the step before, and not in this one.
     */
    CAROM_EVENT_TOUCH_ENDED,
    /**
     * The second body entered the first, a sensor.
     */
    CAROM_EVENT_SENSOR_ENTERED,
    /**
     * It left the sensor.
     */
    CAROM_EVENT_SENSOR_LEFT,
    /**
     * The first body woke.
     */
    CAROM_EVENT_WOKE,
    /**
     * The first body fell asleep.
     */
    CAROM_EVENT_FELL_ASLEEP,
    /**
     * A joint between the two broke, and has been removed.
     */
    CAROM_EVENT_JOINT_BROKE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum CaromEventKind CaromEventKind;
#else
typedef uint32_t CaromEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * One helper's share of a step. Give each to `carom_job_run` or `carom_job_discard`, once.
 */
typedef struct CaromJob CaromJob;

/**
 * A sport's ball and its surfaces, in one world.
 */
typedef struct CaromKit CaromKit;

/**
 * A body's path and bounces. Keep one and predict into it again, which reuses its memory.
 */
typedef struct CaromPrediction CaromPrediction;

/**
 * The geometry of a body. Any bodies of any worlds may share one, and they keep it after it is destroyed.
 */
typedef struct CaromShape CaromShape;

/**
 * A world as it was at one moment.
 */
typedef struct CaromSnapshot CaromSnapshot;

/**
 * Steps one world at a fixed rate, and gives poses between the last two steps to draw.
 */
typedef struct CaromStepper CaromStepper;

/**
 * Bodies, and everything that acts on them.
 */
typedef struct CaromWorld CaromWorld;

/**
 * A point or a vector.
 */
typedef struct CaromVec3 {
    double x;
    double y;
    double z;
} CaromVec3;

/**
 * One of `CAROM_EFFORT_*`: what is given of a launch.
 */
typedef uint32_t CaromEffort;

/**
 * Spin about axes that go with a ball's velocity, in rad/s. It needs no conversion from a host's axes.
 */
typedef struct CaromSpinParts {
    /**
     * Makes it dip. Backspin is negative.
     */
    double top;
    /**
     * Curves it to the right, as seen from behind.
     */
    double side;
    /**
     * Clockwise as seen from behind.
     */
    double corkscrew;
} CaromSpinParts;

/**
 * False if zero, and otherwise true.
 */
typedef uint8_t CaromBool;

/**
 * Names a body of one world. Once the body is removed, its id never names another.
 */
typedef struct CaromBodyId {
    /**
     * Zero is no body.
     */
    uint64_t bits;
} CaromBodyId;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfBodyId {
    const struct CaromBodyId *items;
    size_t count;
} CaromArrayOfBodyId;

/**
 * A test of your own. It is called in no set order, and also for bodies that turn out not to be hit.
 */
typedef struct CaromPredicate {
    /**
     * Whether a body is seen; null sees all. `carom_world_first_hits` may call it from several threads at once.
     */
    CaromBool (*test)(void *context, struct CaromBodyId body, uint64_t user_data);
    /**
     * For `test`.
     */
    void *context;
} CaromPredicate;

/**
 * The bodies that are seen: those that pass every field.
 */
typedef struct CaromFilter {
    /**
     * A body must be in one of these layers.
     */
    uint32_t layers;
    /**
     * Any of `CAROM_BODY_*`, joined by `|`.
     */
    uint32_t kinds;
    /**
     * Whether sensors are seen too.
     */
    CaromBool sensors;
    /**
     * Bodies that are passed over, such as the one that is looking.
     */
    struct CaromArrayOfBodyId excluded;
    /**
     * A test of your own.
     */
    struct CaromPredicate predicate;
} CaromFilter;

/**
 * What to aim at.
 */
typedef struct CaromGoal {
    /**
     * Where the ball's centre starts.
     */
    struct CaromVec3 from;
    /**
     * A point on a surface for the ball to touch first, or one in the air for its centre to pass through.
     */
    struct CaromVec3 target;
    /**
     * What `amount` is.
     */
    CaromEffort effort;
    /**
     * A speed, an angle or a height.
     */
    double amount;
    /**
     * At the launch, in the world frame.
     */
    struct CaromVec3 spin;
    /**
     * Unless zero, these take the place of `spin`, which must then be zero.
     */
    struct CaromSpinParts spin_parts;
    /**
     * The length of the world's steps.
     */
    double step;
    /**
     * The bodies that count.
     */
    struct CaromFilter filter;
} CaromGoal;

/**
 * How a body sets off.
 */
typedef struct CaromLaunch {
    /**
     * Of the shape's origin, which is a ball's centre.
     */
    struct CaromVec3 position;
    /**
     * In m/s.
     */
    struct CaromVec3 velocity;
    /**
     * In rad/s, in the world frame.
     */
    struct CaromVec3 spin;
} CaromLaunch;

/**
 * A launch that reaches its target.
 */
typedef struct CaromAimed {
    /**
     * For `carom_body_launch`, or for a forecast.
     */
    struct CaromLaunch launch;
    /**
     * Seconds to the target.
     */
    double time;
} CaromAimed;

/**
 * A host's axes and unit of length. Carom's are right-handed, with Y up, in metres. X is the same in both. A shape's
 * own axes are converted as the world's are, so a capsule lies along the host's up.
 */
typedef struct CaromAxes {
    /**
     * 100 for centimetres.
     */
    double units_per_metre;
    /**
     * Whether Z is up, and not Y.
     */
    CaromBool z_up;
    /**
     * Whether the host's axes are a mirror image of Carom's.
     */
    CaromBool left_handed;
} CaromAxes;

/**
 * A rotation, as a quaternion with its real part last. `{0, 0, 0, 1}` is none.
 */
typedef struct CaromQuat {
    double x;
    double y;
    double z;
    double w;
} CaromQuat;

/**
 * Where something is: a rotation about its own origin, then a translation.
 */
typedef struct CaromPose {
    /**
     * Where its origin is.
     */
    struct CaromVec3 position;
    /**
     * How it is turned.
     */
    struct CaromQuat rotation;
} CaromPose;

/**
 * Three indices of vertices.
 */
typedef struct CaromTriangle {
    uint32_t a;
    uint32_t b;
    uint32_t c;
} CaromTriangle;

/**
 * One of `CAROM_BODY_*`.
 */
typedef uint32_t CaromBodyKind;

/**
 * Names a material of one world.
 */
typedef struct CaromMaterialId {
    /**
     * Zero is the default material.
     */
    uint32_t bits;
} CaromMaterialId;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfMaterialId {
    const struct CaromMaterialId *items;
    size_t count;
} CaromArrayOfMaterialId;

/**
 * Any of `CAROM_LOCK_*`, joined by `|`.
 */
typedef uint32_t CaromLocks;

/**
 * A new body.
 */
typedef struct CaromBodyDesc {
    /**
     * What moves it.
     */
    CaromBodyKind kind;
    /**
     * It must be given.
     */
    const struct CaromShape *shape;
    /**
     * Of the shape.
     */
    struct CaromPose pose;
    /**
     * Of the centre of mass.
     */
    struct CaromVec3 velocity;
    /**
     * In rad/s, in the world frame.
     */
    struct CaromVec3 spin;
    /**
     * What its surface is made of.
     */
    struct CaromMaterialId material;
    /**
     * Unless empty, one for each material slot of the shape, in place of `material`.
     */
    struct CaromArrayOfMaterialId materials;
    /**
     * In kg, or 0 to go by `density`.
     */
    double mass;
    /**
     * In kg/m^3.
     */
    double density;
    /**
     * For a sphere, k in J = k m r^2: 2/3 for a thin shell. 0 is a solid.
     */
    double inertia_factor;
    /**
     * Unless zero, its moments of inertia in kg m^2 along the shape's axes.
     */
    struct CaromVec3 inertia;
    /**
     * The drag coefficient, about 0.5 for a smooth ball.
     */
    double drag;
    /**
     * The Magnus lift coefficient for each unit of spin ratio.
     */
    double lift;
    /**
     * A kit of this world whose measured curves take the place of `drag` and `lift`, or null.
     */
    const struct CaromKit *curves;
    /**
     * The share of the world's gravity that it feels.
     */
    double gravity_scale;
    /**
     * Its velocity decays as exp(-rate * t).
     */
    double linear_damping;
    /**
     * The same for its spin.
     */
    double angular_damping;
    /**
     * The axes along or about which it does not move.
     */
    CaromLocks locks;
    /**
     * The layers that it is in, one to a bit.
     */
    uint32_t layers;
    /**
     * The layers that it meets. Two bodies collide if each has a layer in the other's mask.
     */
    uint32_t mask;
    /**
     * It touches nothing, and reports the bodies that enter and leave it.
     */
    CaromBool sensor;
    /**
     * It is solid only to bodies that come from its own +Y side.
     */
    CaromBool one_way;
    /**
     * Whether events tell when it begins and ends touching other bodies.
     */
    CaromBool report_touches;
    /**
     * A number of your own, such as the address of its actor.
     */
    uint64_t user_data;
} CaromBodyDesc;

/**
 * A body as it is now.
 */
typedef struct CaromBodyState {
    /**
     * Of its shape.
     */
    struct CaromPose pose;
    /**
     * In the world.
     */
    struct CaromVec3 centre_of_mass;
    /**
     * Of the centre of mass.
     */
    struct CaromVec3 velocity;
    /**
     * In rad/s, in the world frame.
     */
    struct CaromVec3 spin;
    /**
     * In kg, or zero if it is not dynamic.
     */
    double mass;
    /**
     * The columns of its inertia tensor about the centre of mass, in the world frame.
     */
    struct CaromVec3 inertia[3];
    /**
     * Your number for it.
     */
    uint64_t user_data;
    /**
     * What moves it.
     */
    CaromBodyKind kind;
    /**
     * The layers that it is in.
     */
    uint32_t layers;
    /**
     * The layers that it meets.
     */
    uint32_t mask;
    /**
     * Whether it has come to rest and is no longer simulated.
     */
    CaromBool asleep;
} CaromBodyState;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfBodyId {
    struct CaromBodyId *items;
    size_t capacity;
} CaromBufferOfBodyId;

/**
 * What a character stands on.
 */
typedef struct CaromGround {
    /**
     * Zero in the air, and on a slope that is too steep.
     */
    struct CaromBodyId body;
    /**
     * Its triangle or compound part.
     */
    uint32_t part;
    /**
     * The point that bears the character.
     */
    struct CaromVec3 point;
    /**
     * Out of the ground.
     */
    struct CaromVec3 normal;
    /**
     * Where the body was. The next step carries the character as far as it has moved since.
     */
    struct CaromPose pose;
} CaromGround;

/**
 * Where a query meets a body.
 */
typedef struct CaromHit {
    /**
     * Zero if nothing was hit.
     */
    struct CaromBodyId body;
    /**
     * Its triangle or compound part; 0 for a convex shape.
     */
    uint32_t part;
    /**
     * In metres: how far a ray or cast has come, or else the gap, which is negative in overlap.
     */
    double distance;
    /**
     * On the body.
     */
    struct CaromVec3 point;
    /**
     * Out of the body.
     */
    struct CaromVec3 normal;
} CaromHit;

/**
 * A capsule that walks, climbs steps, rides platforms and pushes bodies. It is plain data and no part of a world:
 * change any field between steps, and copy it beside a snapshot.
 */
typedef struct CaromCharacter {
    /**
     * Of its feet.
     */
    struct CaromVec3 position;
    /**
     * From its feet to its head.
     */
    struct CaromVec3 up;
    /**
     * Of its capsule.
     */
    double radius;
    /**
     * From feet to head.
     */
    double height;
    /**
     * The steepest slope that it walks up, in radians.
     */
    double max_slope;
    /**
     * The highest step that it walks up.
     */
    double step_height;
    /**
     * The deepest drop that it walks down without leaving the ground.
     */
    double snap_distance;
    /**
     * Whether `gravity` takes the place of the strength of the world's.
     */
    CaromBool has_own_gravity;
    /**
     * In m/s^2, against `up`.
     */
    double gravity;
    /**
     * What weighs on a dynamic body under its feet.
     */
    double mass;
    /**
     * The most force with which it pushes dynamic bodies.
     */
    double strength;
    /**
     * The layers that it meets.
     */
    uint32_t mask;
    /**
     * Its stand-in, or zero.
     */
    struct CaromBodyId body;
    /**
     * The velocity that it has without walking: that of the ground, or of its jump or fall.
     */
    struct CaromVec3 drift;
    /**
     * What it stands on.
     */
    struct CaromGround ground;
    /**
     * The mean velocity that it really had in its last step.
     */
    struct CaromVec3 velocity;
    /**
     * How many of `hits` there are.
     */
    uint32_t hit_count;
    /**
     * The first things that stopped or turned it in its last step, the ground included.
     */
    struct CaromHit hits[CAROM_CHARACTER_HITS];
} CaromCharacter;

/**
 * Names a joint of one world. Once the joint is removed or broken, its id never names another.
 */
typedef struct CaromJointId {
    /**
     * Zero is no joint.
     */
    uint64_t bits;
} CaromJointId;

/**
 * Something that happened in the last step. Its ids may be stale by now, and those that it has no use for are zero.
 */
typedef struct CaromEvent {
    /**
     * What it was.
     */
    CaromEventKind kind;
    /**
     * To whom.
     */
    struct CaromBodyId bodies[2];
    /**
     * The joint that broke.
     */
    struct CaromJointId joint;
    /**
     * Your number for that joint.
     */
    uint64_t joint_user_data;
} CaromEvent;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfEvent {
    struct CaromEvent *items;
    size_t capacity;
} CaromBufferOfEvent;

/**
 * How fast a body moves and turns, in the world frame.
 */
typedef struct CaromVelocity {
    /**
     * Of the centre of mass, in m/s.
     */
    struct CaromVec3 linear;
    /**
     * In rad/s.
     */
    struct CaromVec3 angular;
} CaromVelocity;

/**
 * One pair's part in an impact.
 */
typedef struct CaromImpact {
    /**
     * The true instant, on the clock of `carom_world_time`.
     */
    double time;
    /**
     * The two bodies.
     */
    struct CaromBodyId bodies[2];
    /**
     * Where they met.
     */
    struct CaromVec3 point;
    /**
     * From the first body to the second.
     */
    struct CaromVec3 normal;
    /**
     * The whole impulse along the normal, in N s.
     */
    double impulse;
    /**
     * Each body's motion just before.
     */
    struct CaromVelocity before[2];
    /**
     * And just after.
     */
    struct CaromVelocity after[2];
} CaromImpact;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfImpact {
    struct CaromImpact *items;
    size_t capacity;
} CaromBufferOfImpact;

/**
 * One point of a contact.
 */
typedef struct CaromContactPoint {
    /**
     * On the second body's surface.
     */
    struct CaromVec3 position;
    /**
     * Along the normal, in N.
     */
    double force;
} CaromContactPoint;

/**
 * A lasting contact and its forces as the last step ended.
 */
typedef struct CaromContact {
    /**
     * If only one is dynamic, it is the second.
     */
    struct CaromBodyId bodies[2];
    /**
     * The triangle or compound part of each.
     */
    uint32_t parts[2];
    /**
     * From the first body to the second.
     */
    struct CaromVec3 normal;
    /**
     * The friction force on the second body.
     */
    struct CaromVec3 friction;
    /**
     * One to four.
     */
    uint32_t point_count;
    /**
     * Those beyond the count are zero.
     */
    struct CaromContactPoint points[4];
} CaromContact;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfContact {
    struct CaromContact *items;
    size_t capacity;
} CaromBufferOfContact;

/**
 * A body in a sensor.
 */
typedef struct CaromSensed {
    /**
     * The sensor.
     */
    struct CaromBodyId sensor;
    /**
     * The body.
     */
    struct CaromBodyId body;
} CaromSensed;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfSensed {
    struct CaromSensed *items;
    size_t capacity;
} CaromBufferOfSensed;

/**
 * One of `CAROM_JOINT_*`.
 */
typedef uint32_t CaromJointKind;

/**
 * A new joint. Anchors and axes are in the world, as the bodies stand. Limits and drives are set once it is added.
 */
typedef struct CaromJointDesc {
    /**
     * What the bodies can do.
     */
    CaromJointKind kind;
    /**
     * Zero joins `second` to the world.
     */
    struct CaromBodyId first;
    /**
     * Positions, speeds and forces are those of this body against the first.
     */
    struct CaromBodyId second;
    /**
     * Where they are joined; for a rod, rope or spring, its end on the first body.
     */
    struct CaromVec3 anchor;
    /**
     * The end of a rod, rope or spring on the second body.
     */
    struct CaromVec3 second_anchor;
    /**
     * Of a ball joint, hinge or slider.
     */
    struct CaromVec3 axis;
    /**
     * Of a fixed joint's frame.
     */
    struct CaromQuat rotation;
    /**
     * Of a rope.
     */
    double length;
    /**
     * Of a spring, in N/m.
     */
    double stiffness;
    /**
     * Of a spring, in N s/m.
     */
    double damping;
    /**
     * Whether `local_frames` take the place of the anchors, `axis` and `rotation`. The length of a rod or spring is
     * still that between the anchors.
     */
    CaromBool has_local_frames;
    /**
     * The joint's frame in each body's shape. Their X is its axis.
     */
    struct CaromPose local_frames[2];
    /**
     * It breaks when its mean force over a step would exceed this.
     */
    double break_force;
    /**
     * The same for its torque.
     */
    double break_torque;
    /**
     * Whether its two bodies collide with each other.
     */
    CaromBool collide;
    /**
     * A number of your own.
     */
    uint64_t user_data;
} CaromJointDesc;

/**
 * A joint as it is now.
 */
typedef struct CaromJointState {
    /**
     * Zero is the world.
     */
    struct CaromBodyId bodies[2];
    /**
     * Its frame on each body, in the world.
     */
    struct CaromPose frames[2];
    /**
     * Its mean force on the second body over the last step, impacts included.
     */
    struct CaromVec3 force;
    /**
     * The same for its torque about the second frame's origin.
     */
    struct CaromVec3 torque;
    /**
     * Your number for it.
     */
    uint64_t user_data;
} CaromJointState;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfJointId {
    struct CaromJointId *items;
    size_t capacity;
} CaromBufferOfJointId;

/**
 * A motor, a spring or both. Its force is stiffness * (target - position) + damping * (speed - present speed), in N
 * along a length and in N m about an angle.
 */
typedef struct CaromDrive {
    /**
     * The position that the spring pulls towards.
     */
    double target;
    /**
     * Any is stable.
     */
    double stiffness;
    /**
     * The speed that the damper pulls towards.
     */
    double speed;
    /**
     * Infinite for a motor.
     */
    double damping;
    /**
     * The most that it gives, which may be infinite.
     */
    double max_force;
} CaromDrive;

/**
 * One of `CAROM_AXIS_*`: a way in which a joint's second frame moves against its first.
 */
typedef uint32_t CaromJointAxis;

/**
 * One axis of a joint as it is now.
 */
typedef struct CaromAxisState {
    /**
     * In metres or radians.
     */
    double position;
    /**
     * The rate at which that changes.
     */
    double speed;
    /**
     * The lower and the upper.
     */
    double limits[2];
    /**
     * Its motor or spring.
     */
    struct CaromDrive drive;
    /**
     * What that exerted as the last step ended.
     */
    double drive_force;
} CaromAxisState;

/**
 * A contact that gives: its normal force is max(0, stiffness * depth + damping * rate of depth).
 */
typedef struct CaromSpring {
    /**
     * In N/m.
     */
    double stiffness;
    /**
     * In N s/m.
     */
    double damping;
} CaromSpring;

/**
 * How a material bounces when it is hit hard. Both restitutions run in straight lines from its own to these.
 */
typedef struct CaromFastImpact {
    /**
     * The speed of approach from which these hold.
     */
    double speed;
    /**
     * From 0 to 1.
     */
    double restitution;
    /**
     * From 0 to 1.
     */
    double tangential_restitution;
} CaromFastImpact;

/**
 * How a surface bounces, grips and gives. Two materials are mixed, unless the world has numbers for their pair.
 */
typedef struct CaromMaterial {
    /**
     * The share of an impact's compression that is given back, from 0 to 1.
     */
    double restitution;
    /**
     * Coulomb's coefficient for sliding and for impacts.
     */
    double friction;
    /**
     * The coefficient while nothing slips, or 0 for the same as `friction`.
     */
    double static_friction;
    /**
     * A gripping bounce leaves with this share of its slip reversed, from 0 to 1.
     */
    double tangential_restitution;
    /**
     * c in the torque c * radius * normal force that opposes rolling.
     */
    double rolling_resistance;
    /**
     * s, in metres, in the torque s * normal force that opposes twisting.
     */
    double spin_friction;
    /**
     * Unless all zero, it takes the place of `restitution`.
     */
    struct CaromSpring spring;
    /**
     * How the surface moves over its body, as a conveyor belt does, in the shape's own axes.
     */
    struct CaromVec3 surface_velocity;
    /**
     * Unused if all zero.
     */
    struct CaromFastImpact fast;
} CaromMaterial;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfPose {
    struct CaromPose *items;
    size_t capacity;
} CaromBufferOfPose;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfVelocity {
    struct CaromVelocity *items;
    size_t capacity;
} CaromBufferOfVelocity;

/**
 * A body whose pose may have changed.
 */
typedef struct CaromMoved {
    /**
     * The body.
     */
    struct CaromBodyId body;
    /**
     * Your number for it.
     */
    uint64_t user_data;
    /**
     * Where it is now.
     */
    struct CaromPose pose;
} CaromMoved;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfMoved {
    struct CaromMoved *items;
    size_t capacity;
} CaromBufferOfMoved;

/**
 * What to predict.
 */
typedef struct CaromForecast {
    /**
     * How far to look.
     */
    double seconds;
    /**
     * Another start than the body's own, or null.
     */
    const struct CaromLaunch *launch;
    /**
     * Unless zero, the path ends just after this many bounces.
     */
    uint32_t until_bounce;
    /**
     * The length of the world's steps.
     */
    double step;
    /**
     * Flies step by step, which is slower and matches stepping to rounding.
     */
    CaromBool every_step;
    /**
     * The other bodies that count. Leave out those that move, or a copy of the world is stepped.
     */
    struct CaromFilter filter;
} CaromForecast;

/**
 * A body at one instant of a prediction.
 */
typedef struct CaromWaypoint {
    /**
     * Seconds from the start.
     */
    double time;
    /**
     * Of the shape's origin.
     */
    struct CaromVec3 position;
    /**
     * Of the centre of mass.
     */
    struct CaromVec3 velocity;
    /**
     * In rad/s.
     */
    struct CaromVec3 spin;
} CaromWaypoint;

/**
 * An impact of a predicted body.
 */
typedef struct CaromBounce {
    /**
     * Seconds from the start.
     */
    double time;
    /**
     * What it hits.
     */
    struct CaromBodyId other;
    /**
     * Where they touch.
     */
    struct CaromVec3 point;
    /**
     * Out of the other body.
     */
    struct CaromVec3 normal;
    /**
     * The whole impulse along the normal, in N s.
     */
    double impulse;
    /**
     * Its motion just before.
     */
    struct CaromVelocity before;
    /**
     * And just after.
     */
    struct CaromVelocity after;
} CaromBounce;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfBounce {
    struct CaromBounce *items;
    size_t capacity;
} CaromBufferOfBounce;

/**
 * A string that ends in a zero byte.
 */
typedef const char *CaromText;

/**
 * One of `CAROM_QUERY_*`.
 */
typedef uint32_t CaromQueryKind;

/**
 * A question about what is where. Begin with `carom_query_ray` or one of its kin.
 */
typedef struct CaromQuery {
    /**
     * What is asked.
     */
    CaromQueryKind kind;
    /**
     * Of a cast or an overlap. It must have a volume.
     */
    const struct CaromShape *shape;
    /**
     * Where it starts.
     */
    struct CaromPose pose;
    /**
     * Of any length.
     */
    struct CaromVec3 direction;
    /**
     * The greatest distance of a hit, in metres.
     */
    double reach;
    /**
     * Lets a ray pass out of the solids that it starts in, and a cast out of those that it goes no deeper into.
     */
    CaromBool escaping;
    /**
     * Has `carom_world_all_hits` list each triangle and compound part, not just each body.
     */
    CaromBool each_part;
    /**
     * The bodies that it sees.
     */
    struct CaromFilter filter;
} CaromQuery;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfHit {
    struct CaromHit *items;
    size_t capacity;
} CaromBufferOfHit;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfQuery {
    const struct CaromQuery *items;
    size_t count;
} CaromArrayOfQuery;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfVec3 {
    const struct CaromVec3 *items;
    size_t count;
} CaromArrayOfVec3;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfTriangle {
    const struct CaromTriangle *items;
    size_t count;
} CaromArrayOfTriangle;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfF64 {
    const double *items;
    size_t count;
} CaromArrayOfF64;

/**
 * One solid of a compound.
 */
typedef struct CaromPart {
    /**
     * Not a plane, mesh or height field.
     */
    const struct CaromShape *shape;
    /**
     * Within the compound.
     */
    struct CaromPose pose;
} CaromPart;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfPart {
    const struct CaromPart *items;
    size_t count;
} CaromArrayOfPart;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfU16 {
    const uint16_t *items;
    size_t count;
} CaromArrayOfU16;

/**
 * Room for items that a call writes. `items` may be null if `capacity` is zero.
 */
typedef struct CaromBufferOfU8 {
    uint8_t *items;
    size_t capacity;
} CaromBufferOfU8;

/**
 * Items that a call reads. `items` may be null if `count` is zero.
 */
typedef struct CaromArrayOfU8 {
    const uint8_t *items;
    size_t count;
} CaromArrayOfU8;

/**
 * The host's own threads. A large step hands out one job for each thread but the caller's. A job helps until just
 * after the step, which never waits for it to begin: one that runs late, or is discarded, costs only speed.
 */
typedef struct CaromJobSystem {
    /**
     * How many threads a step may use, the caller's among them.
     */
    uint32_t threads;
    /**
     * Has `carom_job_run(job)` called on another thread. Any thread that uses the world may call it, until the world
     * is destroyed.
     */
    void (*spawn)(void *context, struct CaromJob *job);
    /**
     * For `spawn`.
     */
    void *context;
} CaromJobSystem;

/**
 * The settings of a new world.
 */
typedef struct CaromWorldDesc {
    /**
     * In m/s^2. By default 9.81 down the Y axis.
     */
    struct CaromVec3 gravity;
    /**
     * In kg/m^3, about 1.2 at sea level. By default a vacuum.
     */
    double air_density;
    /**
     * The velocity of the air.
     */
    struct CaromVec3 wind;
    /**
     * Whether bodies that have come to rest leave the step. By default they do.
     */
    CaromBool sleep;
    /**
     * Steps on this many threads, the caller's among them. By default 1, which starts none. 0 takes a pool of one for
     * each core, which all such worlds share and which lasts as long as the process.
     */
    uint32_t threads;
    /**
     * The host's threads in place of those, or null. The struct is copied.
     */
    const struct CaromJobSystem *jobs;
} CaromWorldDesc;

/**
 * The speed. Of the arcs that land, the lowest that is clear.
 */
#define CAROM_EFFORT_SPEED 0

/**
 * The speed, and the highest arc.
 */
#define CAROM_EFFORT_LOB 1

/**
 * The angle above the horizontal, in radians.
 */
#define CAROM_EFFORT_ELEVATION 2

/**
 * How high the ball's centre gets above the world's origin.
 */
#define CAROM_EFFORT_APEX 3

/**
 * Gravity, forces and contacts move it.
 */
#define CAROM_BODY_DYNAMIC 1

/**
 * It stays where it is put.
 */
#define CAROM_BODY_STATIC 2

/**
 * It keeps the velocity and spin that it is given, and nothing pushes it back.
 */
#define CAROM_BODY_KINEMATIC 4

/**
 * It does not move along the world's X.
 */
#define CAROM_LOCK_X 1

/**
 * It does not move along Y.
 */
#define CAROM_LOCK_Y 2

/**
 * It does not move along Z.
 */
#define CAROM_LOCK_Z 4

/**
 * It does not turn about the world's X.
 */
#define CAROM_LOCK_ABOUT_X 8

/**
 * It does not turn about Y.
 */
#define CAROM_LOCK_ABOUT_Y 16

/**
 * It does not turn about Z.
 */
#define CAROM_LOCK_ABOUT_Z 32

/**
 * A hinge's angle, a ball joint's twist, a slider's travel, or the length of a rod, rope or spring.
 */
#define CAROM_AXIS_MAIN 0

/**
 * Metres along the first frame's X.
 */
#define CAROM_AXIS_X 1

/**
 * Metres along its Y.
 */
#define CAROM_AXIS_Y 2

/**
 * Metres along its Z.
 */
#define CAROM_AXIS_Z 3

/**
 * Radians about X. Whole turns count.
 */
#define CAROM_AXIS_TWIST 4

/**
 * The radians about Y of the shortest turn that takes the first frame's X to the second's.
 */
#define CAROM_AXIS_SWING_Y 5

/**
 * The radians about Z of that turn.
 */
#define CAROM_AXIS_SWING_Z 6

/**
 * Metres between the frames' origins.
 */
#define CAROM_AXIS_DISTANCE 7

/**
 * Radians between the frames' X axes.
 */
#define CAROM_AXIS_CONE 8

/**
 * The bodies move as one. Set limits on its axes to make any other joint of six axes.
 */
#define CAROM_JOINT_FIXED 0

/**
 * They turn freely about the anchor. The main axis is the twist about `axis`, which is also the middle of its cone.
 */
#define CAROM_JOINT_BALL 1

/**
 * They turn about `axis` through the anchor.
 */
#define CAROM_JOINT_HINGE 2

/**
 * The second slides along `axis`.
 */
#define CAROM_JOINT_SLIDER 3

/**
 * The two anchors stay as far apart as they are.
 */
#define CAROM_JOINT_DISTANCE 4

/**
 * The two anchors stay within `length`.
 */
#define CAROM_JOINT_ROPE 5

/**
 * A spring between the two anchors, at rest at its present length.
 */
#define CAROM_JOINT_SPRING 6

/**
 * From `pose.position` along `direction`.
 */
#define CAROM_QUERY_RAY 0

/**
 * `shape` moves from `pose` along `direction` without turning.
 */
#define CAROM_QUERY_SHAPE_CAST 1

/**
 * What `shape` overlaps at `pose`, or comes within `reach` of.
 */
#define CAROM_QUERY_OVERLAP 2

/**
 * The surfaces closest to `pose.position`.
 */
#define CAROM_QUERY_CLOSEST_POINT 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * By speed and without spin, among all bodies, at 60 steps a second. It lacks its two points and its `amount`.
 */
struct CaromGoal carom_goal_default(void);

/**
 * Finds the launch with which a ball flies to a target and touches nothing on the way. The world is left as it is. If
 * there is none, the status is `CAROM_OUT_OF_REACH` or `CAROM_BLOCKED`.
 */
CaromStatus carom_world_aim(const struct CaromWorld *world,
                            struct CaromBodyId ball,
                            const struct CaromGoal *goal,
                            struct CaromAimed *out);

/**
 * Unreal's: left-handed, Z up, in centimetres.
 */
struct CaromAxes carom_axes_unreal(void);

/**
 * Unity's: left-handed, Y up, in metres.
 */
struct CaromAxes carom_axes_unity(void);

/**
 * A point, velocity, acceleration, force or impulse.
 */
struct CaromVec3 carom_vector_from_host(struct CaromAxes axes, struct CaromVec3 vector);

/**
 * The reverse.
 */
struct CaromVec3 carom_vector_to_host(struct CaromAxes axes, struct CaromVec3 vector);

/**
 * A normal, or the direction of a ray or slider. It keeps its length.
 */
struct CaromVec3 carom_direction_from_host(struct CaromAxes axes, struct CaromVec3 direction);

/**
 * The reverse.
 */
struct CaromVec3 carom_direction_to_host(struct CaromAxes axes, struct CaromVec3 direction);

/**
 * An angular velocity in rad/s, or the axis of a hinge. Converted as a direction, topspin would become backspin.
 */
struct CaromVec3 carom_spin_from_host(struct CaromAxes axes, struct CaromVec3 spin);

/**
 * The reverse.
 */
struct CaromVec3 carom_spin_to_host(struct CaromAxes axes, struct CaromVec3 spin);

/**
 * A torque or an angular impulse, which has the unit of length twice.
 */
struct CaromVec3 carom_torque_from_host(struct CaromAxes axes, struct CaromVec3 torque);

/**
 * The reverse.
 */
struct CaromVec3 carom_torque_to_host(struct CaromAxes axes, struct CaromVec3 torque);

/**
 * A rotation.
 */
struct CaromQuat carom_rotation_from_host(struct CaromAxes axes, struct CaromQuat rotation);

/**
 * The reverse.
 */
struct CaromQuat carom_rotation_to_host(struct CaromAxes axes, struct CaromQuat rotation);

/**
 * A position and a rotation.
 */
struct CaromPose carom_pose_from_host(struct CaromAxes axes, struct CaromPose pose);

/**
 * The reverse.
 */
struct CaromPose carom_pose_to_host(struct CaromAxes axes, struct CaromPose pose);

/**
 * The edge lengths of a box, which have no sign.
 */
struct CaromVec3 carom_size_from_host(struct CaromAxes axes, struct CaromVec3 size);

/**
 * Rewinds a triangle whose vertices are converted, so that (b - a) x (c - a) stays on the same side. It is its own
 * reverse.
 */
struct CaromTriangle carom_triangle_from_host(struct CaromAxes axes, struct CaromTriangle triangle);

/**
 * Checks a body and adds it.
 */
CaromStatus carom_body_add(struct CaromWorld *world, const struct CaromBodyDesc *desc, struct CaromBodyId *out);

/**
 * Removes a body and its joints.
 */
CaromStatus carom_body_remove(struct CaromWorld *world, struct CaromBodyId body);

/**
 * Reads a body.
 */
CaromStatus carom_body_get(const struct CaromWorld *world, struct CaromBodyId body, struct CaromBodyState *out);

/**
 * Lists every body.
 */
CaromStatus carom_world_bodies(const struct CaromWorld *world, struct CaromBufferOfBodyId out, size_t *count);

/**
 * Whether two bodies collide or sense each other, as far as their layers and joints allow.
 */
CaromStatus carom_world_set_pair_collides(struct CaromWorld *world,
                                          struct CaromBodyId a,
                                          struct CaromBodyId b,
                                          CaromBool collides);

/**
 * Teleports a body. It touches nothing on the way, and keeps its velocities.
 */
CaromStatus carom_body_set_pose(struct CaromWorld *world, struct CaromBodyId body, struct CaromPose pose);

/**
 * Has a kinematic body move to a pose through the next step, pushing and carrying what is in its way.
 */
CaromStatus carom_body_set_target(struct CaromWorld *world, struct CaromBodyId body, struct CaromPose pose);

/**
 * Sets the velocity of a body's centre of mass.
 */
CaromStatus carom_body_set_velocity(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 velocity);

/**
 * Sets a body's angular velocity in rad/s, in the world frame.
 */
CaromStatus carom_body_set_spin(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 spin);

/**
 * Sets a body's position, velocity and spin.
 */
CaromStatus carom_body_launch(struct CaromWorld *world, struct CaromBodyId body, struct CaromLaunch launch);

/**
 * Adds a force in N at the centre of mass, for the whole of the next step.
 */
CaromStatus carom_body_add_force(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 force);

/**
 * Adds a force in N at a point in the world, for the whole of the next step.
 */
CaromStatus carom_body_add_force_at(struct CaromWorld *world,
                                    struct CaromBodyId body,
                                    struct CaromVec3 force,
                                    struct CaromVec3 point);

/**
 * Adds a torque in N m, for the whole of the next step.
 */
CaromStatus carom_body_add_torque(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 torque);

/**
 * Strikes the centre of mass with an impulse in N s.
 */
CaromStatus carom_body_add_impulse(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 impulse);

/**
 * Strikes a point in the world with an impulse in N s.
 */
CaromStatus carom_body_add_impulse_at(struct CaromWorld *world,
                                      struct CaromBodyId body,
                                      struct CaromVec3 impulse,
                                      struct CaromVec3 point);

/**
 * Adds angular momentum in N m s.
 */
CaromStatus carom_body_add_angular_impulse(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 impulse);

/**
 * Changes what moves a body. One that becomes static stops.
 */
CaromStatus carom_body_set_kind(struct CaromWorld *world, struct CaromBodyId body, CaromBodyKind kind);

/**
 * Changes a body's shape. A mass that came from a density follows the new volume.
 */
CaromStatus carom_body_set_shape(struct CaromWorld *world, struct CaromBodyId body, const struct CaromShape *shape);

/**
 * Changes what a body's surface is made of.
 */
CaromStatus carom_body_set_material(struct CaromWorld *world, struct CaromBodyId body, struct CaromMaterialId material);

/**
 * Changes a body's mass. Its inertia follows, unless that was given.
 */
CaromStatus carom_body_set_mass(struct CaromWorld *world, struct CaromBodyId body, double mass);

/**
 * Changes a body's moments of inertia along its shape's axes.
 */
CaromStatus carom_body_set_inertia(struct CaromWorld *world, struct CaromBodyId body, struct CaromVec3 moments);

/**
 * Changes a body's coefficients of drag and lift.
 */
CaromStatus carom_body_set_air(struct CaromWorld *world, struct CaromBodyId body, double drag, double lift);

/**
 * Changes the layers that a body is in, and those that it meets.
 */
CaromStatus carom_body_set_layers(struct CaromWorld *world, struct CaromBodyId body, uint32_t layers, uint32_t mask);

/**
 * Makes a body a sensor, or solid.
 */
CaromStatus carom_body_set_sensor(struct CaromWorld *world, struct CaromBodyId body, CaromBool sensor);

/**
 * Makes a body a one-way platform, or solid from all sides.
 */
CaromStatus carom_body_set_one_way(struct CaromWorld *world, struct CaromBodyId body, CaromBool one_way);

/**
 * Changes whether events tell of a body's touches.
 */
CaromStatus carom_body_set_report_touches(struct CaromWorld *world, struct CaromBodyId body, CaromBool report);

/**
 * Changes the share of the world's gravity that a body feels.
 */
CaromStatus carom_body_set_gravity_scale(struct CaromWorld *world, struct CaromBodyId body, double scale);

/**
 * Changes the rates at which a body's velocity and spin decay.
 */
CaromStatus carom_body_set_damping(struct CaromWorld *world, struct CaromBodyId body, double linear, double angular);

/**
 * Changes a body's locked axes.
 */
CaromStatus carom_body_set_locks(struct CaromWorld *world, struct CaromBodyId body, CaromLocks locks);

/**
 * Changes your number for a body.
 */
CaromStatus carom_body_set_user_data(struct CaromWorld *world, struct CaromBodyId body, uint64_t data);

/**
 * Wakes a body and its island. Any change or push does this too.
 */
CaromStatus carom_body_wake(struct CaromWorld *world, struct CaromBodyId body);

/**
 * A dynamic body at rest at the origin, as dense as water, that is in the first layer and meets all. It lacks a shape.
 */
struct CaromBodyDesc carom_body_desc_default(void);

/**
 * An adult at rest at the origin: 1.8 m by 0.6 m and 80 kg, who climbs slopes of 45 degrees and steps of 0.35 m.
 */
struct CaromCharacter carom_character_default(void);

/**
 * Moves a character on by `dt` seconds, after each of the world's steps. `walk` is the velocity that it tries to have.
 */
CaromStatus carom_character_step(struct CaromCharacter *character,
                                 struct CaromWorld *world,
                                 struct CaromVec3 walk,
                                 double dt);

/**
 * The same, meeting only the bodies that pass a filter.
 */
CaromStatus carom_character_step_filtered(struct CaromCharacter *character,
                                          struct CaromWorld *world,
                                          struct CaromVec3 walk,
                                          double dt,
                                          const struct CaromFilter *filter);

/**
 * Leaves the ground with `velocity` added to the character's drift.
 */
CaromStatus carom_character_jump(struct CaromCharacter *character, struct CaromVec3 velocity);

/**
 * Whether there is room for a character where it is. Ask after raising its height from a crouch.
 */
CaromStatus carom_character_fits(const struct CaromCharacter *character,
                                 const struct CaromWorld *world,
                                 CaromBool *out);

/**
 * Adds a kinematic capsule through which the world sees a character, and puts its id in the character's `body`.
 */
CaromStatus carom_character_add_stand_in(struct CaromCharacter *character, struct CaromWorld *world);

/**
 * Lists the events of the last step, in the order of their kinds.
 */
CaromStatus carom_world_events(const struct CaromWorld *world, struct CaromBufferOfEvent out, size_t *count);

/**
 * Lists the impacts of the last step, in the order in which they happened.
 */
CaromStatus carom_world_impacts(const struct CaromWorld *world, struct CaromBufferOfImpact out, size_t *count);

/**
 * Lists every lasting contact, those of sleeping bodies too.
 */
CaromStatus carom_world_contacts(const struct CaromWorld *world, struct CaromBufferOfContact out, size_t *count);

/**
 * Lists the bodies that were inside sensors as the last step ended.
 */
CaromStatus carom_world_sensed(const struct CaromWorld *world, struct CaromBufferOfSensed out, size_t *count);

/**
 * Does a job and frees it. That is safe even after its world has been destroyed.
 */
CaromStatus carom_job_run(struct CaromJob *job);

/**
 * Frees a job without doing it.
 */
void carom_job_discard(struct CaromJob *job);

/**
 * Checks a joint and adds it. It goes when either body does.
 */
CaromStatus carom_joint_add(struct CaromWorld *world, const struct CaromJointDesc *desc, struct CaromJointId *out);

/**
 * Removes a joint.
 */
CaromStatus carom_joint_remove(struct CaromWorld *world, struct CaromJointId joint);

/**
 * Reads a joint.
 */
CaromStatus carom_joint_get(const struct CaromWorld *world, struct CaromJointId joint, struct CaromJointState *out);

/**
 * Changes the force and the torque at which a joint breaks. Either may be infinite.
 */
CaromStatus carom_joint_set_strength(struct CaromWorld *world, struct CaromJointId joint, double force, double torque);

/**
 * Lists every joint.
 */
CaromStatus carom_world_joints(const struct CaromWorld *world, struct CaromBufferOfJointId out, size_t *count);

/**
 * Holds `speed` with up to `max_force`. At a speed of zero it is a brake.
 */
struct CaromDrive carom_drive_motor(double speed, double max_force);

/**
 * A damped spring that is at rest at `target`.
 */
struct CaromDrive carom_drive_spring(double target, double stiffness, double damping);

/**
 * Changes the limits of an axis. Equal ones lock it, and infinite ones free it.
 */
CaromStatus carom_joint_set_limits(struct CaromWorld *world,
                                   struct CaromJointId joint,
                                   CaromJointAxis axis,
                                   double low,
                                   double high);

/**
 * Changes the motor or spring of an axis.
 */
CaromStatus carom_joint_set_drive(struct CaromWorld *world,
                                  struct CaromJointId joint,
                                  CaromJointAxis axis,
                                  struct CaromDrive drive);

/**
 * Reads one axis of a joint.
 */
CaromStatus carom_joint_get_axis(const struct CaromWorld *world,
                                 struct CaromJointId joint,
                                 CaromJointAxis axis,
                                 struct CaromAxisState *out);

/**
 * A fixed joint at the origin that never breaks, with X for its axis. It lacks its bodies.
 */
struct CaromJointDesc carom_joint_desc_default(void);

/**
 * A friction of 0.5, and no bounce.
 */
struct CaromMaterial carom_material_default(void);

/**
 * Checks a material, and gives the id by which bodies use it.
 */
CaromStatus carom_material_add(struct CaromWorld *world,
                               const struct CaromMaterial *material,
                               struct CaromMaterialId *out);

/**
 * The numbers of a material.
 */
CaromStatus carom_material_get(const struct CaromWorld *world, struct CaromMaterialId id, struct CaromMaterial *out);

/**
 * Changes a material for every body that has it, and wakes the world.
 */
CaromStatus carom_material_set(struct CaromWorld *world,
                               struct CaromMaterialId id,
                               const struct CaromMaterial *material);

/**
 * Gives the numbers with which two materials meet, in place of their mix.
 */
CaromStatus carom_material_set_pair(struct CaromWorld *world,
                                    struct CaromMaterialId a,
                                    struct CaromMaterialId b,
                                    const struct CaromMaterial *pair);

/**
 * The numbers with which two materials meet: their pair's, or else their mix.
 */
CaromStatus carom_material_between(const struct CaromWorld *world,
                                   struct CaromMaterialId a,
                                   struct CaromMaterialId b,
                                   struct CaromMaterial *out);

/**
 * The pose of each of these bodies.
 */
CaromStatus carom_world_poses(const struct CaromWorld *world,
                              struct CaromArrayOfBodyId bodies,
                              struct CaromBufferOfPose out);

/**
 * The velocity and spin of each of these bodies.
 */
CaromStatus carom_world_velocities(const struct CaromWorld *world,
                                   struct CaromArrayOfBodyId bodies,
                                   struct CaromBufferOfVelocity out);

/**
 * Lists the bodies that the last step may have moved, or that were added or changed before it, so that a renderer need
 * visit no other.
 */
CaromStatus carom_world_moved(const struct CaromWorld *world, struct CaromBufferOfMoved out, size_t *count);

/**
 * One second among all bodies, at 60 steps a second.
 */
struct CaromForecast carom_forecast_default(void);

/**
 * Makes an empty prediction.
 */
CaromStatus carom_prediction_create(struct CaromPrediction **out);

/**
 * Frees a prediction.
 */
void carom_prediction_destroy(struct CaromPrediction *prediction);

/**
 * Finds the path and bounces that stepping would give a dynamic body. The world is left as it is.
 */
CaromStatus carom_world_predict(const struct CaromWorld *world,
                                struct CaromBodyId body,
                                const struct CaromForecast *forecast,
                                struct CaromPrediction *prediction);

/**
 * The body at any time. Before the start and after the end it is as it is there.
 */
CaromStatus carom_prediction_at(const struct CaromPrediction *prediction, double time, struct CaromWaypoint *out);

/**
 * The body where the prediction ends.
 */
CaromStatus carom_prediction_end(const struct CaromPrediction *prediction, struct CaromWaypoint *out);

/**
 * Lists the bounces, in order of time.
 */
CaromStatus carom_prediction_bounces(const struct CaromPrediction *prediction,
                                     struct CaromBufferOfBounce out,
                                     size_t *count);

/**
 * Adds the materials and curves of a sport, such as "table_tennis" or "pool", and fills a vacuum with air.
 */
CaromStatus carom_kit_create(struct CaromWorld *world, CaromText sport, struct CaromKit **out);

/**
 * Describes a kit's ball, at rest at the origin. The description points into the kit.
 */
CaromStatus carom_kit_ball(const struct CaromKit *kit, struct CaromBodyDesc *out);

/**
 * The radius of a kit's ball.
 */
CaromStatus carom_kit_radius(const struct CaromKit *kit, double *out);

/**
 * The material of one of the sport's surfaces, such as "table" or "cloth".
 */
CaromStatus carom_kit_surface(const struct CaromKit *kit, CaromText name, struct CaromMaterialId *out);

/**
 * Frees the handle of a kit. Its materials and balls stay in the world.
 */
void carom_kit_destroy(struct CaromKit *kit);

/**
 * The hit of least distance. A miss is no error: its `body` is zero.
 */
CaromStatus carom_world_first_hit(const struct CaromWorld *world, const struct CaromQuery *query, struct CaromHit *out);

/**
 * Whether there is a hit at all, which is quicker to tell.
 */
CaromStatus carom_world_any_hit(const struct CaromWorld *world, const struct CaromQuery *query, CaromBool *out);

/**
 * Lists the first hit on each body, in order of distance.
 */
CaromStatus carom_world_all_hits(const struct CaromWorld *world,
                                 const struct CaromQuery *query,
                                 struct CaromBufferOfHit out,
                                 size_t *count);

/**
 * Lists the bodies that are hit. For an overlap that is much quicker, since it measures no depths.
 */
CaromStatus carom_world_bodies_hit(const struct CaromWorld *world,
                                   const struct CaromQuery *query,
                                   struct CaromBufferOfBodyId out,
                                   size_t *count);

/**
 * The first hit of each query. From 1,000 on, they run on the world's threads.
 */
CaromStatus carom_world_first_hits(const struct CaromWorld *world,
                                   struct CaromArrayOfQuery queries,
                                   struct CaromBufferOfHit out);

/**
 * A shape cast of endless reach.
 */
struct CaromQuery carom_query_shape_cast(const struct CaromShape *shape,
                                         struct CaromPose pose,
                                         struct CaromVec3 direction);

/**
 * An endless ray.
 */
struct CaromQuery carom_query_ray(struct CaromVec3 origin, struct CaromVec3 direction);

/**
 * An overlap, with a reach of zero.
 */
struct CaromQuery carom_query_overlap(const struct CaromShape *shape, struct CaromPose pose);

/**
 * The surfaces closest to a point, at any distance.
 */
struct CaromQuery carom_query_closest_point(struct CaromVec3 point);

/**
 * Sees all bodies but sensors.
 */
struct CaromFilter carom_filter_default(void);

/**
 * A ball about the origin.
 */
CaromStatus carom_shape_sphere(double radius, struct CaromShape **out);

/**
 * A box about the origin, by its full edge lengths.
 */
CaromStatus carom_shape_box(struct CaromVec3 size, struct CaromShape **out);

/**
 * Everything below the XZ plane.
 */
CaromStatus carom_shape_plane(struct CaromShape **out);

/**
 * A capsule along Y. `length` leaves out the caps.
 */
CaromStatus carom_shape_capsule(double radius, double length, struct CaromShape **out);

/**
 * A truly round cylinder along Y.
 */
CaromStatus carom_shape_cylinder(double radius, double length, struct CaromShape **out);

/**
 * The convex hull of points.
 */
CaromStatus carom_shape_hull(struct CaromArrayOfVec3 points, struct CaromShape **out);

/**
 * Two-sided triangles, for a body that is not dynamic.
 */
CaromStatus carom_shape_mesh(struct CaromArrayOfVec3 vertices,
                             struct CaromArrayOfTriangle triangles,
                             struct CaromShape **out);

/**
 * Terrain centred on the origin. `heights` come in rows of `columns` along X, which follow each other along Z.
 */
CaromStatus carom_shape_height_field(struct CaromArrayOfF64 heights,
                                     size_t columns,
                                     double spacing_x,
                                     double spacing_z,
                                     struct CaromShape **out);

/**
 * Solids that move as one.
 */
CaromStatus carom_shape_compound(struct CaromArrayOfPart parts, struct CaromShape **out);

/**
 * A copy of a mesh, height field or compound, with each triangle's or part's index into its body's `materials`.
 */
CaromStatus carom_shape_with_material_slots(const struct CaromShape *shape,
                                            struct CaromArrayOfU16 slots,
                                            struct CaromShape **out);

/**
 * Frees the handle of a shape.
 */
void carom_shape_destroy(struct CaromShape *shape);

/**
 * Saves everything but the choice of threads.
 */
CaromStatus carom_snapshot_create(const struct CaromWorld *world, struct CaromSnapshot **out);

/**
 * Saves over an older snapshot. That reuses its memory, and is several times as fast.
 */
CaromStatus carom_snapshot_update(struct CaromSnapshot *snapshot, const struct CaromWorld *world);

/**
 * Makes a world that of a snapshot, which goes on bit for bit. Forget the ids from after it: they are handed out
 * again.
 */
CaromStatus carom_world_restore(struct CaromWorld *world, const struct CaromSnapshot *snapshot);

/**
 * Lists the bytes of a snapshot's file, which this and later releases read on any machine.
 */
CaromStatus carom_snapshot_to_bytes(const struct CaromSnapshot *snapshot, struct CaromBufferOfU8 out, size_t *count);

/**
 * Reads and checks such a file.
 */
CaromStatus carom_snapshot_from_bytes(struct CaromArrayOfU8 bytes, struct CaromSnapshot **out);

/**
 * Frees a snapshot.
 */
void carom_snapshot_destroy(struct CaromSnapshot *snapshot);

/**
 * Why this thread's last failed call failed, in UTF-8; empty if none has. It is overwritten by the next failure.
 */
const char *carom_error_message(void);

/**
 * Makes a stepper for steps of `dt` seconds.
 */
CaromStatus carom_stepper_create(double dt, struct CaromStepper **out);

/**
 * Frees a stepper.
 */
void carom_stepper_destroy(struct CaromStepper *stepper);

/**
 * Adds a frame's seconds. At most 0.25 s and one step can be owed; the rest is dropped.
 */
CaromStatus carom_stepper_add_time(struct CaromStepper *stepper, double seconds);

/**
 * Whether a whole step is owed.
 */
CaromStatus carom_stepper_is_due(const struct CaromStepper *stepper, CaromBool *out);

/**
 * Takes one step.
 */
CaromStatus carom_stepper_step(struct CaromStepper *stepper, struct CaromWorld *world);

/**
 * Where to draw each of these bodies in this frame. That lags the world by up to one step.
 */
CaromStatus carom_stepper_poses(const struct CaromStepper *stepper,
                                const struct CaromWorld *world,
                                struct CaromArrayOfBodyId bodies,
                                struct CaromBufferOfPose out);

/**
 * Earth's gravity, no air and one thread.
 */
struct CaromWorldDesc carom_world_desc_default(void);

/**
 * Makes an empty world.
 */
CaromStatus carom_world_create(const struct CaromWorldDesc *desc, struct CaromWorld **out);

/**
 * Frees a world and all that is in it.
 */
void carom_world_destroy(struct CaromWorld *world);

/**
 * Moves the world on by `dt` seconds; 1/60 is what it is tested at. A step of zero does nothing.
 */
CaromStatus carom_world_step(struct CaromWorld *world, double dt);

/**
 * The sum of all steps, in seconds.
 */
CaromStatus carom_world_time(const struct CaromWorld *world, double *out);

/**
 * Changes gravity, and wakes the world.
 */
CaromStatus carom_world_set_gravity(struct CaromWorld *world, struct CaromVec3 gravity);

/**
 * Changes the density of the air, in kg/m^3.
 */
CaromStatus carom_world_set_air_density(struct CaromWorld *world, double density);

/**
 * Changes the velocity of the air, and wakes the world.
 */
CaromStatus carom_world_set_wind(struct CaromWorld *world, struct CaromVec3 wind);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CAROM_H */
