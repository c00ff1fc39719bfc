// A scenario's own files are found first, so a new one can hide what has its name elsewhere.
#pragma once

#include "machine/review.hpp"
#include "server/project_folder.hpp"

namespace ebertan::studio {

struct NewName {
    DocumentPath path;
    bool is_copy_of_namesake = false;    // its text came from the installed file that it will hide
    std::vector<std::string> behaviours; // those of the world's libraries
};

// Throws a Refusal if a file at that path would hide another behaviour or its settings, or be hidden by one.
// A file of its kind that has this very path is left to the caller.
void check_new_name(const NewName& wanted, const ProjectFolder& folder, const cli::ReviewSettings& settings);

} // namespace ebertan::studio
