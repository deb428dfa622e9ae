/* The scene and the hash of examples/pile.rs. */
#pragma once

#include "support.h"

/* Fills `bodies` with `count` ids, two or more. */
static void build_pile(CaromWorld *world, CaromBodyId *bodies, size_t count) {
    CaromBodyDesc desc;
    CaromKit *kit = add_court(world, &desc);
    desc.pose = at(-4, 0.5, 1);
    desc.velocity = vec(15, -3, 0);
    desc.spin = vec(0, 0, -300);
    OK(carom_body_add(world, &desc, &bodies[0]));
    carom_kit_destroy(kit);

    CaromShape *capsule;
    OK(carom_shape_capsule(0.1, 1.5, &capsule));
    desc = carom_body_desc_default();
    desc.pose = at(-0.5, 1, 2);
    bodies[1] = add(world, desc, capsule);

    CaromJointDesc hinge = carom_joint_desc_default();
    CaromJointId joint;
    hinge.kind = CAROM_JOINT_HINGE;
    hinge.second = bodies[1];
    hinge.anchor = desc.pose.position;
    hinge.axis = vec(0, 0, 1);
    OK(carom_joint_add(world, &hinge, &joint));
    OK(carom_joint_set_drive(world, joint, CAROM_AXIS_MAIN, carom_drive_motor(4, 2000)));

    CaromMaterial rubber = carom_material_default();
    rubber.restitution = 0.4;
    rubber.friction = 0.7;
    OK(carom_material_add(world, &rubber, &desc.material));
    for (size_t place = 0; place + 2 < count; place++) {
        double layer = place % 5, column = place / 5 % 32, row = place / 160;
        desc.pose = at(0.625 * column + 0.03125 * layer, 0.3125 + 0.5625 * layer, 0.625 * row);
        bodies[place + 2] = add(world, desc, place % 2 == 0 ? sphere(0.25) : box(vec(0.5, 0.375, 0.4375)));
    }
}

static void print_hash(const CaromPose *poses, size_t count) {
    const unsigned char *bytes = (const unsigned char *)poses;
    unsigned long long hash = 0xcbf29ce484222325;
    for (size_t place = 0; place < count * sizeof *poses; place++) hash = (hash ^ bytes[place]) * 0x100000001b3;
    printf("%016llx\n", hash);
}
