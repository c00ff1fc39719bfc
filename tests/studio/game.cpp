// A game for the page's tests. It plays the scenario that it is given, with a function of its own, until it is
// ended.
#include <ebertan/studio.hpp>

#include <cstdio>
#include <thread>

namespace {

ebt_status is_night(void* /*data*/, ebt_call* call) {
    call->result.as.number = 1;
    return EBT_OK;
}

constexpr ebt_function function{.size = sizeof(ebt_function),
                                .kind = EBT_FUNCTION_QUERY,
                                .result_type = EBT_TYPE_BOOLEAN,
                                .name = "IsNight",
                                .help = "Whether the game's sun has set",
                                .call = is_night};
constexpr const ebt_function* functions = &function;
constexpr ebt_library library{
    .size = sizeof(ebt_library), .id = "game", .version = "1", .functions = &functions, .function_count = 1};

} // namespace

int main(int count, char** arguments) {
    try {
        ebertan::World world;
        world.register_library(&library);
        ebertan::Studio studio(world);
        world.load(count > 1 ? arguments[1] : "");
        (void)std::puts(studio.address());
        (void)std::fflush(stdout);
        while (true) {
            world.advance(1.0 / 60);
            studio.serve();
            std::this_thread::sleep_for(std::chrono::milliseconds(16));
        }
    } catch (const std::exception& error) {
        (void)std::fputs(error.what(), stderr);
        return 1;
    }
}
