#include "mixed_crowd.hpp"
#include "pool.hpp"

#include <future>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr uint32_t crowd_size = 5000;
constexpr uint32_t crowd_ticks = 120;

// Every build must agree on this number: Debug and Release, gcc and clang. It changes with the rules alone, and
// with the shipped crowd.
constexpr uint64_t pinned = 17266057732295756835U;

uint64_t hash_on(Pool& pool) {
    World world = mixed_crowd_of(crowd_size, pool.options());
    run(world, crowd_ticks);
    return world.hash();
}

} // namespace

TEST_CASE("a crowd with scripts has its pinned hash on eight threads, which share every kind of work") {
    Pool pool(8);
    CHECK(hash_on(pool) == pinned);
    for (const std::string work :
         {"post", "detail", "look", "BeastFSM", "roamer.lua", "guard.lua", "plan", "short paths"}) {
        CAPTURE(work);
        CHECK(pool.shared_work().contains(work));
    }
}

TEST_CASE("two crowds that tick at once, on one thread and on two, both have that hash") {
    const auto start = [](uint32_t threads) {
        return std::async(std::launch::async, [threads] {
            Pool pool(threads);
            return hash_on(pool);
        });
    };
    std::future<uint64_t> on_one = start(1);
    std::future<uint64_t> on_two = start(2);
    CHECK(on_one.get() == pinned);
    CHECK(on_two.get() == pinned);
}

TEST_CASE("a crowd that is lent no threads, and is saved in mid-run, goes on to that hash on three") {
    World first = mixed_crowd_of(crowd_size);
    run(first, crowd_ticks / 2);
    const std::string save = first.save();

    Pool pool(3);
    World second(pool.options());
    supply_mixed_crowd(second);
    second.load(mixed_crowd, going_on_from(save));
    CHECK(second.hash() == first.hash());
    run(second, crowd_ticks - crowd_ticks / 2);
    CHECK(second.hash() == pinned);
    CHECK(fault_in(second) == "");
}
