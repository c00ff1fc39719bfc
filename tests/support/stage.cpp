#include "support/stage.hpp"

#include <algorithm>
#include <iterator>

namespace ebertan::test {
namespace {

std::string pgm(const std::vector<std::string>& rows) {
    std::string text = "P2 " + std::to_string(rows.front().size()) + " " + std::to_string(rows.size()) + " 9\n";
    for (const std::string& row : rows) {
        for (const char cell : row) {
            text += cell >= '0' && cell <= '9' ? cell : '0';
            text += ' ';
        }
        text += '\n';
    }
    return text;
}

ebt_world_options logging_to(std::vector<std::string>& log, ebt_world_options options) {
    options.log_data = &log;
    options.log = [](void* data, uint32_t /*level*/, const char* message) {
        static_cast<std::vector<std::string>*>(data)->emplace_back(message);
    };
    return options;
}

} // namespace

Stage::Stage(ebt_world_options options) : world(logging_to(log, options)) {
    std::filesystem::copy(sample(""), folder.path(), std::filesystem::copy_options::recursive);
    folder.write("flat.pgm", pgm(std::vector<std::string>(64, std::string(64, '.'))));
}

void Stage::draw_map(const std::vector<std::string>& rows) {
    folder.write("map.pgm", pgm(rows));
}

void Stage::load(const std::string& elements, uint64_t seed) {
    const std::string map = contains(elements, "<Map ") ? "" : R"(<Map heights="flat.pgm"/>)";
    load_file(folder.write("scenario.xml", R"(<Scenario format="1" seed=")" + std::to_string(seed) + "\">" +
                                               map + elements + "</Scenario>"));
}

void Stage::load_file(const std::filesystem::path& scenario) {
    world.load(scenario.string());
    history_.clear();
}

std::string Stage::refusal(const std::string& elements) {
    try {
        load(elements);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

void Stage::run(uint32_t ticks) {
    const auto name_of = [&](ebt_npc npc) {
        auto info = defaults<ebt_npc_info>();
        return ebt_npc_describe(world.get(), npc, &info) == EBT_OK ? info.name : "";
    };
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        world.tick();
        for (const ebt_event& event : world.events()) {
            history_.push_back({event.type, event.tick, name_of(event.npc), name_of(event.other), event.name,
                                event.text, event.value, event.cell, event.animation});
        }
    }
}

bool Stage::run_until(const std::function<bool()>& done, uint32_t most_ticks) {
    for (uint32_t tick = 0; tick < most_ticks; ++tick) {
        run(1);
        if (done()) {
            return true;
        }
    }
    return false;
}

std::vector<Happening> Stage::events(uint32_t type, const std::string& npc) const {
    std::vector<Happening> found;
    std::copy_if(history_.begin(), history_.end(), std::back_inserter(found), [&](const Happening& event) {
        return event.type == type && (npc.empty() || event.npc == npc);
    });
    return found;
}

std::string npc_xml(const std::string& name, ebt_cell cell, const std::string& character,
                    const std::string& more) {
    return "<NPC><Name>" + name + "</Name><Position><X>" + std::to_string(cell.x) + "</X><Z>" +
           std::to_string(cell.z) + "</Z></Position><Character>" + character + "</Character>" + more +
           "</NPC>\n";
}

} // namespace ebertan::test
