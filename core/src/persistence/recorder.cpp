#include "persistence/recorder.hpp"

namespace ebertan::core {
namespace {

// The events' hash costs nothing, and is kept for every tick. The whole world's costs by the NPC.
constexpr uint32_t ticks_between_world_hashes = 30;

Reading no_file() {
    return {.is_missing = true};
}

Reading a_folder() {
    return {.is_folder = true};
}

// A world that is not reloadable keeps no bytes of what is on the disk.
bool can_be_recorded(const Reading& reading) {
    return reading.bytes || reading.is_missing || reading.is_folder;
}

bool is_same_edition(const Reading& one, const Reading& other) {
    return one.checksum == other.checksum && one.is_missing == other.is_missing &&
           one.is_supplied == other.is_supplied;
}

Reading present_edition(const Storage& storage, const std::filesystem::path& path) {
    std::optional<std::string> bytes = storage.read_if_possible(path);
    if (!bytes) {
        return storage.is_folder(path) ? a_folder() : no_file();
    }
    const uint64_t sum = checksum(*bytes);
    return {.checksum = sum,
            .is_supplied = storage.is_supplied(path),
            .bytes = std::make_shared<const std::string>(*std::move(bytes))};
}

} // namespace

RecordedFile recorded_file(const Files& files, const std::filesystem::path& path, const Reading& edition) {
    const std::filesystem::path installed = path.lexically_relative(files.roots().back());
    const bool is_installed = !installed.empty() && *installed.begin() != "..";
    return {
        to_utf8(path),
        to_utf8(is_installed ? installed : path.lexically_proximate(files.roots().front().lexically_normal())),
        is_installed,
        edition.is_supplied,
        edition.is_folder,
        edition.bytes ? std::optional(*edition.bytes) : std::nullopt};
}

Recorder::Recorder(const Files& files, Holds holds) : holds_(holds) {
    for (const auto& [file, reading] : files.readings()) {
        if (can_be_recorded(reading)) {
            mark_.files.edit()[file] = reading;
        }
        if (can_be_recorded(reading) && (reading.is_supplied || holds_ == Holds::EveryFile)) {
            held_.insert(file);
        }
    }
}

void Recorder::hold_first_edition(const Files& files, const std::filesystem::path& path,
                                  const Reading& edition) {
    if (held_.insert(path).second) {
        write_first_edition(recorded_file(files, path, edition));
    }
}

void Recorder::hold_what_is_edited(const Content& content) {
    const Files& files = content.files;
    add_new_editions(files);
    Survey survey(files.storage());
    for (const auto& [path, edition] : *mark_.files) {
        if (survey.finds_unchanged(path, edition)) {
            continue;
        }
        hold_first_edition(files, edition.is_missing ? survey.in_any_case(path).value_or(path) : path, edition);
        for (const std::string& name : edition.is_folder ? files.list(path) : std::vector<std::string>()) {
            if (const std::filesystem::path inner = path / path_from_utf8(name);
                !files.readings().contains(inner)) {
                hold_first_edition(files, inner, no_file());
            }
        }
    }
    for (const std::filesystem::path& mod : content.catalog.mods(files.storage())) {
        if (!files.has_root(mod)) {
            hold_first_edition(files, mod, no_file());
        }
    }
}

void Recorder::add_edition(const Files& files, const std::filesystem::path& path, const Reading& edition) {
    held_.insert(path);
    Archive archive;
    archive.pass(Entry::File);
    archive.pass(recorded_file(files, path, edition));
    mark_.entries += archive.written();
}

// Play reads files too: those of an NPC that is added, and the modules that a script asks for.
void Recorder::add_new_editions(const Files& files) {
    if (std::exchange(readings_seen_, files.reading_count()) == files.reading_count()) {
        return;
    }
    for (const auto& [path, reading] : files.readings()) {
        const auto known = mark_.files->find(path);
        const bool is_known = known != mark_.files->end();
        if (!can_be_recorded(reading) || (is_known && is_same_edition(known->second, reading))) {
            continue;
        }
        if (is_known) {
            hold_first_edition(files, path, known->second);
        }
        if (reading.is_supplied || holds_ == Holds::EveryFile || held_.contains(path)) {
            add_edition(files, path, reading);
        }
        mark_.files.edit()[path] = reading;
    }
}

// A reload makes anew what was made of such a file, so its replay must find that changed too.
void Recorder::add_what_is_unread(const Files& files) {
    Survey survey(files.storage());
    for (auto& [path, edition] : mark_.files.edit()) {
        if (!files.readings().contains(path) && !survey.finds_unchanged(path, edition)) {
            hold_first_edition(files, path, edition);
            const Stamp stamp = survey.stamp(path, edition.is_missing);
            edition = present_edition(files.storage(), path);
            edition.stamp = stamp;
            add_edition(files, path, edition);
        }
    }
}

void Recorder::add_answers(const Content& content) {
    if (Answers::Given& given = content.recipe.game->answers.noted(); !given.empty()) {
        Archive archive;
        archive.pass(Entry::Answers);
        archive(given);
        mark_.entries += archive.written();
    }
}

void Recorder::add(const Content& content, Input& input) {
    add_new_editions(content.files);
    add_answers(content);
    Archive archive;
    archive.written().swap(mark_.entries);
    transfer_input(archive, input);
    archive.written().swap(mark_.entries);
}

void Recorder::add_reload(const Content& content, const Files& before) {
    const Files& files = content.files;
    for (const std::filesystem::path& mod : before.roots()) {
        if (!files.has_root(mod)) {
            hold_first_edition(files, mod, a_folder());
            add_edition(files, mod, no_file());
        }
    }
    for (const std::filesystem::path& mod : files.roots()) {
        if (!before.has_root(mod)) {
            hold_first_edition(files, mod, no_file());
            add_edition(files, mod, a_folder());
        }
    }
    for (const auto& [path, reading] : files.readings()) {
        if (can_be_recorded(reading) && !reading.is_missing && !mark_.files->contains(path)) {
            hold_first_edition(files, path, no_file());
        }
    }
    add_what_is_unread(files);
    readings_seen_ = 0;
    add_new_editions(files);
    add_answers(content);
    mark_.entries += static_cast<char>(Entry::Reload);
}

void Recorder::end_tick(World& world) {
    const uint32_t tick = world.state.scene.now.tick;
    add_new_editions(world.content.files);
    add_answers(world.content);
    ++last_block_;
    RecordedTick head{last_block_ - std::exchange(mark_.block, last_block_), world.state.scene.events.hash(),
                      tick % ticks_between_world_hashes == 0 ? std::optional(world.hash()) : std::nullopt};
    Archive archive;
    archive(head);
    write_tick(world, std::move(archive.written().append(mark_.entries)));
    mark_.entries.clear();
}

bool Recorder::go_back_to(const Mark& mark) {
    if (mark.recording != mark_.recording) {
        return false;
    }
    mark_ = mark;
    readings_seen_ = 0;
    return true;
}

} // namespace ebertan::core
