/* A caller's mistakes give a status and a message that names them, and change nothing. */
#include <string.h>

#include "support.h"

#define REFUSED(status, words, call) EXPECT((call) == CAROM_##status && strstr(carom_error_message(), words))

static void null_pointers(CaromWorld *world, CaromBodyId ball) {
    CaromWorldDesc settings = carom_world_desc_default();
    CaromBodyDesc desc = carom_body_desc_default();
    CaromQuery overlap = carom_query_overlap(NULL, at(0, 0, 0));
    CaromWorld *other;
    CaromShape *shape;
    CaromKit *kit;
    CaromHit hit;
    settings.jobs = &(CaromJobSystem){4, NULL, NULL};
    REFUSED(NULL_POINTER, "jobs.spawn", carom_world_create(&settings, &other));
    REFUSED(NULL_POINTER, "desc", carom_world_create(NULL, &other));
    REFUSED(NULL_POINTER, "world", carom_world_step(NULL, DT));
    REFUSED(NULL_POINTER, "desc.shape", carom_body_add(world, &desc, &ball));
    desc.shape = shape = sphere(1);
    REFUSED(NULL_POINTER, "out", carom_body_add(world, &desc, NULL));
    carom_shape_destroy(shape);
    REFUSED(NULL_POINTER, "points", carom_shape_hull((CaromArrayOfVec3){NULL, 4}, &shape));
    REFUSED(NULL_POINTER, "parts[0]", carom_shape_compound((CaromArrayOfPart){&(CaromPart){0}, 1}, &shape));
    REFUSED(NULL_POINTER, "out",
            carom_world_poses(world, (CaromArrayOfBodyId){&ball, 1}, (CaromBufferOfPose){NULL, 1}));
    REFUSED(NULL_POINTER, "count", carom_world_bodies(world, (CaromBufferOfBodyId){&ball, 1}, NULL));
    REFUSED(NULL_POINTER, "sport", carom_kit_create(world, NULL, &kit));
    REFUSED(NULL_POINTER, "query.shape", carom_world_first_hit(world, &overlap, &hit));
    REFUSED(NULL_POINTER, "snapshot", carom_world_restore(world, NULL));
    REFUSED(NULL_POINTER, "character", carom_character_step(NULL, world, vec(0, 0, 0), DT));
    REFUSED(NULL_POINTER, "job", carom_job_run(NULL));
    carom_world_destroy(NULL);
    carom_shape_destroy(NULL);
}

static void stale_ids(CaromWorld *world, CaromBodyId ball) {
    CaromBodyId gone = add(world, carom_body_desc_default(), sphere(1));
    OK(carom_body_remove(world, gone));
    CaromBodyId heir = add(world, carom_body_desc_default(), sphere(1)), both[] = {ball, gone};
    CaromPose poses[2];
    REFUSED(STALE_ID, "body", carom_body_remove(world, gone));
    REFUSED(STALE_ID, "body", carom_body_wake(world, (CaromBodyId){0}));
    REFUSED(STALE_ID, "body", carom_body_add_force(world, (CaromBodyId){UINT64_MAX}, vec(1, 0, 0)));
    REFUSED(STALE_ID, "bodies[1]",
            carom_world_poses(world, (CaromArrayOfBodyId){both, 2}, (CaromBufferOfPose){poses, 2}));
    CaromJointDesc desc = carom_joint_desc_default();
    CaromJointId joint = {0};
    REFUSED(STALE_ID, "joint", carom_joint_remove(world, joint));
    REFUSED(STALE_ID, "body", carom_joint_add(world, &desc, &joint));
    REFUSED(INVALID_VALUE, "material", carom_body_set_material(world, ball, (CaromMaterialId){99}));
    OK(carom_body_remove(world, heir));
}

static void unknown_constants(CaromWorld *world, CaromBodyId ball) {
    REFUSED(INVALID_VALUE, "kind", carom_body_set_kind(world, ball, 3));
    REFUSED(INVALID_VALUE, "locks", carom_body_set_locks(world, ball, 64));
    CaromJointDesc desc = carom_joint_desc_default();
    CaromJointId joint;
    desc.second = ball;
    OK(carom_joint_add(world, &desc, &joint));
    REFUSED(INVALID_VALUE, "axis", carom_joint_set_limits(world, joint, 9, 0, 1));
    desc.kind = 7;
    REFUSED(INVALID_VALUE, "kind", carom_joint_add(world, &desc, &joint));
    CaromQuery query = carom_query_closest_point(vec(0, 0, 0));
    CaromBool any;
    query.kind = UINT32_MAX;
    REFUSED(INVALID_VALUE, "query.kind", carom_world_any_hit(world, &query, &any));
    query.filter.kinds = 8;
    REFUSED(INVALID_VALUE, "filter.kinds", carom_world_any_hit(world, &query, &any));
    CaromGoal goal = carom_goal_default();
    CaromAimed shot;
    goal.effort = 4;
    REFUSED(INVALID_VALUE, "effort", carom_world_aim(world, ball, &goal, &shot));
    CaromKit *kit;
    REFUSED(INVALID_VALUE, "table_tennis", carom_kit_create(world, "curling\xff", &kit));
}

static void bad_numbers(CaromWorld *world, CaromBodyId ball) {
    CaromShape *shape;
    CaromSnapshot *snapshot;
    CaromVec3 point = {0, 0, 0};
    REFUSED(INVALID_VALUE, "velocity", carom_body_set_velocity(world, ball, vec(NAN, 0, 0)));
    REFUSED(INVALID_VALUE, "dt", carom_world_step(world, -DT));
    REFUSED(INVALID_SHAPE, "radius", carom_shape_sphere(-1, &shape));
    REFUSED(INVALID_VALUE, "points", carom_shape_hull((CaromArrayOfVec3){&point, (size_t)-1}, &shape));
    REFUSED(INVALID_SNAPSHOT, "snapshot", carom_snapshot_from_bytes((CaromArrayOfU8){NULL, 0}, &snapshot));
    REFUSED(BUFFER_TOO_SMALL, "room", carom_world_poses(world, (CaromArrayOfBodyId){&ball, 1}, (CaromBufferOfPose){0}));

    CaromPrediction *empty;
    CaromWaypoint waypoint;
    OK(carom_prediction_create(&empty));
    OK(carom_prediction_at(empty, 1, &waypoint));
    EXPECT(waypoint.position.x == 0);
    carom_prediction_destroy(empty);
}

int main(void) {
    EXPECT(strlen(carom_error_message()) == 0);
    CaromWorld *world = new_world();
    CaromBodyId ball = add(world, carom_body_desc_default(), sphere(1));
    null_pointers(world, ball);
    stale_ids(world, ball);
    unknown_constants(world, ball);
    bad_numbers(world, ball);

    size_t count;
    REFUSED(BUFFER_TOO_SMALL, "there are 1", carom_world_bodies(world, (CaromBufferOfBodyId){0}, &count));
    EXPECT(count == 1 && state_of(world, ball).velocity.x == 0 && state_of(world, ball).kind == CAROM_BODY_DYNAMIC);
    carom_world_destroy(world);
}
