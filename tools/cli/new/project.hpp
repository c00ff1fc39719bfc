// Making a project's folder from the files of templates/.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ebertan::cli {

struct ProjectFile {
    std::string path;        // within the project
    std::string_view source; // within templates/
};

// What stands for `@BEHAVIOUR@`, say, in every template.
struct Blank {
    std::string_view mark;
    std::string value;
};

// Throws unless `name` will do for a folder, and as an identifier. `what` is the kind of project.
void check_project_name(const std::string& name, std::string_view what);

// Makes the folder `name`, which must not exist. It fills in `@NAME@` and `@SCHEMA@` itself.
void make_project(const std::string& name, std::span<const ProjectFile> files,
                  std::span<const Blank> blanks = {});

} // namespace ebertan::cli
