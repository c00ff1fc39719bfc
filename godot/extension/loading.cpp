// Making the world, and loading, saving and reloading it.
#include "core.hpp"
#include "files.hpp"
#include "methods.hpp"
#include "output.hpp"

#include <algorithm>

namespace ebertan::godot {
namespace {

bool create_world(Core& core, const Texts& plugins, const Array& functions, uint32_t threads,
                  bool is_reloadable) {
    if (core.made) {
        throw std::logic_error("the world has already been created");
    }
    std::vector<std::string> folders;
    for (const Variant& folder : plugins.items()) {
        if (std::string path = world_path(folder.text());
            !path.starts_with("res://")) { // no library loads from a pack
            folders.push_back(std::move(path));
        }
    }
    std::vector<const char*> names(folders.size());
    std::ranges::transform(folders, names.begin(), or_null);

    auto options = defaults<ebt_world_options>();
    options.plugin_folders = names.data();
    options.plugin_folder_count = static_cast<uint32_t>(names.size());
    options.reloadable = is_reloadable ? 1 : 0;
    options.log = [](void* /*data*/, uint32_t level, const char* message) {
        report(level, message, "Ebertan");
    };
    core.threads.lend_to(options, threads);
    World world(options);
    mount_godot_folders(world);
    if (functions.size() > 0) {
        world.register_library(&core.functions.emplace(functions, core.space).library());
    }
    core.made = std::move(world);
    return true;
}

void cast_rays(void* data, ebt_ray* rays, uint32_t count, uint32_t stride) {
    const Core& core = *static_cast<const Core*>(data);
    try {
        for (uint32_t index = 0; index < count; ++index) {
            ebt_ray& ray = *EBT_AT(ebt_ray, rays, stride, index);
            ray.blocked =
                core.is_hidden.call("call", core.space.position(ray.from), core.space.position(ray.to)).truth()
                    ? 1
                    : 0;
        }
    } catch (const std::exception& failure) {
        report(EBT_LOG_ERROR, failure.what(), "cast_rays");
    }
}

// Null for an empty one.
template <class Cells>
const auto* cells_of(const Cells& cells, const ebt_ground_source& ground) {
    if (cells.size() != 0 && cells.size() != size_t{ground.width} * ground.depth) {
        throw std::invalid_argument("the ground's arrays do not match its width and depth");
    }
    return cells.span().data();
}

// `layout` is an object of layout.gd. With a Callable for `is_hidden`, routes and sight are Godot's.
bool load_world(Core& core, const std::string& scenario, const Bytes& save, const Variant& layout,
                const Variant& is_hidden, bool game_hits) {
    const Floats heights(layout["heights"]);
    const Floats obstacles(layout["obstacles"]);
    const Bytes kinds(layout["kinds"]);
    ebt_ground_source ground{sizeof(ebt_ground_source), narrowed(layout["width"].whole()),
                             narrowed(layout["depth"].whole()),
                             static_cast<float>(layout["cell_size"].number())};
    ground.heights = cells_of(heights, ground);
    ground.obstacles = cells_of(obstacles, ground);
    ground.kinds = cells_of(kinds, ground);
    const Space space{layout["is_2d"].truth(), layout["origin"].vector3(),
                      static_cast<float>(layout["scale"].number())};

    auto options = defaults<ebt_load_options>();
    options.ground = ground.width == 0 ? nullptr : &ground;
    options.save = save.span().data();
    options.save_size = save.size();
    options.game_hits = game_hits ? 1 : 0;
    if (is_hidden.truth()) {
        options.game_routes = 1;
        options.cast_rays = cast_rays;
        options.cast_rays_data = &core;
    }
    // Behaviours may look around as they start, so these are set first.
    const Space old_space = std::exchange(core.space, space);
    const Variant old_sight = std::exchange(core.is_hidden, is_hidden);
    try {
        core.world().load(world_path(scenario), options);
    } catch (...) {
        core.space = old_space;
        core.is_hidden = old_sight;
        throw;
    }
    return true;
}

Bytes save_world(Core& core) {
    const std::string save = core.world().save();
    Bytes bytes;
    std::ranges::copy(save, bytes.resize(save.size()).begin());
    return bytes;
}

int64_t take_snapshot(Core& core) {
    core.snapshots[core.last_snapshot + 1] = core.world().snapshot();
    return ++core.last_snapshot;
}

void show_level(Core& core, const Array& corners) {
    std::vector<ebt_point> points;
    for (const Variant& corner : corners.items()) {
        points.push_back(core.space.point(corner));
    }
    if (core.studio) {
        core.studio->show_level(points);
    }
}

} // namespace

void add_loading_methods() {
    add_method("last_error", {}, [](Core& core) { return core.last_error; });
    add_method("_fail", {"message"},
               [](Core& /*core*/, const std::string& message) { throw std::runtime_error(message); });

    add_method("_create", {"plugins", "functions", "threads", "is_reloadable"}, create_world);
    add_method("_supply", {"path", "text"}, [](Core& core, const std::string& path, const std::string& text) {
        core.world().supply(world_path(path), text);
    });
    add_method("_load", {"scenario", "save", "layout", "is_hidden", "game_hits"}, load_world);
    add_method("_save", {}, save_world);
    add_method("reload", {{"settle_seconds", 0.0}},
               [](Core& core, float settle_seconds) { return core.world().reload(settle_seconds); });
    add_method("record", {"path"},
               [](Core& core, const std::string& path) { core.world().record(or_null(world_path(path))); });

    add_method("_take_snapshot", {}, take_snapshot);
    add_method("_restore_snapshot", {"id"}, [](Core& core, int64_t id) {
        core.world().restore(core.snapshots.at(id));
        return true;
    });
    add_method("_drop_snapshot", {"id"}, [](Core& core, int64_t id) { core.snapshots.erase(id); });

    add_method("_open_studio", {"port"}, [](Core& core, uint32_t port) {
        return core.studio.emplace(core.world().get(), port).address();
    });
    add_method("_serve_studio", {}, [](Core& core) {
        if (core.studio) {
            core.studio->serve();
        }
    });
    add_method("_show_level", {"corners"}, show_level);
}

} // namespace ebertan::godot
