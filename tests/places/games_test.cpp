// Asking for a place where the game owns the routes and the rays, and there is no map.
#include "brain/engine.hpp"
#include "places/yard.hpp"

namespace ebertan::test {
namespace {

// A slab from x = 10 to 12 and z = -3 to 3.
bool is_in_slab(Point point) {
    return point.x > 10 && point.x < 12 && std::abs(point.z) < 3;
}

bool crosses_slab(Point from, Point to) {
    for (int step = 0; step <= 200; ++step) {
        const float share = static_cast<float>(step) / 200;
        if (is_in_slab({from.x + (to.x - from.x) * share, 0, from.z + (to.z - from.z) * share})) {
            return true;
        }
    }
    return false;
}

struct Level : Engine {
    Level() {
        options.game_routes = 1;
        options.cast_rays_data = this;
        options.cast_rays = [](void* data, ebt_ray* asked, uint32_t count, uint32_t stride) {
            for (uint32_t index = 0; index < count; ++index) {
                ebt_ray& ray = *EBT_AT(ebt_ray, asked, stride, index);
                ray.blocked = crosses_slab(ray.from, ray.to) ? 1 : 0;
                static_cast<Level*>(data)->rays.push_back(ray);
            }
        };
        find_way = [](Point from, Point to) {
            return is_in_slab(to) ? std::vector{from, Point{to.x, 0, std::copysign(4.0F, to.z)}}
                                  : way(from, to);
        };
        folder.write("machines/Hider.xml",
                     R"x(<Machine><State name="Hide" do="RunToBest('Cover', point(0.5, 0, 0.5))">
                           <Transition to="Hidden" when="state.succeeded"/></State><State name="Hidden"/></Machine>)x");
    }

    ebt_place_answer answer_to(const std::string& name) { return *world.place_report(world.find(name)).answer; }
    bool is_answered(const std::string& name) {
        return play_until([&] { return answer_to(name).asking != EBT_ASKING_WAITING; }, 200);
    }
};

} // namespace

TEST_CASE_FIXTURE(Level, "cover is found by the game's rays and routes, and a recording plays without them") {
    route_interval = 3;
    open(at_xml("Ada", "11.5 0 5.5", "<FSM>Hider</FSM>") + at_xml("Bo", "12.5 0 6.5", "<FSM>Hider</FSM>"));
    const std::string recording = (folder.path() / "cover.rec").string();
    world.record(recording.c_str());
    REQUIRE(play_until([&] { return state("Ada") == "Hidden" && state("Bo") == "Hidden"; }, 200));
    for (const char* name : {"Ada", "Bo"}) {
        CHECK(crosses_slab(npc(name).position, {0.5F, 0, 0.5F}));
        CHECK_FALSE(is_in_slab(npc(name).position));
    }
    CHECK(apart(npc("Ada").position, npc("Bo").position) > 0.6F);
    CHECK(rays.size() < world.place_report(world.find("Ada")).candidate_count);

    world.tick();
    const uint64_t hash = world.hash();
    world.record(nullptr);
    world.load(scenario, {.size = sizeof(ebt_load_options), .recording_file = recording.c_str()});
    while (world.info().finished == 0) {
        world.tick();
    }
    CHECK(world.hash() == hash);
}

TEST_CASE_FIXTURE(Level, "the game's route tells a place's cost and its floor") {
    folder.write("queries/There.xml",
                 R"(<Query><Grid around="subject" radius="0"/><Height above="self" weight="1"/></Query>)");
    open(at_xml("Ada", "17 0 0"));
    world.ask_place(world.find("Ada"), "There", {30.5F, 3, 0.5F});
    REQUIRE(is_answered("Ada"));
    CHECK(answer_to("Ada").position.y == upstairs);
    CHECK(answer_to("Ada").score == upstairs);
    CHECK(answer_to("Ada").path_cost == doctest::Approx(3 + std::hypot(4, 4) + std::hypot(6.5, 0.5)));

    world.ask_place(world.find("Ada"), "There", {10.5F, 0, 0.5F});
    REQUIRE(is_answered("Ada"));
    CHECK(answer_to("Ada").asking == EBT_ASKING_NOWHERE);
}

TEST_CASE_FIXTURE(Level, "a request for a route outlasts a save, and goes with its NPC") {
    open(at_xml("Ada", "11.5 0 5.5", "<FSM>Hider</FSM>"));
    run(5);
    const auto request_count = [&] {
        const Records<ebt_route_request> requests = world.route_requests();
        return std::distance(requests.begin(), requests.end());
    };
    REQUIRE(request_count() == 8);
    const std::string save = world.save();
    play(40);
    const uint64_t hash = world.hash();

    options.save = save.data();
    options.save_size = save.size();
    world.load(scenario, options);
    play(40);
    CHECK(world.hash() == hash);

    world.load(scenario, options);
    world.remove(world.find("Ada"));
    CHECK(request_count() == 0);
}

} // namespace ebertan::test
