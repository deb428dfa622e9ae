/* `pile BODIES STEPS` does what examples/pile.rs does, through C. */
#include "pile.h"

int main(int argc, char **argv) {
    EXPECT(argc == 3 && atoi(argv[1]) >= 2);
    size_t count = (size_t)atoi(argv[1]);
    CaromBodyId *bodies = calloc(count, sizeof *bodies);
    CaromPose *poses = calloc(count, sizeof *poses);
    EXPECT(bodies && poses);

    CaromWorld *world = new_world();
    build_pile(world, bodies, count);
    for (int steps = atoi(argv[2]); steps > 0; steps--) {
        OK(carom_world_step(world, DT));
        OK(carom_world_poses(world, (CaromArrayOfBodyId){bodies, count}, (CaromBufferOfPose){poses, count}));
    }
    print_hash(poses, count);

    carom_world_destroy(world);
    free(poses);
    free(bodies);
}
