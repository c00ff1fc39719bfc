#include "remarks.hpp"

#include <algorithm>

namespace ebertan::cli {

std::vector<Remark> remarks_on(const std::string& file, const ebt_check_options& options,
                               const MakeWorld& make_world, const std::optional<UnsavedFile>& unsaved) {
    std::vector<std::string> logged;
    auto world_options = defaults<ebt_world_options>();
    world_options.log_data = &logged;
    world_options.log = [](void* data, uint32_t /*level*/, const char* message) {
        auto& messages = *static_cast<std::vector<std::string>*>(data);
        if (std::ranges::find(messages, message) == messages.end()) {
            messages.emplace_back(message);
        }
    };
    World world = make_world(world_options);
    if (unsaved) {
        world.supply(unsaved->path, unsaved->bytes);
    }
    std::vector<Remark> remarks;
    for (const ebt_problem& problem : world.check_file(file, options)) {
        const bool is_in_file = problem.file == (unsaved ? unsaved->path : file);
        remarks.push_back({problem.level == EBT_LOG_ERROR ? Remark::Level::Error : Remark::Level::Warning,
                           is_in_file ? problem.line : 0, is_in_file ? problem.cause : problem.message,
                           problem.message});
    }
    for (const std::string& message : logged) {
        remarks.push_back({Remark::Level::Warning, 0, message, message});
    }
    return remarks;
}

} // namespace ebertan::cli
