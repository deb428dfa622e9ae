// `rollback BODIES STEPS` reaches the hash of examples/pile.rs the long way: on the host's threads, with a wrong turn
// that is rolled back, and by way of a snapshot's bytes in a second world.
#include <memory>
#include <thread>
#include <vector>

#include "pile.h"

namespace {

// As a busy host may, it discards some jobs and runs others on the spot.
struct Jobs {
    std::vector<std::thread> threads;
    int handed = 0;

    static void spawn(void *context, CaromJob *job) {
        auto &jobs = *static_cast<Jobs *>(context);
        if (++jobs.handed % 3 == 0) return carom_job_discard(job);
        if (jobs.handed % 3 == 2) return OK(carom_job_run(job));
        jobs.threads.emplace_back([job] { OK(carom_job_run(job)); });
    }

    ~Jobs() {
        for (auto &thread : threads) thread.join();
    }
};

using World = std::unique_ptr<CaromWorld, decltype(&carom_world_destroy)>;

World world_on(Jobs &jobs) {
    const CaromJobSystem system{2, Jobs::spawn, &jobs};
    CaromWorldDesc desc = carom_world_desc_default();
    desc.jobs = &system;
    CaromWorld *world;
    OK(carom_world_create(&desc, &world));
    return {world, carom_world_destroy};
}

std::vector<uint8_t> bytes_of(const CaromSnapshot *snapshot) {
    size_t count;
    EXPECT(carom_snapshot_to_bytes(snapshot, {nullptr, 0}, &count) == CAROM_BUFFER_TOO_SMALL);
    std::vector<uint8_t> bytes(count);
    OK(carom_snapshot_to_bytes(snapshot, {bytes.data(), bytes.size()}, &count));
    return bytes;
}

}  // namespace

int main(int argc, char **argv) {
    EXPECT(argc == 3 && atoi(argv[1]) >= 2);
    const int steps = atoi(argv[2]), third = steps / 3;
    std::vector<CaromBodyId> bodies(atoi(argv[1]));
    Jobs jobs;
    World first = world_on(jobs), second = world_on(jobs);
    build_pile(first.get(), bodies.data(), bodies.size());

    CaromSnapshot *saved, *loaded;
    run(first.get(), third);
    OK(carom_snapshot_create(first.get(), &saved));
    OK(carom_body_remove(first.get(), bodies[0]));
    run(first.get(), 2);
    OK(carom_world_restore(first.get(), saved));
    run(first.get(), third);

    OK(carom_snapshot_update(saved, first.get()));
    const auto bytes = bytes_of(saved);
    OK(carom_snapshot_from_bytes({bytes.data(), bytes.size()}, &loaded));
    OK(carom_world_restore(second.get(), loaded));
    run(second.get(), steps - 2 * third);
    carom_snapshot_destroy(saved);
    carom_snapshot_destroy(loaded);

    std::vector<CaromPose> poses(bodies.size());
    OK(carom_world_poses(second.get(), {bodies.data(), bodies.size()}, {poses.data(), poses.size()}));
    EXPECT(jobs.handed >= 3);
    print_hash(poses.data(), poses.size());
}
