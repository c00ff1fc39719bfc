// plugin.h, the tables of plugins/bindings and the files that are made from them say the same.
#include "agreement.hpp"
#include "files.hpp"
#include "header.hpp"

#include <doctest/doctest.h>

namespace ebertan::bindings {
namespace {

std::string source_text(const char* path) {
    return text_in(std::filesystem::path(SOURCE_FOLDER) / path);
}

std::string disagreements_after(std::string_view from, std::string_view to) {
    std::string header = source_text(header_path);
    return disagreements(header.replace(header.find(from), from.size(), to));
}

} // namespace

TEST_CASE("the tables have all that plugin.h has, and nothing else") {
    CHECK(disagreements(source_text(header_path)) == "");
}

TEST_CASE("what is only in plugin.h is named") {
    CHECK(disagreements_after("} ebt_senses;", "    float later; /* one; two */\n} ebt_senses;") ==
          "ebt_senses.later is in plugin.h, but not in fields.hpp\n");
    CHECK(disagreements_after("} ebt_intent;", "    ebt_cell later;\n} ebt_intent;") ==
          "ebt_intent.later is in plugin.h, but not in fields.hpp\n");
    CHECK(disagreements_after("EBT_PACE_RUN = 1", "EBT_PACE_RUN = 1, EBT_PACE_LATER = 9") ==
          "EBT_PACE_LATER is in plugin.h, but not in enumerations.hpp\n");
    CHECK(disagreements_after("void (*fault)(", "void (*later)(int how);\n    void (*fault)(") ==
          "ebt_host.later is in plugin.h, but not in services.hpp\n");
    CHECK(disagreements_after("} ebt_director;", "    void (*later)(int how);\n} ebt_director;") ==
          "ebt_director.later is in plugin.h, but not in services.hpp\n");
}

TEST_CASE("what is only in a table is named") {
    CHECK(disagreements_after("float last_enemy_seconds;", "") ==
          "ebt_senses.last_enemy_seconds is in fields.hpp, but not in plugin.h\n");
    CHECK(disagreements_after("EBT_MOVE_FLEE = 3,", "") ==
          "EBT_MOVE_FLEE is in enumerations.hpp, but not in plugin.h\n");
    CHECK(disagreements_after("(*finish_task)(const ebt_host* host, const ebt_senses* npc)", "text") ==
          "ebt_host.finish_task is in services.hpp, but not in plugin.h\n");
}

TEST_CASE("a type or a value that differs is named") {
    CHECK(disagreements_after("float attack_range;", "uint32_t attack_range;") ==
          "ebt_senses.attack_range is uint32_t in plugin.h, but float in fields.hpp\n");
    CHECK(disagreements_after("ebt_point task_position;", "ebt_cell task_position;") ==
          "ebt_senses.task_position is ebt_cell in plugin.h, but ebt_point in fields.hpp\n");
    CHECK(disagreements_after("/* EBT_FACE_* */", "/* EBT_PACE_* */") ==
          "ebt_intent.face is uint32_t of EBT_PACE_* in plugin.h, but uint32_t of EBT_FACE_* in fields.hpp\n");
    CHECK(disagreements_after("EBT_HAPPENED_KILL = 1 << 2", "EBT_HAPPENED_KILL = 1 << 9") ==
          "EBT_HAPPENED_KILL is 512 in plugin.h, but 4 in enumerations.hpp\n");
}

TEST_CASE("the generated files are current") {
    for (const File& file : generated_files(source_text(header_path))) {
        const bool is_current = source_text(file.path) == file.text;
        CHECK_MESSAGE(is_current, std::string(file.path), " is stale: run ./dev generate");
    }
}

} // namespace ebertan::bindings
