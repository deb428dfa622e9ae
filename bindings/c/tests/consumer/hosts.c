/* The conversions, judged in each host's own axes and units. */
#include "support.h"

typedef struct {
    CaromAxes axes;
    /* A metre each way, as the host's manual has them. */
    CaromVec3 forward, right, up;
} Host;

static double dot(CaromVec3 a, CaromVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static CaromVec3 times(CaromVec3 a, double k) { return vec(k * a.x, k * a.y, k * a.z); }
static CaromVec3 plus(CaromVec3 a, CaromVec3 b) { return vec(a.x + b.x, a.y + b.y, a.z + b.z); }
static CaromVec3 minus(CaromVec3 a, CaromVec3 b) { return plus(a, times(b, -1)); }
static CaromVec3 unit(CaromVec3 a) { return times(a, 1 / sqrt(dot(a, a))); }
static double metres_along(CaromVec3 a, CaromVec3 metre) { return dot(a, metre) / dot(metre, metre); }

/* Hosts of either hand use these same two formulas. */
static CaromVec3 cross(CaromVec3 a, CaromVec3 b) {
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static CaromVec3 turned(CaromQuat q, CaromVec3 a) {
    CaromVec3 axis = vec(q.x, q.y, q.z), twice = times(cross(axis, a), 2);
    return plus(a, plus(times(twice, q.w), cross(axis, twice)));
}

#define SAME(a, b) NEAR(sqrt(dot(minus(a, b), minus(a, b))), 0, 1e-9)

static void the_algebra_carries_over(Host host) {
    CaromAxes axes = host.axes;
    CaromVec3 arm = vec(1, -2, 3), force = vec(-5, 7, 11), spin = vec(0.3, 0.5, -0.7);
    CaromVec3 our_arm = carom_vector_from_host(axes, arm), our_force = carom_vector_from_host(axes, force);
    SAME(carom_vector_from_host(axes, host.up), vec(0, 1, 0));
    SAME(carom_vector_to_host(axes, our_arm), arm);
    SAME(carom_direction_from_host(axes, unit(arm)), unit(our_arm));
    SAME(carom_direction_to_host(axes, unit(our_arm)), unit(arm));
    SAME(carom_vector_to_host(axes, cross(carom_spin_from_host(axes, spin), our_arm)), cross(spin, arm));
    SAME(carom_spin_to_host(axes, carom_spin_from_host(axes, spin)), spin);
    SAME(carom_torque_from_host(axes, cross(arm, force)), cross(our_arm, our_force));
    SAME(carom_torque_to_host(axes, cross(our_arm, our_force)), cross(arm, force));

    /* In Carom's right-handed axes, forward x up is to the right. */
    CaromVec3 ahead = carom_vector_from_host(axes, host.forward), right = carom_vector_from_host(axes, host.right);
    SAME(cross(ahead, vec(0, 1, 0)), right);
    CaromVec3 size = carom_size_from_host(axes, plus(host.forward, plus(times(host.up, 2), host.right)));
    SAME(size, vec(1, 2, 1));

    CaromPose pose = {force, {1 / sqrt(30), 2 / sqrt(30), -3 / sqrt(30), 4 / sqrt(30)}};
    CaromPose ours = carom_pose_from_host(axes, pose), back = carom_pose_to_host(axes, ours);
    CaromVec3 corner = plus(pose.position, turned(pose.rotation, arm));
    SAME(carom_vector_to_host(axes, plus(ours.position, turned(ours.rotation, our_arm))), corner);
    SAME(plus(back.position, turned(back.rotation, arm)), corner);

    CaromVec3 corners[] = {{0, 0, 0}, our_arm, our_force};
    CaromTriangle rewound = carom_triangle_from_host(axes, (CaromTriangle){0, 1, 2});
    CaromVec3 a = corners[rewound.a], normal = cross(minus(corners[rewound.b], a), minus(corners[rewound.c], a));
    SAME(carom_direction_to_host(axes, unit(normal)), unit(cross(arm, force)));
}

typedef struct {
    double carry, speed_kept;
} Landing;

/* A level drive from a height of 1 m at 20 m/s, with a spin that is in Carom's axes already. */
static Landing drive(Host host, CaromVec3 spin) {
    CaromWorld *world = new_world();
    CaromBodyDesc desc;
    CaromBodyId ball;
    CaromKit *kit = add_court(world, &desc);
    desc.pose.position = carom_vector_from_host(host.axes, host.up);
    desc.velocity = carom_vector_from_host(host.axes, times(host.forward, 20));
    desc.spin = spin;
    OK(carom_body_add(world, &desc, &ball));
    CaromImpact impact;
    size_t count = 0;
    for (int step = 0; count == 0; step++) {
        EXPECT(step < 120);
        run(world, 1);
        OK(carom_world_impacts(world, (CaromBufferOfImpact){&impact, 1}, &count));
    }
    carom_kit_destroy(kit);
    carom_world_destroy(world);

    int side = impact.bodies[1].bits == ball.bits;
    CaromVec3 point = carom_vector_to_host(host.axes, impact.point);
    CaromVec3 before = carom_vector_to_host(host.axes, impact.before[side].linear);
    CaromVec3 after = carom_vector_to_host(host.axes, impact.after[side].linear);
    NEAR(metres_along(point, host.right), 0, 1e-6);
    EXPECT(dot(before, host.up) < 0 && dot(after, host.up) > 0);
    return (Landing){metres_along(point, host.forward), dot(after, host.forward) / dot(before, host.forward)};
}

static void topspin_dips_and_kicks(Host host) {
    CaromVec3 topspin = times(unit(cross(host.up, host.forward)), 700);
    EXPECT(dot(cross(topspin, host.up), host.forward) > 0); /* The top of the ball goes forward. */
    Landing flat = drive(host, vec(0, 0, 0)), top = drive(host, carom_spin_from_host(host.axes, topspin));
    EXPECT(top.carry < 0.9 * flat.carry);
    EXPECT(top.speed_kept > 1 && flat.speed_kept < 1);
    if (host.axes.left_handed) {
        Landing careless = drive(host, carom_direction_from_host(host.axes, topspin));
        EXPECT(careless.carry > 1.1 * flat.carry);
    }
}

int main(void) {
    Host hosts[] = {
        {carom_axes_unreal(), {100, 0, 0}, {0, 100, 0}, {0, 0, 100}},
        {carom_axes_unity(), {0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
        {{.units_per_metre = 1, .z_up = 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    };
    for (size_t place = 0; place < sizeof hosts / sizeof *hosts; place++) {
        the_algebra_carries_over(hosts[place]);
        topspin_dips_and_kicks(hosts[place]);
    }
}
