#pragma once

#include "machine/review.hpp"
#include "server/project_folder.hpp"

#include <map>

namespace ebertan::studio {

// Where the editor's files are, and how they are checked. Any thread may call it.
class Workplace {
public:
    // A game's `folder` changes with the level that it loads.
    Workplace(std::function<std::filesystem::path()> folder, std::filesystem::path installed,
              cli::MakeWorld make_world)
        : folder_(std::move(folder)), installed_(std::move(installed)), make_world_(std::move(make_world)) {}

    ProjectFolder& folder() {
        const std::filesystem::path path = folder_();
        const std::lock_guard lock(mutex_);
        return folders_.try_emplace(path, path, installed_).first->second;
    }

    cli::ReviewSettings review_settings() { return {make_world_, folder().path()}; }

private:
    std::function<std::filesystem::path()> folder_;
    std::filesystem::path installed_;
    cli::MakeWorld make_world_;
    std::mutex mutex_;
    std::map<std::filesystem::path, ProjectFolder> folders_;
};

} // namespace ebertan::studio
