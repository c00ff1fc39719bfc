#include "live/timeline.hpp"

#include "file_kind.hpp"
#include "live/lookup.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

constexpr uint32_t seconds_between_checkpoints = 2;

// A name is looked up in any letter case, and a new file may hide the installed one of its name.
bool have_one_name(const std::filesystem::path& one, const std::filesystem::path& other) {
    return cli::lower_case(one.stem().string()) == cli::lower_case(other.stem().string());
}

bool may_come_from(const ebt_behaviour_cost& behaviour, const std::filesystem::path& file) {
    return is_machine(behaviour) && have_one_name(cli::utf8_path(behaviour.file), file);
}

// A machine may include it, or a tree run it.
bool has_read(World& world, const std::filesystem::path& file) {
    return std::ranges::any_of(machine_files(world), [&](const std::string& read) {
        const std::filesystem::path path = cli::utf8_path(read);
        return have_one_name(path, file) && have_one_name(path.parent_path(), file.parent_path());
    });
}

// How many NPCs the file drives; nothing if it is no behaviour of the world.
std::optional<uint32_t> users_of(const World& world, const std::filesystem::path& file) {
    std::optional<uint32_t> users;
    for (const ebt_behaviour_cost& behaviour : world.costs()) {
        if (may_come_from(behaviour, file)) {
            users = users.value_or(0) + behaviour.npc_count;
        }
    }
    return users;
}

} // namespace

Timeline::Timeline(SessionSettings settings)
    : settings_(std::move(settings)), world_(settings_.make_world()), history_(settings_.history_bytes) {
    if (cli::file_kind(cli::utf8_path(settings_.path)) == cli::FileKind::Recording) {
        recorded_end_ = 0;
    }
    world_.keep_notes(true);
    load({});
    if (is_recording()) {
        recorded_end_ = world_.info().tick_limit;
    }
    first_tick_ = reached_ = tick();
    now_.machines = read_machines(world_);
    history_.add(Checkpoint{first_tick_, world_.hash(), {}, now_});
}

void Timeline::load(const std::string& save) {
    ebt_load_options options{.size = sizeof(ebt_load_options),
                             .has_seed = settings_.seed ? 1U : 0U,
                             .seed = settings_.seed.value_or(0),
                             .npc_count = settings_.npc_count,
                             .save = save.empty() ? nullptr : save.data(),
                             .save_size = save.size()};
    if (is_recording()) {
        options.recording_file = settings_.path.c_str();
        world_.load(options);
    } else {
        world_.load(settings_.path, options);
    }
    costs_.restart(world_);
}

void Timeline::advance(const std::function<void()>& watch) {
    now_.pilot.steer(world_);
    run_tick();
    now_.journal.follow(world_);
    costs_.follow(world_);
    watch();
    if (tick() > reached_) {
        break_new_ground();
    } else {
        repeat_history();
    }
}

void Timeline::run_tick() {
    try {
        world_.tick();
    } catch (const Error&) {
        if (is_recording()) { // it differs from here on
            recorded_end_ = tick();
        }
        throw;
    }
}

void Timeline::break_new_ground() {
    reached_ = tick();
    chronicle_.follow(world_);
    if (reached_ % (seconds_between_checkpoints * world_.info().tick_rate) != 0) {
        return;
    }
    // If a script holds something that cannot be saved, going back just starts from further away.
    const void* bytes = nullptr;
    size_t count = 0;
    if (ebt_world_save(world_.get(), &bytes, &count) == EBT_OK) {
        history_.add(Checkpoint{reached_, world_.hash(), {static_cast<const char*>(bytes), count}, now_});
    }
}

void Timeline::repeat_history() {
    const Checkpoint& checkpoint = history_.checkpoint_for(tick());
    if (checkpoint.tick == tick() && checkpoint.hash != world_.hash()) {
        diverge("a file has changed, or a behaviour is not repeatable");
    }
    try {
        repeat_orders();
    } catch (const std::runtime_error& refusal) {
        diverge(fmt::format("an order was refused ({})", cli::message_of(refusal)));
    }
}

void Timeline::repeat_orders() {
    for (const GivenOrder& given : history_.orders_at(tick())) {
        const SuppliedMachines supplied(world_, given.machines);
        std::visit([this](const auto& order) { carry_out(order); }, given.order);
        now_.machines = given.machines;
    }
}

void Timeline::diverge(std::string_view how) {
    reached_ = tick();
    history_.drop_after(reached_ - 1);
    throw std::runtime_error(
        fmt::format("By tick {} the world has gone another way than before: {}. Its old future is dropped.",
                    reached_, how));
}

void Timeline::approach(uint32_t tick) {
    if (tick < first_tick_ || tick > last_tick()) {
        throw std::runtime_error(
            fmt::format("there is no tick {}; there are {} to {}", tick, first_tick_, last_tick()));
    }
    const Checkpoint& checkpoint = history_.checkpoint_for(tick);
    const uint32_t present = this->tick();
    // A load costs about as much as the ticks between two checkpoints.
    if (present <= tick && checkpoint.tick <= present + seconds_between_checkpoints * world_.info().tick_rate) {
        return;
    }
    {
        const SuppliedMachines supplied(world_, checkpoint.circumstances.machines);
        load(checkpoint.save);
    }
    now_ = checkpoint.circumstances;
    repeat_orders();
}

void Timeline::give(const Order& order) {
    if (is_recording()) {
        throw std::runtime_error("a recording plays as it was recorded, and takes no orders");
    }
    std::visit([this](const auto& given) { carry_out(given); }, order);
    const bool is_reload = std::holds_alternative<orders::Reload>(order);
    if (is_reload) {
        now_.machines = read_machines(world_);
    } else if (std::holds_alternative<orders::Assign>(order)) {
        now_.machines = read_machines(world_, *now_.machines);
    }
    reached_ = tick();
    chronicle_.drop_after(reached_);
    const bool is_outdated = history_.drop_after(reached_) && !is_reload;
    history_.add(GivenOrder{reached_, order, now_.machines});

    // The new future should run what the user has saved since, as the old one did.
    if (is_outdated) {
        try {
            give(orders::Reload{});
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): that file's own save has told what is wrong
        }
    }
}

void Timeline::carry_out(const orders::Assign& order) {
    const ebt_behaviour_options behaviour{.size = sizeof(ebt_behaviour_options), .name = order.machine.c_str()};
    world_.set_behaviour(order.npc, &behaviour);
    if (order.npc == now_.pilot.npc()) {
        now_.pilot.possess(world_, 0);
    }
}

// A reload tells why it failed only with the next tick. A load of a save tells at once, but leaves NPCs faulted
// and libraries as they were.
void Timeline::carry_out(const orders::Reload& /*order*/) {
    if (world_.reload()) {
        now_.journal.forget_faults();
        costs_.restart(world_);
    } else {
        load(world_.save());
    }
}

Reloaded Timeline::reload(const std::filesystem::path& file) {
    const bool is_behaviour = users_of(world_, file).has_value();
    const bool is_part = !is_behaviour && has_read(world_, file);
    if (is_behaviour || is_part) {
        try {
            give(orders::Reload{});
        } catch (const std::runtime_error& refusal) {
            return {"refused", cli::message_of(refusal)};
        }
    }
    if (is_part) {
        return {"done", "What includes it or runs it follows it now."};
    }
    const uint32_t users = users_of(world_, file).value_or(0);
    if (users == 0) {
        return {"unused", "No NPC has it."};
    }
    return {"done", users == 1 ? "1 NPC follows it now." : fmt::format("{} NPCs follow it now.", users)};
}

} // namespace ebertan::studio
