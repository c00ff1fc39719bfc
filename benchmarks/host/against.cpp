#include "measuring.hpp"
#include "parts.hpp"

#include <boost/dll/shared_library.hpp>
#include <fmt/format.h>

namespace ebertan::bench {
namespace {

// The crowd, in the other release.
class OtherCrowd {
public:
    OtherCrowd(const boost::dll::shared_library& library, uint32_t npcs) : library_(library) {
        const ebt_load_options options{.size = sizeof(options), .npc_count = npcs};
        insist(library.get<decltype(ebt_world_create)>("ebt_world_create")(nullptr, &world_));
        insist(library.get<decltype(ebt_world_load)>("ebt_world_load")(world_, "crowd", &options));
    }
    ~OtherCrowd() { destroy_(world_); }
    OtherCrowd(const OtherCrowd&) = delete;
    OtherCrowd& operator=(const OtherCrowd&) = delete;

    void tick() const { insist(tick_(world_)); }

private:
    void insist(ebt_status status) const {
        if (status != EBT_OK) {
            throw std::runtime_error(library_.get<decltype(ebt_error_message)>("ebt_error_message")());
        }
    }

    const boost::dll::shared_library& library_;
    decltype(ebt_world_tick)& tick_ = library_.get<decltype(ebt_world_tick)>("ebt_world_tick");
    decltype(ebt_world_destroy)& destroy_ = library_.get<decltype(ebt_world_destroy)>("ebt_world_destroy");
    ebt_world* world_ = nullptr;
};

} // namespace

void time_crowd_against(const std::string& library) {
    constexpr int ticks_in_a_turn = 6; // all that look in turns have then looked twice
    const boost::dll::shared_library other(library, boost::dll::load_mode::rtld_local);
    fmt::print("The crowd's tick, against version {}\n", other.get<decltype(ebt_version)>("ebt_version")());
    for (const uint32_t npcs : {1000U, 10'000U, 50'000U, 100'000U}) {
        // Whichever is loaded first tends to get the better memory, so each is first once.
        World ours = shipped_world("crowd", npcs);
        const OtherCrowd theirs(other, npcs);
        const OtherCrowd theirs_again(other, npcs);
        World ours_again = shipped_world("crowd", npcs);
        const auto turn = [](auto& world) {
            return [&world] {
                for (int tick = 0; tick < ticks_in_a_turn; ++tick) {
                    world.tick();
                }
            };
        };
        const std::vector<double> times = medians_in_turns(
            npcs > 10'000 ? 41 : 201, {turn(ours), turn(theirs), turn(ours_again), turn(theirs_again)});
        const double own = (times[0] + times[2]) / 2 / ticks_in_a_turn;
        const double others = (times[1] + times[3]) / 2 / ticks_in_a_turn;
        fmt::print("  {:>7} NPCs: {:>8.0f} us against {:>8.0f}, or {:.3f} times as long\n", npcs, own, others,
                   own / others);
    }
}

} // namespace ebertan::bench
