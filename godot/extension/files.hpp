// Godot's paths. A file that is on the disk goes by its path there, so that the studio can edit it and a
// library beside it can load. One in a pack is read through a mounted folder.
#pragma once

#include <string>

#include <ebertan/ebertan.hpp>

namespace ebertan::godot {

void mount_godot_folders(World& world);

// Any that does not start with res:// or user:// stays as it is.
std::string world_path(const std::string& godot_path);

// The text, with each of the world's paths in it as Godot would write that.
std::string with_godot_paths(std::string text);

} // namespace ebertan::godot
