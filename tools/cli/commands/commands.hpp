// Each command has a file in this folder, and a place in the list in main.cpp.
#pragma once

#include "command.hpp"

namespace ebertan::cli {

Command run_command();
Command replay_command();
Command check_command();
Command bench_command();
Command compare_command();
Command sweep_command();
Command plugins_command();
Command export_command();
Command map_command();
Command path_command();
Command new_scenario_command();
Command new_plugin_command();
Command new_script_command();
Command new_machine_command();
Command new_tree_command();

} // namespace ebertan::cli
