#include "motion/trails.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string giant_xml(int size, Cell cell, const std::string& mover = "") {
    return R"(<Mover name="Giant" size=")" + std::to_string(size) + "\" " + mover + "/>" +
           puppet_xml("Boss", cell, "Adept", "<Mover>Giant</Mover>");
}

} // namespace

TEST_CASE_FIXTURE(Trails, "a mover passes through a gap that is as wide as it is, and through none narrower") {
    for (const int size : {1, 2, 3, 4}) {
        for (const int gap : {size - 1, size}) {
            CAPTURE(size);
            load_drawn(walled(24, 16, 11, 2, static_cast<size_t>(gap)), giant_xml(size, {4, 3}));
            CHECK(reaches({19, 3}) == (gap == size));
        }
    }
}

TEST_CASE_FIXTURE(Trails, "ground that a wide mover cannot climb is a wall to it too") {
    for (const size_t gap : {2U, 3U}) {
        draw_map(walled(24, 16, 11, 2, gap));
        load(R"(<Map heights="map.pgm" heightScale="5"/>)" + giant_xml(3, {4, 3}, R"(climb="1")"));
        CHECK(reaches({19, 3}) == (gap == 3));
    }
}

TEST_CASE_FIXTURE(Trails, "a door that is widened lets a wide mover through, and a restore shuts it again") {
    load_drawn(walled(24, 16, 11, 1, 2), giant_xml(3, {4, 3}));
    const Snapshot narrow = world.snapshot();
    edit({11, 6}, 1, 1, "plain");
    CHECK(reaches({19, 3}));
    world.restore(narrow);
    CHECK_FALSE(reaches({19, 3}));
}

TEST_CASE_FIXTURE(Trails, "a wide mover cannot start against a wall, and its size has a limit") {
    CHECK(contains(refusal(giant_xml(3, {0, 5})), "Boss cannot stand at 0,5"));
    CHECK(contains(refusal(giant_xml(10, {20, 20})), "it must be from 1 to 9"));
}

TEST_CASE_FIXTURE(Trails, "a wide mover that is put against a wall or in a corner walks out on its own side") {
    for (const int size : {3, 4, 5}) {
        for (const Cell cell : {Cell{10, 3}, Cell{0, 0}}) {
            CAPTURE(size);
            load_drawn(walled(24, 16, 11, 1, 0), giant_xml(size, {4, 4}));
            world.move(world.find("Boss"), world.point_at(cell), 0);
            CHECK(reaches({5, 11}));
        }
    }
}
