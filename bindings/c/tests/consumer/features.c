/* Each part of the API against a closed form. */
#include "support.h"

#define G 9.81

static const CaromMaterialId PLAIN = {0};

static CaromBodyDesc body_at(CaromBodyKind kind, double x, double y, double z) {
    CaromBodyDesc desc = carom_body_desc_default();
    desc.kind = kind;
    desc.pose = at(x, y, z);
    desc.mass = 2;
    return desc;
}

/* Steps until there is an event of a kind. */
static CaromEvent await(CaromWorld *world, CaromEventKind kind) {
    for (int step = 0;; step++) {
        CaromEvent events[8];
        size_t count;
        EXPECT(step < 600);
        run(world, 1);
        OK(carom_world_events(world, (CaromBufferOfEvent){events, 8}, &count));
        while (count-- > 0)
            if (events[count].kind == kind) return events[count];
    }
}

static void a_ball_falls_through_a_sensor_bounces_and_rests(CaromWorld *world) {
    CaromMaterial rubber = carom_material_default();
    CaromBodyDesc desc = body_at(CAROM_BODY_DYNAMIC, 0, 0.1 + G / 2, 0), zone = body_at(CAROM_BODY_STATIC, 0, 3, 0);
    OK(carom_material_add(world, &rubber, &desc.material));
    rubber.restitution = 0.5;
    OK(carom_material_set_pair(world, desc.material, PLAIN, &rubber));
    desc.report_touches = 2; /* Any number but zero is true. */
    zone.sensor = 255;
    CaromBodyId ball = add(world, desc, sphere(0.1)), sensor = add(world, zone, box(vec(1, 1, 1)));
    add_floor(world, PLAIN);

    CaromEvent entered = await(world, CAROM_EVENT_SENSOR_ENTERED);
    EXPECT(entered.bodies[0].bits == sensor.bits && entered.bodies[1].bits == ball.bits);
    CaromSensed sensed;
    size_t count;
    OK(carom_world_sensed(world, (CaromBufferOfSensed){&sensed, 1}, &count));
    EXPECT(count == 1 && sensed.body.bits == ball.bits);
    await(world, CAROM_EVENT_SENSOR_LEFT);

    await(world, CAROM_EVENT_TOUCH_BEGAN);
    CaromImpact impact;
    OK(carom_world_impacts(world, (CaromBufferOfImpact){&impact, 1}, &count));
    EXPECT(count == 1);
    NEAR(impact.time, 1, 1e-5);
    NEAR(impact.impulse, 2 * 1.5 * G, 1e-3);

    EXPECT(await(world, CAROM_EVENT_FELL_ASLEEP).bodies[0].bits == ball.bits && state_of(world, ball).asleep);
    CaromContact contact;
    OK(carom_world_contacts(world, (CaromBufferOfContact){&contact, 1}, &count));
    EXPECT(count == 1 && contact.point_count == 1);
    NEAR(contact.points[0].force, 2 * G, 0.01);
}

static void pushes_locks_and_frames(CaromWorld *world) {
    CaromBodyDesc desc = body_at(CAROM_BODY_DYNAMIC, 0, 0, 0);
    desc.locks = CAROM_LOCK_Y;
    desc.inertia_factor = 0.5;
    desc.user_data = 77;
    CaromBodyId ball = add(world, desc, sphere(1));
    OK(carom_body_add_impulse_at(world, ball, vec(6, 0, 0), vec(0, 0, 1)));
    CaromVelocity velocity;
    OK(carom_world_velocities(world, (CaromArrayOfBodyId){&ball, 1}, (CaromBufferOfVelocity){&velocity, 1}));
    NEAR(velocity.linear.x, 3, 1e-9);
    NEAR(velocity.angular.y, 6, 1e-9);

    CaromStepper *stepper;
    CaromBool due;
    OK(carom_stepper_create(0.02, &stepper));
    OK(carom_stepper_add_time(stepper, 0.05));
    for (OK(carom_stepper_is_due(stepper, &due)); due; OK(carom_stepper_is_due(stepper, &due)))
        OK(carom_stepper_step(stepper, world));
    CaromPose drawn;
    OK(carom_stepper_poses(stepper, world, (CaromArrayOfBodyId){&ball, 1}, (CaromBufferOfPose){&drawn, 1}));
    NEAR(drawn.position.x, 3 * (0.05 - 0.02), 1e-6);
    carom_stepper_destroy(stepper);

    CaromMoved moved;
    size_t count;
    OK(carom_world_moved(world, (CaromBufferOfMoved){&moved, 1}, &count));
    EXPECT(count == 1 && moved.user_data == 77);
    NEAR(moved.pose.position.x, 3 * 0.04, 1e-6);
    NEAR(moved.pose.position.y, 0, 1e-12);
}

/* Every kind bears a weight that hangs from it: a spring lower by m g / k, and a slider at its stop. */
static void joints_bear_a_weight_and_break(CaromWorld *world) {
    for (CaromJointKind kind = CAROM_JOINT_FIXED; kind <= CAROM_JOINT_SPRING; kind++) {
        CaromJointDesc desc = carom_joint_desc_default();
        desc.kind = kind;
        desc.second = add(world, body_at(CAROM_BODY_DYNAMIC, 0, -1, 0), sphere(0.2));
        desc.second_anchor = desc.axis = vec(0, -1, 0);
        desc.length = 1.5;
        desc.stiffness = 200;
        desc.damping = 40;
        desc.user_data = 5;
        CaromJointId joint;
        OK(carom_joint_add(world, &desc, &joint));
        if (kind == CAROM_JOINT_SLIDER) OK(carom_joint_set_limits(world, joint, CAROM_AXIS_X, 0, 0.25));
        run(world, 90);

        double drops[] = {0, 0, 0, 0.25, 0, 0.5, 2 * G / 200};
        CaromJointState state;
        CaromAxisState length;
        OK(carom_joint_get(world, joint, &state));
        OK(carom_joint_get_axis(world, joint, CAROM_AXIS_DISTANCE, &length));
        NEAR(state.force.y, 2 * G, 0.1);
        NEAR(state_of(world, desc.second).pose.position.y, -1 - drops[kind], 1e-3);
        NEAR(length.position, drops[kind] + (kind >= CAROM_JOINT_DISTANCE), 1e-3);

        OK(carom_joint_set_strength(world, joint, G, INFINITY));
        CaromEvent broke = await(world, CAROM_EVENT_JOINT_BROKE);
        EXPECT(broke.joint.bits == joint.bits && broke.joint_user_data == 5 && broke.bodies[0].bits == 0);
        EXPECT(carom_joint_remove(world, joint) == CAROM_STALE_ID);
        OK(carom_body_remove(world, desc.second));
    }
}

static CaromBool has_tag(void *tag, CaromBodyId body, uint64_t user_data) {
    return body.bits != 0 && user_data == *(uint64_t *)tag;
}

/* Five shapes whose tops are 1 m above their origins, one under another at 10 m. */
static void queries_find_every_shape(CaromWorld *world) {
    CaromShape *shapes[5], *ball = sphere(0.5);
    CaromVec3 points[] = {{-2, 1, -2}, {2, 1, -2}, {0, 1, 2}, {0, -1, 0}};
    CaromTriangle top = {0, 1, 2};
    double heights[] = {1, 1, 1, 1};
    OK(carom_shape_cylinder(1, 2, &shapes[0]));
    OK(carom_shape_hull((CaromArrayOfVec3){points, 4}, &shapes[1]));
    OK(carom_shape_mesh((CaromArrayOfVec3){points, 3}, (CaromArrayOfTriangle){&top, 1}, &shapes[2]));
    OK(carom_shape_height_field((CaromArrayOfF64){heights, 4}, 2, 4, 4, &shapes[3]));
    OK(carom_shape_compound((CaromArrayOfPart){&(CaromPart){ball, at(0, 0.5, 0)}, 1}, &shapes[4]));
    CaromBodyId bodies[5], found[5];
    for (int place = 0; place < 5; place++) {
        CaromBodyDesc desc = body_at(place == 2 ? CAROM_BODY_KINEMATIC : CAROM_BODY_STATIC, 0, -10 * place, 0);
        desc.user_data = (uint64_t)place;
        bodies[place] = add(world, desc, shapes[place]);
    }

    CaromQuery ray = carom_query_ray(vec(0, 5, 0), vec(0, -3, 0));
    CaromHit hits[7];
    size_t count;
    OK(carom_world_all_hits(world, &ray, (CaromBufferOfHit){hits, 7}, &count));
    EXPECT(count == 5);
    for (int place = 0; place < 5; place++) {
        EXPECT(hits[place].body.bits == bodies[place].bits);
        NEAR(hits[place].distance, 4 + 10 * place, 1e-6);
    }

    CaromQuery queries[] = {
        ray, ray, ray, ray, carom_query_shape_cast(ball, ray.pose, ray.direction),
        carom_query_closest_point(vec(3, 0, 0)), ray,
    };
    queries[1].filter.excluded = (CaromArrayOfBodyId){bodies, 1};
    queries[2].filter.kinds = CAROM_BODY_KINEMATIC | CAROM_BODY_DYNAMIC;
    queries[3].filter.predicate = (CaromPredicate){has_tag, &(uint64_t){3}};
    queries[6].reach = 3.9;
    double distances[] = {4, 14, 24, 34, 3.5, 2};
    OK(carom_world_first_hits(world, (CaromArrayOfQuery){queries, 7}, (CaromBufferOfHit){hits, 7}));
    for (int place = 0; place < 6; place++) NEAR(hits[place].distance, distances[place], 1e-6);
    EXPECT(hits[6].body.bits == 0);

    CaromQuery overlap = carom_query_overlap(ball, at(0, 1.25, 0));
    CaromBool any;
    OK(carom_world_first_hit(world, &overlap, hits));
    NEAR(hits[0].distance, -0.25, 1e-6);
    OK(carom_world_any_hit(world, &overlap, &any));
    OK(carom_world_bodies_hit(world, &overlap, (CaromBufferOfBodyId){found, 5}, &count));
    EXPECT(any && count == 1 && found[0].bits == bodies[0].bits);
    carom_shape_destroy(ball);
}

static void a_character_walks_to_a_wall_and_jumps(CaromWorld *world) {
    CaromBodyId floor = add_floor(world, PLAIN);
    add(world, body_at(CAROM_BODY_STATIC, 2, 0, 0), box(vec(2, 10, 10)));
    CaromCharacter player = carom_character_default();
    OK(carom_character_add_stand_in(&player, world));
    for (int step = 0; step < 40; step++) {
        run(world, 1);
        OK(carom_character_step(&player, world, vec(2, 0, 0), DT));
    }
    EXPECT(player.ground.body.bits == floor.bits && player.hit_count > 0);
    NEAR(player.position.x, 1 - player.radius, 1e-3);
    NEAR(state_of(world, player.body).pose.position.x, player.position.x, 1e-6);

    OK(carom_character_jump(&player, vec(0, G / 2, 0)));
    for (int step = 0; step < 30; step++) OK(carom_character_step(&player, world, vec(0, 0, 0), DT));
    NEAR(player.position.y, G / 8, 1e-3);
    CaromBool fits;
    player.radius = 0.5;
    OK(carom_character_fits(&player, world, &fits));
    EXPECT(player.ground.body.bits == 0 && !fits);
}

static void an_aimed_shot_lands_as_predicted(CaromWorld *world) {
    CaromBodyDesc desc;
    CaromBodyId ball;
    CaromKit *kit = add_court(world, &desc);
    desc.pose = at(0, 1, 0);
    OK(carom_body_add(world, &desc, &ball));
    carom_kit_destroy(kit);

    CaromGoal goal = carom_goal_default();
    CaromAimed shot;
    goal.from = desc.pose.position;
    goal.target = vec(18, 0, 2);
    goal.amount = 3;
    EXPECT(carom_world_aim(world, ball, &goal, &shot) == CAROM_OUT_OF_REACH);
    goal.amount = 25;
    goal.spin_parts.top = 250;
    OK(carom_world_aim(world, ball, &goal, &shot));
    NEAR(hypot(shot.launch.spin.x, shot.launch.spin.z), 250, 1e-6);

    CaromForecast forecast = carom_forecast_default();
    CaromPrediction *path;
    CaromBounce bounce;
    CaromWaypoint soon, end;
    size_t count;
    forecast.seconds = 5;
    forecast.launch = &shot.launch;
    forecast.until_bounce = 1;
    OK(carom_prediction_create(&path));
    OK(carom_world_predict(world, ball, &forecast, path));
    OK(carom_prediction_bounces(path, (CaromBufferOfBounce){&bounce, 1}, &count));
    OK(carom_prediction_at(path, 0.5, &soon));
    OK(carom_prediction_end(path, &end));
    carom_prediction_destroy(path);
    EXPECT(count == 1);
    NEAR(hypot(bounce.point.x - 18, bounce.point.z - 2), 0, 1e-3);
    NEAR(end.time, shot.time, 1e-4);

    OK(carom_body_launch(world, ball, shot.launch));
    run(world, 30);
    NEAR(state_of(world, ball).pose.position.y, soon.position.y, 1e-3);
}

int main(void) {
    void (*tests[])(CaromWorld *) = {
        a_ball_falls_through_a_sensor_bounces_and_rests,
        pushes_locks_and_frames,
        joints_bear_a_weight_and_break,
        queries_find_every_shape,
        a_character_walks_to_a_wall_and_jumps,
        an_aimed_shot_lands_as_predicted,
    };
    for (size_t place = 0; place < sizeof tests / sizeof *tests; place++) {
        CaromWorld *world = new_world();
        tests[place](world);
        carom_world_destroy(world);
    }
}
