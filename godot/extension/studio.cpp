#include "studio.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <ebertan/ebertan.hpp>

namespace ebertan::godot {
namespace {

boost::dll::shared_library studio_library() {
    const std::filesystem::path file = boost::dll::this_line_location().parent_path() / EBERTAN_STUDIO_FILE;
    if (!std::filesystem::exists(file)) {
        throw std::runtime_error("this copy of the add-on has no studio");
    }
    return boost::dll::shared_library(file);
}

} // namespace

struct Studio::Library {
    boost::dll::shared_library file = studio_library();

#define FROM_FILE(name) file.get<decltype(name)>(#name)
    decltype(&ebt_studio_open) open = FROM_FILE(ebt_studio_open);
    decltype(&ebt_studio_address) address = FROM_FILE(ebt_studio_address);
    decltype(&ebt_studio_serve) serve = FROM_FILE(ebt_studio_serve);
    decltype(&ebt_studio_show_level) show_level = FROM_FILE(ebt_studio_show_level);
    decltype(&ebt_studio_close) close = FROM_FILE(ebt_studio_close);
#undef FROM_FILE
};

Studio::Studio(ebt_world* world, uint32_t port) : library_(std::make_unique<Library>()) {
    throw_if_failed(library_->open(world, port, &studio_));
}

Studio::~Studio() {
    library_->close(studio_);
}

std::string Studio::address() const {
    return library_->address(studio_);
}

void Studio::serve() {
    throw_if_failed(library_->serve(studio_));
}

void Studio::show_level(std::span<const ebt_point> corners) {
    throw_if_failed(library_->show_level(studio_, corners.data(), static_cast<uint32_t>(corners.size())));
}

} // namespace ebertan::godot
