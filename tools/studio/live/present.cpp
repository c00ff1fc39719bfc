#include "live/present.hpp"

#include "live/lookup.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

// A name is looked up in any letter case, and a new file may hide the installed one of its name.
bool have_one_name(const std::filesystem::path& one, const std::filesystem::path& other) {
    return cli::lower_case(one.stem().string()) == cli::lower_case(other.stem().string());
}

bool is_namesake(const std::filesystem::path& one, const std::filesystem::path& other) {
    return have_one_name(one, other) && have_one_name(one.parent_path(), other.parent_path());
}

// A machine may include it, or a tree run it.
bool is_in_use(World& world, const std::filesystem::path& file) {
    return std::ranges::any_of(world.files_read(), [&](const std::string& read) {
        return is_namesake(cli::utf8_path(read), file) && world.text_in_use(read);
    });
}

// How many NPCs the file drives; nothing if it is no behaviour of the world.
std::optional<uint32_t> users_of(const World& world, const std::filesystem::path& file) {
    std::optional<uint32_t> users;
    for (const ebt_behaviour_cost& behaviour : world.costs()) {
        if (behaviour.engine != nullptr && is_namesake(cli::utf8_path(behaviour.file), file)) {
            users = users.value_or(0) + behaviour.npc_count;
        }
    }
    return users;
}

} // namespace

Present::Present(World world, const ebt_history_options& options)
    : options_(options), world_(std::move(world)) {
    world_.keep_history(history_, options_);
}

void Present::follow() {
    const ebt_history_info kept = history_.info();
    const std::lock_guard lock(notes_.mutex);
    if (std::exchange(run_, kept.run) != kept.run) {
        notes_.clear();
        journal_ = {};
    } else if (tick() <= followed_) { // a game has gone back to a snapshot
        notes_.drop_after(tick() - 1);
    }
    followed_ = tick();
    journal_.follow(world_);
    costs_.follow(world_);
    notes_.chronicle.follow(world_);
    if (kept.save_tick == followed_) {
        notes_.keep(followed_, journal_, history_);
    }
}

void Present::go_on_from(World past, Journal journal) {
    past.keep_history(history_, options_);
    world_ = std::move(past);
    journal_ = std::move(journal);
    followed_ = tick();
    const std::lock_guard lock(notes_.mutex);
    notes_.drop_after(followed_);
    pilot_ = notes_.pilot_at(followed_);
    costs_.restart(world_);
}

void Present::give(const Order& order) {
    const ebt_npc possessed = pilot_.npc();
    std::visit([this](const auto& given) { carry_out(given); }, order);
    if (pilot_.npc() != possessed) {
        const std::lock_guard lock(notes_.mutex);
        notes_.keep(tick() + 1, pilot_);
    }
}

// The world may know the machine from before an edit, and must not hand that version out.
void Present::carry_out(const orders::Assign& order) {
    apply_edits(0);
    if (const std::string why = refusal(); !why.empty()) {
        throw std::runtime_error("the edited files cannot be loaded: " + why);
    }
    const ebt_behaviour_options behaviour{.size = sizeof(ebt_behaviour_options), .name = order.machine.c_str()};
    world_.set_behaviour(order.npc, &behaviour);
    if (order.npc == pilot_.npc()) {
        pilot_.possess(world_, 0);
    }
}

std::string Present::refusal() const {
    const char* why = world_.info().reload_refusal;
    return why == nullptr ? "" : why;
}

bool Present::apply_edits(float settle_seconds) {
    const std::string refused = refusal();
    if (!world_.reload(settle_seconds)) {
        return refusal() != refused;
    }
    journal_.forget_faults();
    costs_.restart(world_);
    return true;
}

Reloaded Present::reload(const std::filesystem::path& file) {
    apply_edits(0);
    const std::optional<uint32_t> users = users_of(world_, file);
    if (!users && !is_in_use(world_, file)) {
        return {"unused", "No NPC has it."};
    }
    if (std::string why = refusal(); !why.empty()) {
        return {"refused", std::move(why)};
    }
    if (!users) {
        return {"done", "The machines and trees that include it or run it now use this version."};
    }
    if (users == 0U) {
        return {"unused", "No NPC has it."};
    }
    return {"done", users == 1U ? "1 NPC follows it now." : fmt::format("{} NPCs follow it now.", *users)};
}

} // namespace ebertan::studio
