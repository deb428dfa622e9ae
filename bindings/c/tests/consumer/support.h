/* Assertions and shorthands, for both C and C++. */
#pragma once

#include <carom.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define DT (1.0 / 60.0)

#define EXPECT(claim) expect((claim), #claim, __FILE__, __LINE__)
#define NEAR(value, wanted, tolerance) near((value), (wanted), (tolerance), __FILE__, __LINE__)
#define OK(call) expect((call) == CAROM_OK, #call, __FILE__, __LINE__)

static inline void expect(int holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s (last error: %s)\n", file, line, claim, carom_error_message());
        exit(1);
    }
}

static inline void near(double value, double wanted, double tolerance, const char *file, int line) {
    if (!(value - wanted <= tolerance && wanted - value <= tolerance)) {
        fprintf(stderr, "%s:%d: %.12g is not within %g of %.12g\n", file, line, value, tolerance, wanted);
        exit(1);
    }
}

static inline CaromVec3 vec(double x, double y, double z) {
    CaromVec3 vector = {x, y, z};
    return vector;
}

static inline CaromPose at(double x, double y, double z) {
    CaromPose pose = {{x, y, z}, {0, 0, 0, 1}};
    return pose;
}

static inline CaromWorld *new_world(void) {
    CaromWorldDesc desc = carom_world_desc_default();
    CaromWorld *world;
    OK(carom_world_create(&desc, &world));
    return world;
}

/* Adds a body of this shape, and destroys the shape's handle. */
static inline CaromBodyId add(CaromWorld *world, CaromBodyDesc desc, CaromShape *shape) {
    CaromBodyId body;
    desc.shape = shape;
    OK(carom_body_add(world, &desc, &body));
    carom_shape_destroy(shape);
    return body;
}

static inline CaromBodyId add_floor(CaromWorld *world, CaromMaterialId material) {
    CaromBodyDesc desc = carom_body_desc_default();
    CaromShape *plane;
    desc.kind = CAROM_BODY_STATIC;
    desc.material = material;
    OK(carom_shape_plane(&plane));
    return add(world, desc, plane);
}

static inline CaromShape *sphere(double radius) {
    CaromShape *shape;
    OK(carom_shape_sphere(radius, &shape));
    return shape;
}

static inline CaromShape *box(CaromVec3 size) {
    CaromShape *shape;
    OK(carom_shape_box(size, &shape));
    return shape;
}

/* Adds a clay court, and describes a tennis ball. The kit is the caller's to destroy. */
static inline CaromKit *add_court(CaromWorld *world, CaromBodyDesc *ball) {
    CaromKit *kit;
    CaromMaterialId clay;
    OK(carom_kit_create(world, "tennis", &kit));
    OK(carom_kit_surface(kit, "clay", &clay));
    OK(carom_kit_ball(kit, ball));
    add_floor(world, clay);
    return kit;
}

static inline void run(CaromWorld *world, int steps) {
    while (steps-- > 0) OK(carom_world_step(world, DT));
}

static inline CaromBodyState state_of(const CaromWorld *world, CaromBodyId body) {
    CaromBodyState state;
    OK(carom_body_get(world, body, &state));
    return state;
}
